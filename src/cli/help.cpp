#include "cli/help.hpp"

#include <algorithm>
#include <vector>

#include "cli/subcommands.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

constexpr std::size_t kLineWidth = 80;

// Fills lines after `lead`, and indents the later ones as far.
std::string Wrap(std::string lead, std::string_view text) {
  const std::size_t room = kLineWidth - lead.size();
  std::string wrapped;
  do {
    std::size_t end = std::min(text.find('\n'), text.size());
    if (end > room) end = std::min(text.rfind(' ', room), end);
    wrapped.append(lead).append(text.substr(0, end)).append("\n");
    text.remove_prefix(std::min(end + 1, text.size()));
    lead.assign(lead.size(), ' ');
  } while (!text.empty());
  return wrapped;
}

std::string Table(std::string_view title, const std::vector<Term>& terms) {
  std::size_t width = 0;
  for (const Term& term : terms) width = std::max(width, term.name.size());
  std::string text = Format("\n{}:\n", title);
  for (const auto& [name, meaning] : terms)
    text += Wrap(Format("  {:<{}}  ", name, width), meaning);
  return text;
}

std::string Examples(const std::vector<Example>& examples) {
  std::string text = "\nExamples:\n";
  for (const auto& [command, purpose] : examples) {
    text += Format("  {}\n", command) + Wrap("      ", purpose);
  }
  return text;
}

}  // namespace

std::vector<Term> GeneralOptions() {
  return {{"-h, --help", "Show the help, or a subcommand's after its name"},
          {"--version", "Show the version and the engine's instruction set"}};
}

std::vector<Term> ExitCodes() {
  return {{"0", "Success"},
          {"1", "What was judged is wrong"},
          {"2", "Bad input, bad usage, or a failed read or write"}};
}

std::vector<Term> EnvironmentVariables() {
  return {{"SAINTLY_PATH", "Force an instruction set: portable, avx2 or avx512"},
          {"NO_COLOR", "Turn colour off"},
          {"CXX, CC", "The compilers that stress uses for C++ and C"}};
}

std::vector<Term> ParameterTerms(const Command& command) {
  std::vector<Term> terms;
  for (const Parameter& parameter : command.parameters) {
    std::string label(parameter.name);
    if (!parameter.alias.empty()) label = Format("{}, {}", parameter.alias, label);
    if (!parameter.value.empty()) label = Format("{} {}", label, parameter.value);
    terms.push_back({label, parameter.help});
  }
  return terms;
}

std::string Overview() {
  std::vector<Term> subcommands;
  std::vector<Example> examples;
  for (const auto& [name, describe] : kSubcommands) {
    const Command command = describe();
    subcommands.push_back({std::string(name), command.summary});
    examples.push_back(command.examples.at(0));
  }
  return Format("Usage: saintly {}\n\n", kUsage) + Wrap("", kAbout) +
         Table("Subcommands", subcommands) + Table("Options", GeneralOptions()) +
         Examples(examples) + Table("Exit codes", ExitCodes()) +
         Table("Environment", EnvironmentVariables());
}

std::string Help(const Command& command) {
  std::string text;
  for (const std::string_view usage : command.usage) {
    text += Format("{} saintly {}\n", text.empty() ? "Usage:" : "   or:", usage);
  }
  return text + '\n' + Wrap("", command.description) + Table("Arguments", ParameterTerms(command)) +
         Examples(command.examples);
}

}  // namespace saintly::cli
