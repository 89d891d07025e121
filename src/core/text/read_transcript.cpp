#include <limits>
#include <string>

#include "text/read.hpp"

namespace saintly {
namespace text {
namespace {

using enum Fault::Kind;

int ToNumber(const Scanner& scanner, const Word& word, Fault::Kind otherwise) {
  const std::optional<std::int64_t> number = word.Number();
  if (!number) scanner.Fail({otherwise, word.place, word.text});
  if (*number > std::numeric_limits<int>::max()) {
    scanner.Fail({otherwise, word.place, word.text, Fault::Found::kHugeNumber});
  }
  return static_cast<int>(*number);
}

int ReadNumber(Scanner& scanner, Fault::Kind otherwise) {
  if (scanner.AtLineEnd()) scanner.Fail({otherwise, scanner.Here(), "", Fault::Found::kLineEnd});
  return ToNumber(scanner, scanner.Next(), otherwise);
}

Move ReadMove(Scanner& scanner) {
  const Word& word = scanner.Next();
  const std::optional<Coin> type = word.text.size() == 1 ? CoinOf(word.text[0]) : std::nullopt;
  if (!type) scanner.Fail({kNoType, word.place, word.text});
  return {*type, ReadNumber(scanner, kNoStackNumber) - 1};
}

// Two numbers, or a number and "stacks", begin a board, which may have been pasted with its output.
std::optional<Word> CountAfterBoard(Scanner& scanner) {
  if (scanner.AtLineEnd()) return std::nullopt;
  const Word second = scanner.Next();
  if (!second.Number() && !second.NamesStacks()) {
    scanner.PutBack();
    return std::nullopt;
  }
  while (!scanner.AtEnd()) {
    if (const Word& word = scanner.Next(); word.IsCoins() || word.StackLabel()) continue;
    scanner.PutBack();
    if (std::optional<Word> count = FirstNumberOfOutput(scanner)) return count;
    break;
  }
  scanner.Fail({kNoType, second.place, second.text});
}

void ReadRounds(Scanner& scanner, Transcript& rounds) {
  while (!scanner.AtEnd()) {
    if (rounds.size() == kMaxCoins) scanner.Fail({kTooManyRounds, scanner.Here()});
    const Move move = ReadMove(scanner);
    rounds.push_back({move, ReadNumber(scanner, kNoScore)});
  }
}

Transcript ReadWhole(std::streambuf& source, std::string_view name) {
  PartialTranscript text = ReadPartialTranscript(source, name);
  if (text.fault) throw ReadError(*text.fault);
  const int rounds = static_cast<int>(text.rounds.size());
  if (text.count == rounds) return std::move(text.rounds);
  throw ErrorFor(
      {.kind = kWrongCount, .place = text.count_place, .count = *text.count, .rows = rounds}, name);
}

}  // namespace

PartialTranscript ReadPartialTranscript(std::streambuf& source, std::string_view name) {
  PartialTranscript text;
  try {
    Scanner scanner(source, name);
    const auto take_count = [&](const Word& count) {
      text.count = ToNumber(scanner, count, kNoCount);
      text.count_place = count.place;
    };
    take_count(FirstNumber(scanner, kNoCount, kBuriedCount));
    if (const std::optional<Word> count = CountAfterBoard(scanner)) take_count(*count);
    ReadRounds(scanner, text.rounds);
  } catch (const ReadError& fault) {
    text.fault = fault;
  }
  return text;
}

bool SkipLabelledOutput(Scanner& scanner) {
  const std::optional<Word> count = FirstNumberOfOutput(scanner);
  if (!count) return false;
  ToNumber(scanner, *count, kNoCount);
  Transcript rounds;
  ReadRounds(scanner, rounds);
  return true;
}

Move ParseMove(std::string_view text, std::string_view name) {
  std::string spaced(text);
  if (spaced.size() > 1 && CoinOf(spaced[0]) && spaced[1] >= '0' && spaced[1] <= '9') {
    spaced.insert(1, 1, ' ');
  }
  StringSource source(spaced);
  Scanner scanner(source, name);
  if (scanner.AtEnd()) scanner.Fail({kNoMove, {}});
  const Move move = ReadMove(scanner);
  if (!scanner.AtEnd()) {
    const Word& extra = scanner.Next();
    scanner.Fail({kMoreThanMove, extra.place, extra.text});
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
