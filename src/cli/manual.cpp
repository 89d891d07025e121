// The build runs this as `saintly_manual MAN_PAGE COMPLETION_WORDS`, to write those two files from
// the same descriptions as --help.

#include <exception>
#include <stdexcept>

#include "cli/command.hpp"
#include "os/files.hpp"
#include "saintly/version.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

// Spells text so that roff shows it as it is, and a command can be copied from the page.
std::string Roff(std::string_view text) {
  std::string roff = "\\&";  // A line that starts with a dot would be a request.
  while (!text.empty()) {
    const text::Character character = text::FirstCharacter(text);
    const auto code = static_cast<unsigned>(character.code);
    if (code == '\n') {
      roff += "\n.br\n\\&";
    } else if (code == '-') {
      roff += "\\-";
    } else if (code > '~') {
      roff += Format("\\[u{:04X}]", code);
    } else if (std::string_view("\\'`^~").find(text[0]) != std::string_view::npos) {
      roff += Format("\\N'{}'", code);
    } else {
      roff += text[0];
    }
    text.remove_prefix(character.bytes);
  }
  return roff + '\n';
}

std::string Entry(std::string_view name, std::string_view meaning) {
  return ".TP\n.B\n" + Roff(name) + Roff(meaning);
}

std::string Entries(const std::vector<Term>& terms) {
  std::string roff;
  for (const auto& [name, meaning] : terms) roff += Entry(name, meaning.InEnglish());
  return roff;
}

std::string Synopsis(std::string_view usage) { return ".B saintly\n" + Roff(usage) + ".br\n"; }

std::string Section(const Subcommand& subcommand) {
  const Command command = subcommand.describe();
  std::string roff = Format(".SS {}\n", subcommand.name);
  for (const std::string_view usage : command.usage) roff += Synopsis(usage);
  roff += ".sp\n" + Roff(command.description) + Entries(ParameterTerms(command));
  roff += ".PP\nExamples:\n";
  for (const auto& [line, purpose] : command.examples) roff += Entry(line, purpose);
  return roff;
}

// Returns saintly(1), in roff.
std::string ManPage() {
  std::string roff = Format(".TH SAINTLY 1 \"\" \"saintly {}\" \"User Commands\"\n", Version());
  roff += ".nh\n.ad l\n.SH NAME\nsaintly \\- referee the puzzle Saintly Coins\n";
  roff += ".SH SYNOPSIS\n" + Synopsis(kUsage);
  roff += ".SH DESCRIPTION\n" + Roff(kAbout);
  roff += ".SH OPTIONS\n" + Entries(GeneralOptions());
  roff += ".SH SUBCOMMANDS\n";
  for (const Subcommand& subcommand : kSubcommands) roff += Section(subcommand);
  roff += ".SH EXIT STATUS\n" + Entries(ExitCodes());
  roff += ".SH ENVIRONMENT\n" + Entries(EnvironmentVariables());
  return roff;
}

std::string Spaced(const std::vector<std::string_view>& words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

// Returns what may stand for a parameter's value, in the terms of completion.bash.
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

// Returns the table that completion.bash draws on, as a bash function.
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

}  // namespace
}  // namespace saintly::cli

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: saintly_manual MAN_PAGE COMPLETION_WORDS");
  saintly::os::WriteFile(argv[1], saintly::cli::ManPage());
  saintly::os::WriteFile(argv[2], saintly::cli::CompletionWords());
} catch (const std::exception& error) {
  saintly::os::PrintError(saintly::Format("{}\n", error.what()));
  return 1;
}
