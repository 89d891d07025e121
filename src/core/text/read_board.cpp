#include <array>
#include <optional>
#include <string>
#include <utility>

#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "text/scanner.hpp"

namespace saintly {
namespace text {
namespace {

// CoinOf() as a table: on random letters its branches cost more than the rest of reading.
constexpr auto kNoCoin = static_cast<Coin>(0xFF);
constexpr std::array<Coin, 256> kCoinOfByte = [] {
  std::array<Coin, 256> table{};
  for (int c = 0; c < 256; ++c) table[c] = CoinOf(static_cast<char>(c)).value_or(kNoCoin);
  return table;
}();

struct Header {
  Place place;
  int rows = 0;
  int width = 0;

  int Coins() const { return rows * width; }
  std::string Shape() const { return Count(rows, "row") + " of " + Count(width, "letter"); }
};

int ToSize(const Scanner& scanner, const Word& word, const std::string& what) {
  const std::int64_t size = word.Number().value_or(0);
  if (size < 1) scanner.Fail(word.place, Quote(word.text), what + ", a whole number from 1 up");
  if (size > kMaxCoins) {
    scanner.Fail(word.place, Quote(word.text),
                 what + " of a board with at most " + Count(kMaxCoins, "coin") + " and " +
                     Count(kMaxStacks, "stack"));
  }
  return static_cast<int>(size);
}

Header ReadHeader(Scanner& scanner) {
  const Word first = scanner.FirstWord("the header 'n m' (rows, then stacks)");
  const int rows = ToSize(scanner, first, "the number of rows");
  if (scanner.AtLineEnd()) {
    scanner.Fail(scanner.Here(), "the end of the line", "the number of stacks after the rows");
  }
  const Word& second = scanner.Next();
  const Header header{first.place, rows, ToSize(scanner, second, "the number of stacks")};
  if (header.width > kMaxStacks) {
    scanner.Fail(second.place, Count(header.width, "stack"),
                 "at most " + std::to_string(kMaxStacks) +
                     (rows <= kMaxStacks ? " (are n and m swapped? rows come first)" : ""));
  }
  if (header.Coins() > kMaxCoins) {
    scanner.Fail(header.place, "a board of " + Count(header.Coins(), "coin"),
                 "at most " + std::to_string(kMaxCoins));
  }
  return header;
}

// What is known of a line of letters. Whether it is one row or the whole board shows only later.
struct Line {
  Place start;
  Place end;
  int letters = 0;
  int word_length = 0;            // Of the first word.
  std::optional<Word> uneven;     // The first word of another length.
  std::optional<Place> past_row;  // The first letter that a row has no room for.
  std::optional<Place> past_end;  // The first letter that the board has no room for.
};

class BoardReader {
 public:
  BoardReader(std::streambuf& source, std::string_view name)
      : scanner_(source, name),
        header_(ReadHeader(scanner_)),
        board_{std::vector<Stack>(header_.width, Stack(header_.rows))},
        end_(scanner_.Here()) {}

  Board Read() && {
    if (!scanner_.AtEnd()) {
      const Line first = ReadLine();
      if (scanner_.AtEnd()) {
        CheckOnlyLine(first);
      } else {
        ReadRows(first);
      }
    }
    if (!IsFull()) FailTooFew();
    return std::move(board_);
  }

 private:
  bool IsFull() const { return next_.row == header_.rows; }

  // Letters that the board has no room for are counted but not kept, so memory stays bounded.
  Line ReadLine() {
    Line line;
    line.start = scanner_.Here();
    while (!scanner_.AtLineEnd()) {
      const Word& word = scanner_.Next();
      const int length = static_cast<int>(word.text.size());
      if (line.letters == 0) line.word_length = length;
      if (length != line.word_length && !line.uneven) line.uneven = word;
      for (int i = 0; i < length; ++i) AddLetter(line, word, i);
      line.end = scanner_.Here();
    }
    end_ = line.end;
    return line;
  }

  void AddLetter(Line& line, const Word& word, int index) {
    const Coin coin = kCoinOfByte[word.text[index] & 0xFF];
    const Place place{word.place.line, word.place.column + index};
    if (coin == kNoCoin) FailNoCoin(word, index);
    if (line.letters++ == header_.width) line.past_row = place;
    if (IsFull()) {
      if (!line.past_end) line.past_end = place;
      return;
    }
    board_.stacks[next_.stack][next_.row] = coin;
    if (++next_.stack == header_.width) next_ = {next_.row + 1, 0};
  }

