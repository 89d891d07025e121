#include "stress/toolchain/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

namespace saintly::stress {
namespace {

bool IsInName(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

// Takes a comment or a literal off the front of `code`, if it starts with `open`, and gives what it
// holds. In a literal, a backslash escapes.
std::optional<std::string> TakeEnclosed(std::string_view& code, std::string_view open,
                                        std::string_view close, bool escapes) {
  if (!code.starts_with(open)) return std::nullopt;
  code.remove_prefix(open.size());
  const bool one_line = escapes && open.size() == 1;
  std::string inside;
  for (; !code.empty() && !code.starts_with(close); code.remove_prefix(1)) {
    if (one_line && code[0] == '\n') return inside;
    if (escapes && code[0] == '\\' && code.size() > 1) code.remove_prefix(1);
    inside += code[0];
  }
  code.remove_prefix(std::min(close.size(), code.size()));
  return inside;
}

// Outside Python, an apostrophe may also separate digits or start a lifetime.
bool SkipCommentOrCharacter(std::string_view& code, Dialect dialect) {
  if (dialect == Dialect::kPython) return TakeEnclosed(code, "#", "\n", false).has_value();
  const bool character = code.size() > 2 && (code[1] == '\\' || code[2] == '\'');
  return TakeEnclosed(code, "//", "\n", false) || TakeEnclosed(code, "/*", "*/", false) ||
         (character && TakeEnclosed(code, "'", "'", true));
}

std::optional<std::string> TakeString(std::string_view& code, Dialect dialect) {
  for (const std::string_view quote : {R"(""")", "'''", "\"", "'", "`"}) {
    if (quote[0] == '\'' && dialect != Dialect::kPython) continue;
    if (auto inside = TakeEnclosed(code, quote, quote, quote != "`")) return inside;
  }
  return std::nullopt;
}

void TakeToken(std::string_view& code, Dialect dialect, int line, std::vector<Token>& tokens) {
  if (SkipCommentOrCharacter(code, dialect)) return;
  if (const std::optional<std::string> inside = TakeString(code, dialect)) {
    if (tokens.empty() || !tokens.back().is_string) tokens.push_back({"", line, true});
    tokens.back().text += *inside;
    return;
  }
  const auto name =
      static_cast<std::size_t>(std::ranges::find_if_not(code, IsInName) - code.begin());
  const std::string_view text = code.substr(0, std::max<std::size_t>(name, 1));
  if (static_cast<unsigned char>(text[0]) > ' ') tokens.push_back({std::string(text), line});
  code.remove_prefix(text.size());
}

}  // namespace

bool Token::IsName() const {
  return !is_string && IsInName(text[0]) && std::isdigit(static_cast<unsigned char>(text[0])) == 0;
}

std::vector<Token> Tokenise(std::string_view code, Dialect dialect) {
  std::vector<Token> tokens;
  for (int line = 1; !code.empty();) {
    const std::string_view before = code;
    TakeToken(code, dialect, line, tokens);
    line +=
        static_cast<int>(std::ranges::count(before.substr(0, before.size() - code.size()), '\n'));
  }
  return tokens;
}

}  // namespace saintly::stress
