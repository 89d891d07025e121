#include "cli/help.hpp"

#include <algorithm>

#include "cli/subcommands.hpp"
#include "support/format.hpp"

namespace saintly::cli {
namespace {

constexpr std::size_t kLineWidth = 80;

// Fills lines after `lead`, and indents the later ones as far.
std::string Wrap(std::string_view lead, std::string_view text) {
  std::string wrapped(lead);
  std::size_t column = lead.size();
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    if (column > lead.size() && column + 1 + word.size() > kLineWidth) {
      wrapped.append("\n").append(lead.size(), ' ');
      column = lead.size();
    }
    if (column > lead.size()) wrapped += ' ', ++column;
    wrapped += word;
    column += word.size();
    if (text.substr(word.size()).starts_with('\n')) wrapped += '\n', column = lead.size();
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return wrapped + '\n';
}

std::string Label(const Parameter& parameter) {
  return Format("{}{}{}{}{}", parameter.alias, parameter.alias.empty() ? "" : ", ", parameter.name,
                parameter.value.empty() ? "" : " ", parameter.value);
}

std::string Examples(const std::vector<Example>& examples) {
  std::string text = "\nExamples:\n";
  for (const auto& [command, purpose] : examples)
    text += Format("  {}\n", command) + Wrap("      ", purpose);
  return text;
}

}  // namespace

std::string Overview() {
  std::string text =
      "Usage: saintly [SUBCOMMAND] [ARGUMENTS]\n\n"
      "Referees Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final.\n"
      "Without a subcommand it runs solve.\n\nSubcommands:\n";
  std::vector<Example> examples;
  for (const auto& [name, describe] : kSubcommands) {
    const Command command = describe();
    text += Wrap(Format("  {:<12}", name), command.summary);
    examples.push_back(command.examples.at(0));
  }
  return text +
         "\nOptions:\n"
         "  -h, --help  Show this help, or a subcommand's after its name\n"
         "  --version   Show the version and the engine's instruction set\n" +
         Examples(examples) +
         "\nExit codes:\n"
         "  0  Success\n"
         "  1  What was judged is wrong\n"
         "  2  Bad input, bad usage, or a failed read or write\n"
         "\nEnvironment:\n"
         "  SAINTLY_PATH  Force an instruction set: portable, avx2 or avx512\n"
         "  NO_COLOR      Turn colour off\n";
}

std::string Help(const Command& command) {
  std::string text;
  for (const std::string_view usage : command.usage) {
    text += Format("{} saintly {}\n", text.empty() ? "Usage:" : "   or:", usage);
  }
  text += '\n' + Wrap("", command.description) + "\nArguments:\n";
  std::size_t width = 0;
  for (const Parameter& parameter : command.parameters) {
    width = std::max(width, Label(parameter).size());
  }
  for (const Parameter& parameter : command.parameters) {
    text += Wrap(Format("  {:<{}}  ", Label(parameter), width), parameter.help);
  }
  return text + Examples(command.examples);
}

}  // namespace saintly::cli
