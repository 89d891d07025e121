#include "text/read_transcript.hpp"

#include <limits>
#include <string>

#include "text/escape.hpp"

namespace saintly {
namespace text {
namespace {

constexpr std::string_view kCount = "the number of rounds";
constexpr std::string_view kType = "a type: A, B, C, D, E, F, X or Y";

int ToNumber(const Scanner& scanner, const Word& word, std::string_view expected) {
  const std::optional<std::int64_t> number = word.Number();
  if (!number) scanner.Fail(word.place, Quote(word.text), expected);
  if (*number > std::numeric_limits<int>::max()) {
    scanner.Fail(word.place, Quote(word.text) + ", which is too large", expected);
  }
  return static_cast<int>(*number);
}

int ReadNumber(Scanner& scanner, std::string_view expected) {
  if (scanner.AtLineEnd()) scanner.Fail(scanner.Here(), "the end of the line", expected);
  return ToNumber(scanner, scanner.Next(), expected);
}

Move ReadMove(Scanner& scanner) {
  const Word& word = scanner.Next();
  const std::optional<Coin> type = word.text.size() == 1 ? CoinOf(word.text[0]) : std::nullopt;
  if (!type) scanner.Fail(word.place, Quote(word.text), kType);
  return {*type, ReadNumber(scanner, "a stack number") - 1};
}

Transcript ReadWhole(std::streambuf& source, std::string_view name) {
  PartialTranscript text = ReadPartialTranscript(source, name);
  if (text.fault) throw InputError(*text.fault);
  const auto rounds = static_cast<std::int64_t>(text.rounds.size());
  if (text.count != rounds) {
    throw InputError(name, text.count_place.line, text.count_place.column,
                     "found the count " + std::to_string(*text.count) + "; expected " +
                         std::to_string(rounds) + ", the number of rounds that follow");
  }
  return std::move(text.rounds);
}

}  // namespace

PartialTranscript ReadPartialTranscript(std::streambuf& source, std::string_view name) {
  PartialTranscript text;
  try {
    Scanner scanner(source, name);
    const Word count = scanner.FirstWord(kCount);
    text.count = ToNumber(scanner, count, kCount);
    text.count_place = count.place;
    while (!scanner.AtEnd()) {
      if (text.rounds.size() == kMaxCoins) {
        scanner.Fail(scanner.Here(), "more rounds than any board has coins", "the end");
      }
      const Move move = ReadMove(scanner);
      text.rounds.push_back({move, ReadNumber(scanner, "a score")});
    }
  } catch (const InputError& fault) {
    text.fault = fault;
  }
  return text;
}

Move ParseMove(std::string_view text, std::string_view name) {
  std::string spaced(text);
  if (spaced.size() > 1 && CoinOf(spaced[0]) && spaced[1] >= '0' && spaced[1] <= '9') {
    spaced.insert(1, 1, ' ');
  }
  StringSource source(spaced);
  Scanner scanner(source, name);
  if (scanner.AtEnd()) scanner.Fail({}, "no text", "a move such as 'B 2'");
  const Move move = ReadMove(scanner);
  if (!scanner.AtEnd()) {
    const Word& extra = scanner.Next();
    scanner.Fail(extra.place, Quote(extra.text), "only a type and a stack, such as 'B 2'");
  }
  return move;
}

}  // namespace text

Transcript ReadTranscript(std::istream& in, std::string_view name) {
  return text::ReadWhole(text::SourceOf(in, name), name);
}

Transcript ParseTranscript(std::string_view text, std::string_view name) {
  text::StringSource source(text);
  return text::ReadWhole(source, name);
}

}  // namespace saintly
