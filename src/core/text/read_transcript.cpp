#include <limits>
#include <string>

#include "text/characters.hpp"
#include "text/read.hpp"

namespace saintly {
namespace text {
namespace {

int ToNumber(const Scanner& scanner, const Word& word, std::string_view otherwise) {
  const std::optional<std::int64_t> number = word.Number();
  if (!number) scanner.FailOn(word, otherwise);
  if (*number > std::numeric_limits<int>::max()) {
    scanner.Fail(word.place,
                 Sentence(otherwise, Sentence("{0}, which is too large", Quote(word.text))));
  }
  return static_cast<int>(*number);
}

int ReadNumber(Scanner& scanner, std::string_view otherwise) {
  if (scanner.AtLineEnd()) {
    scanner.Fail(scanner.Here(), Sentence(otherwise, Sentence("the end of the line")));
  }
  return ToNumber(scanner, scanner.Next(), otherwise);
}

Move ReadMove(Scanner& scanner) {
  const Word& word = scanner.Next();
  const std::optional<Coin> type = word.text.size() == 1 ? CoinOf(word.text[0]) : std::nullopt;
  if (!type) scanner.FailOn(word, kNoType);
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
  scanner.FailOn(second, kNoType);
}

void ReadRounds(Scanner& scanner, Transcript& rounds) {
  while (!scanner.AtEnd()) {
    if (rounds.size() == kMaxCoins) {
      scanner.Fail(scanner.Here(),
                   Sentence("found more rounds than any board has coins; expected the end"));
    }
    const Move move = ReadMove(scanner);
    rounds.push_back({move, ReadNumber(scanner, kNoScore)});
  }
}

Transcript ReadWhole(std::streambuf& source, std::string_view name) {
  PartialTranscript text = ReadPartialTranscript(source, name);
  if (text.fault) throw ReadError(*text.fault);
  const int rounds = static_cast<int>(text.rounds.size());
  if (text.count == rounds) return std::move(text.rounds);
  throw ErrorAt(name, text.count_place,
                Sentence("found the count {0}; expected {1}, the number of rounds that follow",
                         *text.count, rounds));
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
    take_count(
        FirstNumber(scanner, kNoCount,
                    Mark("found {0}; expected the number of rounds at the start of the line")));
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
  if (scanner.AtEnd()) scanner.Fail({}, Sentence("found no text; expected a move such as 'B 2'"));
  const Move move = ReadMove(scanner);
  if (!scanner.AtEnd()) {
    scanner.FailOn(scanner.Next(),
                   Mark("found {0}; expected only a type and a stack, such as 'B 2'"));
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
