#include <array>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "text/characters.hpp"
#include "text/read.hpp"

namespace saintly::text {
namespace {

Sentence Letters(std::int64_t count) {
  return Sentence::Counted("{0} letter", "{0} letters", count);
}

Sentence Shape(int rows, int stacks) {
  return Sentence::Counted("{0} row of {1}", "{0} rows of {1}", rows, Letters(stacks));
}

Sentence TooManyCoins(int coins) {
  return Sentence("found a board of {0} coins; expected at most {1}", coins, kMaxCoins);
}

// Fails at the character that starts at byte `index` of a word. The bytes before it are coins.
[[noreturn]] void FailOnNoCoin(const Scanner& scanner, const Word& word, int index) {
  const std::string rest = word.text.substr(index);
  scanner.FailOn(
      {rest.substr(0, FirstCharacter(rest).bytes), {word.place.line, word.place.column + index}},
      Mark("found {0}; expected a coin: A, B, C, D, E, F, X or Y"));
}

// This table stands for CoinOf(), whose branches cost more on random letters than the rest of
// reading.
constexpr auto kNotACoin = static_cast<Coin>(0xFF);
constexpr std::array<Coin, 256> kCoinOfByte = [] {
  std::array<Coin, 256> table{};
  for (int c = 0; c < 256; ++c) table[c] = CoinOf(static_cast<char>(c)).value_or(kNotACoin);
  return table;
}();

// A Line holds what is known of a line of letters. Whether it is one row or the whole board shows
// only later.
struct Line {
  Place start;
  Place end;
  int letters = 0;
  int word_length = 0;            // This is the length of the first word.
  std::optional<Word> uneven;     // This is the first word of another length.
  std::optional<Place> past_row;  // This is the first letter that a row has no room for.
  std::optional<Place> past_end;  // This is the first letter that the board has no room for.
};

// A RowReader reads the contest's form of a board, from just after its header to the end of the
// text.
class RowReader {
 public:
  RowReader(Scanner& scanner, Place header, int rows, int width)
      : scanner_(scanner),
        header_(header),
        rows_(rows),
        width_(width),
        board_{std::vector<Stack>(width, Stack(rows))},
        end_(scanner.Here()) {}

  Board Read() && {
    if (!scanner_.AtEnd()) {
      const Line first = ReadLine();
      if (AtEndOfLetters()) {
        CheckOnlyLine(first);
      } else {
        ReadLines(first);
      }
    }
    if (!IsFull()) {
      const Sentence found = next_.stack > 0 ? Letters(next_.row * width_ + next_.stack)
                                             : Sentence::Counted("{0} row", "{0} rows", next_.row);
      scanner_.Fail(end_,
                    Sentence("found the end after {0}; expected {1}", found, Shape(rows_, width_)));
    }
    if (!scanner_.AtEnd()) {
      const Word extra = PeekWord();
      if (!SkipLabelledOutput(scanner_)) FailOnExtraText(extra);
    }
    return std::move(board_);
  }

 private:
  bool IsFull() const { return next_.row == rows_; }

  const Word& PeekWord() {
    const Word& word = scanner_.Next();
    scanner_.PutBack();
    return word;
  }

  bool AtOtherText() { return IsFull() && !PeekWord().IsCoins(); }
  bool AtEndOfLetters() { return scanner_.AtEnd() || AtOtherText(); }

