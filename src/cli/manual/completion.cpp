#include "cli/manual/manual.hpp"
#include "cli/subcommands.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

std::string Spaced(const std::vector<std::string_view>& words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

// What may stand for a parameter's value, in the terms of completion.bash.
std::string Values(const Parameter& parameter) {
  return parameter.path ? "<file>" : Spaced(parameter.choices);
}

std::string Cases(const Subcommand& subcommand) {
  std::string cases;
  const auto add = [&](std::string_view place, std::string_view words) {
    cases += Format("    '{} {}') echo '{}' ;;\n", subcommand.name, place, words);
  };
  std::vector<std::string_view> options = {"--help", "--lang"};
  std::vector<std::string_view> languages;
  for (const words::Language& language : words::Languages()) languages.push_back(language.code);
  add("--lang", Spaced(languages));
  std::vector<Parameter> positionals;
  for (const Parameter& parameter : subcommand.describe().parameters) {
    if (parameter.IsPositional()) {
      positionals.push_back(parameter);
      continue;
    }
    options.push_back(parameter.name);
    if (parameter.value.empty()) continue;
    add(parameter.name, Values(parameter));
    if (!parameter.alias.empty()) add(parameter.alias, Values(parameter));
  }
  add("<option>", Spaced(options));
  if (!positionals.empty()) add("<argument>", Values(positionals.front()));
  return cases;
}

}  // namespace

std::string CompletionWords() {
  std::vector<std::string_view> names;
  std::string cases;
  for (const Subcommand& subcommand : kSubcommands) {
    names.push_back(subcommand.name);
    cases += Cases(subcommand);
  }
  return Format(R"(
_saintly_words() {{
  case "$*" in
    '<subcommand>') echo '{}' ;;
{}    *) return 1 ;;
  esac
}}
)",
                Spaced(names), cases);
}

}  // namespace saintly::cli
