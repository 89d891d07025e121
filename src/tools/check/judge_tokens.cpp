#include "check/judge_tokens.hpp"

#include <algorithm>

namespace saintly {
namespace {

bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
int Lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
bool SameLetter(char a, char b) { return Lower(a) == Lower(b); }

// Takes the next token off the front of `text`. It is empty at the end.
std::string_view TakeToken(std::string_view& text) {
  text.remove_prefix(std::find_if_not(text.begin(), text.end(), IsSpace) - text.begin());
  const std::string_view token =
      text.substr(0, std::find_if(text.begin(), text.end(), IsSpace) - text.begin());
  text.remove_prefix(token.size());
  return token;
}

}  // namespace

std::vector<std::string_view> JudgeTokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (auto token = TakeToken(text); !token.empty(); token = TakeToken(text)) {
    tokens.push_back(token);
  }
  return tokens;
}

std::optional<TokenDifference> FirstDifference(std::string_view answer, std::string_view output) {
  for (std::size_t index = 0;; ++index) {
    const std::string_view expected = TakeToken(answer);
    const std::string_view found = TakeToken(output);
    if (!std::equal(expected.begin(), expected.end(), found.begin(), found.end(), SameLetter))
      return {{index, expected, found}};
    if (expected.empty()) return std::nullopt;
  }
}

}  // namespace saintly
