#include "stress/findings/unset.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "stress/toolchain/tokens.hpp"
#include "words/layout.hpp"

namespace saintly::stress {
namespace {

// Whether the name at `at` follows a type, or a comma in a list that does.
bool IsBeingDeclared(const std::vector<Token>& tokens, std::size_t at) {
  const auto is_type = [](const Token& token) {
    return token.IsName() && !token.Is("return") && !token.Is("else") && !token.Is("do");
  };
  if (!tokens[at - 1].Is(",")) return is_type(tokens[at - 1]);
  int depth = 0;
  for (; at > 0 && !(tokens[at - 1].Is(";") && depth == 0); --at) {
    const Token& token = tokens[at - 1];
    depth += token.Is(")") || token.Is("}") ? 1 : 0;
    depth -= token.Is("(") || token.Is("{") ? 1 : 0;
    if (depth < 0) break;
  }
  return is_type(tokens[at]) && tokens[at + 1].IsName() && (at == 0 || !tokens[at - 1].Is("("));
}

// The one variable on `line` that its function declares with no value and does not read in, if
// there is just one.
std::optional<Token> UnsetVariableOn(const SourceLine& line, const Source& source) {
  const std::vector<Token> tokens = Tokenise(source.TextAround(line), source.WrittenIn());
  std::map<std::string, Token> unset;
  std::map<std::string, Token> used;
  int depth = 0;
  for (std::size_t at = 2; at + 1 < tokens.size() && tokens[at].line <= line.number; ++at) {
    const Token& token = tokens[at];
    const Token& before = tokens[at - 1];
    const Token& after = tokens[at + 1];
    depth += token.Is("{") ? 1 : 0;
    if (token.Is("}") && --depth == 0) unset.clear();
    if (!token.IsName() || depth == 0 || before.Is(".")) continue;
    if (IsBeingDeclared(tokens, at)) {
      unset.erase(token.text);
      if (after.Is(";") || after.Is(",") || after.Is("[")) unset.emplace(token.text, token);
    } else if ((before.Is("&") && tokens[at - 2].Is(",")) ||
               (before.Is(">") && tokens[at - 2].Is(">"))) {
      unset.erase(token.text);
    } else if (token.line == line.number && unset.contains(token.text)) {
      used.emplace(token.text, unset.at(token.text));
    }
  }
  return used.size() == 1 ? std::optional(used.begin()->second) : std::nullopt;
}

}  // namespace

std::optional<UnsetUse> ReadUnsetUse(std::string_view valgrind_output, const Source& source) {
  const std::size_t start = valgrind_output.find("uninitialised value");
  const std::size_t origin = valgrind_output.find("Uninitialised value was created", start);
  if (start == std::string_view::npos) return std::nullopt;
  for (const std::string& frame :
       words::SplitLines(valgrind_output.substr(start, origin - start))) {
    if (const std::optional<SourceLine> line = source.Locate(frame)) {
      return UnsetUse{*line,
                      valgrind_output.find("by a stack allocation") != std::string_view::npos};
    }
  }
  return std::nullopt;
}

Finding UnsetFinding(const std::optional<UnsetUse>& use, bool proven, const Source& source) {
  if (!use) {
    return {FindingKind::kUninitialised,
            Sentence("The output depends on a variable that is never set.")};
  }
  Sentence message =
      proven ? Sentence("The output depends on a variable that is never set, and is used here.")
             : Sentence("It uses a value that was never set.");
  if (const auto variable = use->on_stack ? UnsetVariableOn(use->line, source) : std::nullopt) {
    message = Both(message, Sentence("'{0}' is declared without a value on line {1}.",
                                     variable->text, variable->line));
  }
  return {FindingKind::kUninitialised, message, use->line};
}

}  // namespace saintly::stress
