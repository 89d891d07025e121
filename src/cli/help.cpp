#include <algorithm>
#include <vector>

#include "cli/command.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

using words::Wrap;

std::string Table(std::string_view title, const std::vector<Term>& terms) {
  std::size_t width = 0;
  for (const Term& term : terms) width = std::max(width, term.name.size());
  std::string text = Format("\n{}\n", title);
  for (const auto& [name, meaning] : terms)
    text += Wrap(Format("  {:<{}}  ", name, width), Say(meaning));
  return text;
}

std::string UsageLines(const std::vector<std::string_view>& forms) {
  std::vector<words::Lines> rows;
  rows.reserve(forms.size());
  for (const std::string_view form : forms) {
    rows.push_back({rows.empty() ? Say("Usage:") : Say("or:"), "saintly", std::string(form)});
  }
  return words::Tabulate(rows, ">", "", 1) + '\n';
}

std::string Examples(const std::vector<Example>& examples) {
  std::string text = Format("\n{}\n", Say("Examples:"));
  for (const auto& [command, purpose] : examples) {
    text += Format("  {}\n", command) + Wrap("      ", Translate(purpose));
  }
  return text;
}

}  // namespace

std::vector<Term> GeneralOptions() {
  return {{"-h, --help", Sentence("Show the help, or a subcommand's after its name")},
          {"--lang CODE", Sentence("The language: en, or zh for Chinese")},
          {"--version", Sentence("Show the version and the engine's instruction set")}};
}

std::vector<Term> ExitCodes() {
  return {{"0", Sentence("Success")},
          {"1", Sentence("What was judged is wrong")},
          {"2", Sentence("Bad input, bad usage, or a failed read or write")}};
}

std::vector<Term> EnvironmentVariables() {
  return {
      {"SAINTLY_PATH", Sentence("Force an instruction set: portable, avx2 or avx512")},
      {"LANG", Sentence("The language, unless --lang, LANGUAGE, LC_ALL or LC_MESSAGES gives it")},
      {"NO_COLOR", Sentence("Turn colour off")},
      {"CXX, CC", Sentence("The compilers that stress and grade use for C++ and C")}};
}

std::vector<Term> ParameterTerms(const Command& command) {
  std::vector<Term> terms;
  for (const Parameter& parameter : command.parameters) {
    std::string label(parameter.name);
    if (!parameter.alias.empty()) label = Format("{}, {}", parameter.alias, label);
    if (!parameter.value.empty()) label = Format("{} {}", label, parameter.value);
    terms.push_back({label, Sentence(parameter.help, parameter.usual)});
  }
  return terms;
}

std::string Overview() {
  std::vector<Term> subcommands;
  std::vector<Example> examples;
  for (const auto& [name, describe] : kSubcommands) {
    const Command command = describe();
    subcommands.push_back({std::string(name), Sentence(command.summary)});
    examples.push_back(command.examples.at(0));
  }
  return UsageLines({kUsage}) + Wrap("", Translate(kAbout)) +
         Table(Say("Subcommands:"), subcommands) + Table(Say("Options:"), GeneralOptions()) +
         Examples(examples) + Table(Say("Exit codes:"), ExitCodes()) +
         Table(Say("Environment:"), EnvironmentVariables());
}

std::string Help(const Command& command) {
  return UsageLines(command.usage) + Wrap("", Translate(command.description)) +
         Table(Say("Arguments:"), ParameterTerms(command)) + Examples(command.examples);
}

}  // namespace saintly::cli