  // The short cut for a row in the contest's own form, which it takes straight from the buffer.
  bool TakeCleanRow() {
    const std::string_view text = scanner_.Buffered();
    const std::size_t width = board_.stacks.size();
    if (text.size() <= width || text[width] != '\n') return false;
    const char* letter = text.data();
    for (Stack& stack : board_.stacks) {
      const Coin coin = kCoinOfByte[*letter++ & 0xFF];
      if (coin == kNoCoin) return false;
      stack[next_.row] = coin;
    }
    ++next_.row;
    end_ = scanner_.SkipAsciiLine(header_.width);
    return true;
  }

  void ReadRows(const Line& first) {
    if (first.letters != header_.width && first.letters == header_.rows && RestIsSwapped()) {
      FailSwapped();
    }
    CheckRow(first, 0);
    for (int row = 1; !scanner_.AtEnd(); ++row) {
      if (IsFull()) FailExtraRow(ReadLine().start);
      if (!TakeCleanRow()) CheckRow(ReadLine(), row);
    }
  }

  bool RestIsSwapped() {
    for (int lines = 1; lines < header_.width; ++lines) {
      if (scanner_.AtEnd() || ReadLine().letters != header_.rows) return false;
    }
    return scanner_.AtEnd();
  }

  void CheckRow(const Line& line, int row) const {
    if (line.letters == header_.width) return;
    scanner_.Fail(line.past_row.value_or(line.end),
                  Count(line.letters, "letter") + " in row " + std::to_string(row + 1),
                  std::to_string(header_.width));
  }

  // The whole board on one line: its words must be all rows, or all single letters.
  void CheckOnlyLine(const Line& line) const {
    const std::string row = "a row of " + std::to_string(header_.width);
    if (line.word_length != 1 && line.word_length != header_.width) {
      if (line.word_length == header_.rows && !line.uneven && line.letters == header_.Coins()) {
        FailSwapped();
      }
      scanner_.Fail(line.start, "a word of " + Count(line.word_length, "letter"), row);
    }
    if (const auto& word = line.uneven) {
      scanner_.Fail(word->place, "a word of " + Count(std::ssize(word->text), "letter"),
                    line.word_length == header_.width ? row : "single letters, as before it");
    }
    if (!line.past_end) return;
    if (line.letters % header_.width == 0) FailExtraRow(*line.past_end);
    scanner_.Fail(*line.past_end, Count(line.letters, "letter"), header_.Shape());
  }

  [[noreturn]] void FailNoCoin(const Word& word, int index) const {
    const Place place{word.place.line, word.place.column + index};
    const std::string_view rest = std::string_view(word.text).substr(index);
    if (IsFull()) scanner_.Fail(place, Quote(rest), "the end after " + header_.Shape());
    scanner_.Fail(place, Quote(rest.substr(0, FirstCharacter(rest).bytes)),
                  "a coin: A, B, C, D, E, F, X or Y");
  }

  [[noreturn]] void FailTooFew() const {
    const int letters = next_.row * header_.width + next_.stack;
    const std::string read = next_.stack == 0 ? Count(next_.row, "row") : Count(letters, "letter");
    scanner_.Fail(end_, "the end after " + read, header_.Shape());
  }

  [[noreturn]] void FailExtraRow(Place place) const {
    scanner_.Fail(place, "an extra row", "the end after " + header_.Shape());
  }

  [[noreturn]] void FailSwapped() const {
    const Header swapped{header_.place, header_.width, header_.rows};
    scanner_.Fail(header_.place, swapped.Shape(),
                  header_.Shape() + ": n and m are swapped, and the header should be '" +
                      std::to_string(swapped.rows) + ' ' + std::to_string(swapped.width) + '\'');
  }

  Scanner scanner_;
  Header header_;
  Board board_;
  Cell next_;  // Where the next letter goes.
  Place end_;  // Just past the last letter.
};

}  // namespace
}  // namespace text

Board ReadBoard(std::istream& in, std::string_view name) {
  return text::BoardReader(text::SourceOf(in, name), name).Read();
}

Board ParseBoard(std::string_view text, std::string_view name) {
  text::StringSource source(text);
  return text::BoardReader(source, name).Read();
}

}  // namespace saintly
