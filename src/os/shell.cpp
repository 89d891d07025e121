#include "os/shell.hpp"

#include "os/system.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::os {
namespace {

bool HasOnly(std::string_view word, std::string_view signs) {
  const std::string plain =
      Format("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789{}", signs);
  return !word.empty() && word.find_first_not_of(plain) == std::string_view::npos;
}

std::string QuoteForSh(std::string_view word) {
  if (HasOnly(word, "_+-./:,@")) return std::string(word);
  // Only $'...' can spell bytes that are not safe to print.
  const bool printable = text::Escape(word) == word;
  std::string quoted;
  for (const char c : word) {
    if (c == '\'') quoted += printable ? R"('\')" : R"(\)";
    if (c == '\\' && !printable) quoted += c;
    quoted += c;
  }
  return printable ? Format("'{}'", quoted) : Format("$'{}'", text::Escape(quoted));
}

std::string QuoteForPowerShell(std::string_view word) {
  // PowerShell splits -a.b and -a:b in two, and takes a bare -- for itself.
  if (word != "--" && HasOnly(word, word.starts_with('-') ? "_+-" : R"(_+-./:\)")) {
    return std::string(word);
  }
  std::string quoted;
  std::string spelt;  // This goes in double quotes, where any character can be given by its number.
  while (!word.empty()) {
    const text::Character next = text::FirstCharacter(word);
    const std::string_view bytes = word.substr(0, next.bytes);
    const bool is_quote = next.code == '\'' || (next.code >= U'‘' && next.code <= U'‛');
    quoted.append(bytes).append(is_quote ? bytes : "");
    const bool plain = HasOnly(bytes, " _+-./:\\") || next.code > 0xFFFF;
    spelt += plain ? std::string(bytes) : Format("$([char]{})", static_cast<int>(next.code));
    word.remove_prefix(bytes.size());
  }
  return text::Escape(quoted) == quoted ? Format("'{}'", quoted) : Format("\"{}\"", spelt);
}

// Returns whether a backslash, inside `quote` or none, takes the meaning from `next`.
bool EscapesInSh(char quote, char next) {
  return quote == 0 ||
         (quote == '"' && std::string_view(R"("\$`)").find(next) != std::string_view::npos);
}

}  // namespace

std::string ShellQuote(std::string_view word, ShellKind shell) {
  return shell == ShellKind::kPosix ? QuoteForSh(word) : QuoteForPowerShell(word);
}

std::string ShellCommand(const CommandLine& command, std::string_view input, ShellKind shell) {
  std::string line;
  for (const std::string& word : command) {
    line.append(line.empty() ? "" : " ").append(ShellQuote(word, shell));
  }
  const std::string file = ShellQuote(input, shell);
  if (shell == ShellKind::kPosix) return input.empty() ? line : Format("{} < {}", line, file);
  // PowerShell would only print a quoted first word, and has no <.
  if (line.starts_with('\'') || line.starts_with('"')) line.insert(0, "& ");
  return input.empty() ? line : Format("Get-Content -LiteralPath {} | {}", file, line);
}

CommandLine InReadersLanguage(CommandLine command) {
  const words::Language* const unasked = words::FindLanguage(Locale());
  if (&words::CurrentLanguage() != (unasked ? unasked : &words::English())) {
    command.insert(command.end(), {"--lang", std::string(words::CurrentLanguage().code)});
  }
  return command;
}

std::optional<CommandLine> SplitWords(std::string_view line, ShellKind shell) {
  CommandLine words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool is_gap = quote == 0 && (c == ' ' || c == '\t' || c == '\n');
    if (!is_gap && !in_word) words.emplace_back();
    in_word = !is_gap;
    if (is_gap) continue;
    if (c == '\\' && shell == ShellKind::kPosix && at + 1 < line.size() &&
        EscapesInSh(quote, line[at + 1])) {
      words.back() += line[++at];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  return quote == 0 ? std::optional(words) : std::nullopt;
}

}  // namespace saintly::os
