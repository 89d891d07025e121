#include "check/strict.hpp"

#include <algorithm>
#include <charconv>

#include "text/characters.hpp"

namespace saintly {
namespace {

bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool SameLetter(char a, char b) { return text::LowerCase(a) == text::LowerCase(b); }

// Takes the next token off the front of `text`. The token is empty at the end.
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

namespace saintly::check {
namespace {

// A StrictReader takes only what a judge would take for the referee's own tokens. It throws
// ReadError.
class StrictReader {
 public:
  StrictReader(std::string_view text, std::string_view name)
      : text_(text), name_(name), tokens_(JudgeTokens(text)) {}

  bool AtEnd() const { return next_ == tokens_.size(); }

  Coin Type() {
    const std::string_view token = Peek();
    const std::optional<Coin> type = token.size() == 1 ? CoinOf(token[0]) : std::nullopt;
    if (!type) Fail(text::kNoType);
    ++next_;
    return *type;
  }

  int Number(std::string_view problem) {
    const std::string_view token = Peek();
    int number = -1;
    std::from_chars(token.data(), token.data() + token.size(), number);
    if (number < 0 || std::to_string(number) != token) Fail(problem);
    ++next_;
    return number;
  }

 private:
  std::string_view Peek() const { return AtEnd() ? text_.substr(text_.size()) : tokens_[next_]; }

  [[noreturn]] void Fail(std::string_view problem) const {
    const std::string_view before = text_.substr(0, Peek().data() - text_.data());
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    const std::size_t column = before.size() - before.rfind('\n');
    throw text::ErrorAt(
        name_, {static_cast<int>(line), static_cast<int>(column)},
        AtEnd() ? Sentence(problem, Sentence("the end")) : Sentence(problem, text::Quote(Peek())));
  }

  std::string_view text_;
  std::string_view name_;
  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
};

}  // namespace

text::PartialTranscript ReadAsJudge(std::string_view text, std::string_view name) {
  StrictReader reader(text, name);
  text::PartialTranscript transcript;
  try {
    transcript.count = reader.Number(text::kNoCount);
    while (!reader.AtEnd()) {
      const Move move{reader.Type(), reader.Number(text::kNoStackNumber) - 1};
      transcript.rounds.push_back({move, reader.Number(text::kNoScore)});
    }
  } catch (const text::ReadError& fault) {
    transcript.fault = fault;
  }
  return transcript;
}

}  // namespace saintly::check
