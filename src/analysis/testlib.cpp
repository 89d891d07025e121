#include "analysis/testlib.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "analysis/verdict.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/judge_tokens.hpp"
#include "text/escape.hpp"

namespace saintly::analysis {
namespace {

using Status = Ruling::Status;

// Far more than the longest game's transcript.
constexpr std::size_t kMaxBytes = 32 << 20;

std::string ReadAll(InputFile& file) {
  std::string text;
  std::array<char, 16384> chunk{};
  while (const std::streamsize count = file.sgetn(chunk.data(), chunk.size())) {
    text.append(chunk.data(), count);
    if (text.size() > kMaxBytes) {
      throw std::runtime_error(
          Format("{} is longer than any transcript", text::Quote(file.Name(), 256)));
    }
  }
  return text;
}

// Takes only what a judge would take for the referee's own tokens. Throws InputError.
class StrictReader {
 public:
  StrictReader(std::string_view text, std::string_view name)
      : text_(text), name_(name), tokens_(JudgeTokens(text)) {}

  bool AtEnd() const { return next_ == tokens_.size(); }

  Coin Type() {
    const std::string_view token = Peek();
    const std::optional<Coin> type = token.size() == 1 ? CoinOf(token[0]) : std::nullopt;
    if (!type) Fail("a type: A, B, C, D, E, F, X or Y");
    ++next_;
    return *type;
  }

  int Number(std::string_view expected) {
    const std::string_view token = Peek();
    int number = -1;
    std::from_chars(token.data(), token.data() + token.size(), number);
    if (number < 0 || std::to_string(number) != token) Fail(expected);
    ++next_;
    return number;
  }

 private:
  std::string_view Peek() const { return AtEnd() ? text_.substr(text_.size()) : tokens_[next_]; }

  [[noreturn]] void Fail(std::string_view expected) const {
    const std::string_view before = text_.substr(0, Peek().data() - text_.data());
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    const std::size_t column = before.size() - before.rfind('\n');
    throw InputError(
        name_, static_cast<int>(line), static_cast<int>(column),
        Format("found {}; expected {}", AtEnd() ? "the end" : text::Quote(Peek()), expected));
  }

  std::string_view text_;
  std::string_view name_;
  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
};

// Throws std::runtime_error if the file cannot be read.
text::PartialTranscript ReadStrictly(const std::string& path, std::string_view name) {
  InputFile file(path);
  const std::string text = ReadAll(file);
  StrictReader reader(text, name);
  text::PartialTranscript transcript;
  try {
    transcript.count = reader.Number("the number of rounds");
    while (!reader.AtEnd()) {
      const Move move{reader.Type(), reader.Number("a stack number") - 1};
      transcript.rounds.push_back({move, reader.Number("a score")});
    }
  } catch (const InputError& fault) {
    transcript.fault = fault;
  }
  return transcript;
}

Ruling RuleOnOutput(const Board& board, const std::string& output, Reading reading) {
  text::PartialTranscript transcript;
  try {
    transcript = ReadStrictly(output, "output");
  } catch (const std::runtime_error& error) {
    return {Status::kWrongOutputFormat, error.what()};
  }
  const Verdict verdict = Check(board, transcript, {reading});
  if (verdict.IsCorrect()) return {Status::kOk, verdict.message};
  const bool malformed = verdict.kind == Verdict::Kind::kMalformed;
  return {malformed ? Status::kWrongOutputFormat : Status::kWrongAnswer, verdict.message};
}

}  // namespace

std::string Ruling::Line() const {
  constexpr std::array kWords = {"ok", "wrong answer", "wrong output format", "FAIL"};
  return Format("{} {}\n", kWords[static_cast<int>(status)], message);
}

Ruling RuleAsTestlib(const std::string& input, const std::string& output, const std::string& answer,
                     Reading reading) {
  try {
    const Board board = LoadBoard(input);
    const Verdict jury = Check(board, ReadStrictly(answer, "answer"), {reading});
    if (!jury.IsCorrect()) return {Status::kFail, "the jury's answer is wrong: " + jury.message};
    return RuleOnOutput(board, output, reading);
  } catch (const std::exception& error) {
    return {Status::kFail, error.what()};
  }
}

}  // namespace saintly::analysis
