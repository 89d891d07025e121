#include "cli/help.hpp"
#include "cli/manual/manual.hpp"
#include "cli/subcommands.hpp"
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
  for (const auto& [name, meaning] : terms) roff += Entry(name, meaning);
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

}  // namespace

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

}  // namespace saintly::cli