  // Letters that the board has no room for are counted but not kept, so memory stays bounded.
  Line ReadLine() {
    Line line;
    line.start = PeekWord().place;
    while (!scanner_.AtLineEnd() && !AtOtherText()) {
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
    if (coin == kNotACoin && IsFull()) FailOnExtraText(word);
    if (coin == kNotACoin) FailOnNoCoin(scanner_, word, index);
    if (line.letters++ == width_) line.past_row = place;
    if (IsFull()) {
      if (!line.past_end) line.past_end = place;
      return;
    }
    board_.stacks[next_.stack][next_.row] = coin;
    if (++next_.stack == width_) next_ = {next_.row + 1, 0};
  }

  // Takes a row in the contest's own form straight from the buffer, or returns false for any other.
  bool TakeCleanRow() {
    const std::string_view text = scanner_.Buffered();
    if (std::ssize(text) <= width_ || text[width_] != '\n') return false;
    const char* letter = text.data();
    const int row = next_.row;
    for (Stack& stack : board_.stacks) {
      const Coin coin = kCoinOfByte[*letter++ & 0xFF];
      if (coin == kNotACoin) return false;
      stack[row] = coin;
    }
    ++next_.row;
    end_ = scanner_.SkipAsciiLine(width_);
    return true;
  }

  void ReadLines(const Line& first) {
    if (first.letters != width_ && first.letters == rows_ && RestIsSwapped()) FailAsSwapped();
    CheckRow(first, 0);
    for (int row = 1; !AtEndOfLetters(); ++row) {
      if (IsFull()) FailOnExtraRow(PeekWord().place);
      if (!TakeCleanRow()) CheckRow(ReadLine(), row);
    }
  }

  bool RestIsSwapped() {
    for (int lines = 1; lines < width_; ++lines) {
      if (AtEndOfLetters() || ReadLine().letters != rows_) return false;
    }
    return AtEndOfLetters();
  }

  void CheckRow(const Line& line, int row) const {
    if (line.letters == width_) return;
    scanner_.Fail(
        line.past_row.value_or(line.end),
        Sentence("found {0} in row {1}; expected {2}", Letters(line.letters), row + 1, width_));
  }

  // Checks a board that is all on one line: its words must be all rows, or all single letters.
  void CheckOnlyLine(const Line& line) const {
    if (line.word_length != 1 && line.word_length != width_) {
      if (line.word_length == rows_ && !line.uneven && line.letters == rows_ * width_) {
        FailAsSwapped();
      }
      FailAsNoRow(line.start, line.word_length);
    }
    if (const auto& word = line.uneven) {
      if (line.word_length == width_) FailAsNoRow(word->place, std::ssize(word->text));
      scanner_.Fail(word->place,
                    Sentence("found a word of {0}; expected single letters, as before it",
                             Letters(std::ssize(word->text))));
    }
    if (!line.past_end) return;
    if (line.letters % width_ == 0) FailOnExtraRow(*line.past_end);
    scanner_.Fail(*line.past_end,
                  Sentence("found {0}; expected {1}", Letters(line.letters), Shape(rows_, width_)));
  }

  [[noreturn]] void FailAsSwapped() const {
    scanner_.Fail(
        header_,
        Sentence("found {0}; expected {1}: n and m are swapped, and the header should be '{2} {3}'",
                 Shape(width_, rows_), Shape(rows_, width_), width_, rows_));
  }

  [[noreturn]] void FailAsNoRow(Place word, std::int64_t letters) const {
    scanner_.Fail(word,
                  Sentence("found a word of {0}; expected a row of {1}", Letters(letters), width_));
  }

  [[noreturn]] void FailOnExtraRow(Place place) const {
    scanner_.Fail(place,
                  Sentence("found an extra row; expected the end after {0}", Shape(rows_, width_)));
  }

  [[noreturn]] void FailOnExtraText(const Word& word) const {
    scanner_.Fail(word.place, Sentence("found {0}; expected the end after {1}", Quote(word.text),
                                       Shape(rows_, width_)));
  }

  Scanner& scanner_;
  Place header_;
  int rows_;
  int width_;
  Board board_;
  Cell next_;  // The next letter goes here.
  Place end_;  // This is just past the last letter.
};

// Appends the coins that follow the word's label, if it has one, and returns how many they are.
int AppendCoins(const Scanner& scanner, const Word& word, Stack& stack) {
  const int first = static_cast<int>(word.text.find(':') + 1);
  const int end = static_cast<int>(word.text.size());
  for (int index = first; index < end; ++index) {
    const std::optional<Coin> coin = CoinOf(word.text[index]);
    if (!coin) FailOnNoCoin(scanner, word, index);
    stack.push_back(*coin);
  }
  return end - first;
}

// Reads the form "1: ABC", "2:" and so on, from just after its header to the end of the text.
Board ReadStacks(Scanner& scanner, int stacks, const OnWarning& warn) {
  constexpr std::string_view kNoLabel =
      Mark("found {0}; expected '{1}:' and the coins of that stack");
  Board board;
  std::optional<Place> detached;  // No label ends the last stack, so a stray line would join it.
  for (int coins = 0, line = scanner.Here().line; !scanner.AtEnd(); line = scanner.Here().line) {
    const Word word = scanner.Next();
    const bool at_last = board.Width() == stacks;
    if (at_last && MayBeginOutputLabel(word)) {
      scanner.PutBack();
      if (SkipLabelledOutput(scanner)) break;
    }
    if (!at_last && word.StackLabel() == board.Width() + 1) {
      board.stacks.emplace_back();
    } else if (board.stacks.empty() || word.text.find(':') != std::string::npos) {
      scanner.Fail(word.place, at_last ? Sentence("found {0}; expected the end after stack {1}",
                                                  Quote(word.text), stacks)
                                       : Sentence(kNoLabel, Quote(word.text), board.Width() + 1));
    }
    if (at_last && !detached && word.place.line > line + 1) detached = word.place;
    coins += AppendCoins(scanner, word, board.stacks.back());
    if (coins > kMaxCoins) scanner.Fail(word.place, TooManyCoins(coins));
  }
  if (board.Width() < stacks) {
    scanner.Fail(scanner.Here(), Sentence(kNoLabel, Sentence("the end"), board.Width() + 1));
  }
  if (detached && warn) {
    warn(scanner.Report(
        *detached,
        Sentence(
            "warning: these letters follow a blank line, and are read as more coins of stack {0}",
            stacks)));
  }
  return board;
}

// Returns a number of the header. It fails with `bad` or `huge`, in which {0} is the word.
int ToSize(const Scanner& scanner, const Word& word, std::string_view bad, std::string_view huge) {
  const std::int64_t size = word.Number().value_or(0);
  if (size < 1) scanner.FailOn(word, bad);
  if (size <= kMaxCoins) return static_cast<int>(size);
  scanner.Fail(word.place, Sentence(huge, Quote(word.text), kMaxCoins, kMaxStacks));
}

int ToRows(const Scanner& scanner, const Word& word) {
  return ToSize(scanner, word,
                Mark("found {0}; expected the number of rows, a whole number from 1 up"),
                Mark("found {0}; expected the number of rows of a board with at most {1} coins and "
                     "{2} stacks"));
}

int ToWidth(const Scanner& scanner, const Word& word, int rows) {
  const int stacks = ToSize(
      scanner, word, Mark("found {0}; expected the number of stacks, a whole number from 1 up"),
      Mark("found {0}; expected the number of stacks of a board with at most {1} coins and {2} "
           "stacks"));
  if (stacks <= kMaxStacks) return stacks;
  const std::string_view problem =
      rows > 0 && rows <= kMaxStacks
          ? Mark("found {0} stacks; expected at most {1} (are n and m swapped? rows come first)")
          : Mark("found {0} stacks; expected at most {1}");
  scanner.Fail(word.place, Sentence(problem, stacks, kMaxStacks));
}

}  // namespace

Board ReadEitherForm(std::streambuf& source, std::string_view name, const OnWarning& warn) {
  Scanner scanner(source, name);
  const Word first = FirstNumber(
      scanner, Mark("found {0}; expected the header 'n m' (rows, then stacks)"),
      Mark("found {0}; expected the header 'n m' (rows, then stacks) at the start of the line"));
  const Word second = scanner.AtLineEnd() ? Word{"", scanner.Here()} : scanner.Next();
  if (second.NamesStacks()) return ReadStacks(scanner, ToWidth(scanner, first, 0), warn);
  const int rows = ToRows(scanner, first);
  if (second.text.empty()) {
    scanner.Fail(
        second.place,
        Sentence("found the end of the line; expected the number of stacks after the rows"));
  }
  const int stacks = ToWidth(scanner, second, rows);
  if (rows * stacks > kMaxCoins) scanner.Fail(first.place, TooManyCoins(rows * stacks));
  return RowReader(scanner, first.place, rows, stacks).Read();
}

}  // namespace saintly::text

namespace saintly {

Board ReadBoard(std::istream& in, std::string_view name) {
  return text::ReadEitherForm(text::SourceOf(in, name), name);
}

Board ParseBoard(std::string_view text, std::string_view name) {
  text::StringSource source(text);
  return text::ReadEitherForm(source, name);
}

}  // namespace saintly
