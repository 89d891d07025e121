#include <array>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "text/characters.hpp"
#include "text/read.hpp"

namespace saintly::text {
namespace {

using enum Fault::Kind;

// CoinOf() as a table: on random letters its branches cost more than the rest of reading.
constexpr auto kNotACoin = static_cast<Coin>(0xFF);
constexpr std::array<Coin, 256> kCoinOfByte = [] {
  std::array<Coin, 256> table{};
  for (int c = 0; c < 256; ++c) table[c] = CoinOf(static_cast<char>(c)).value_or(kNotACoin);
  return table;
}();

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
    if (next_.stack > 0) Fail(kTooFewLetters, end_, next_.row * width_ + next_.stack);
    if (!IsFull()) Fail(kTooFewRows, end_, next_.row);
    if (!scanner_.AtEnd()) {
      const Word extra = PeekWord();
      if (!SkipLabelledOutput(scanner_)) Fail(kExtraText, extra.place, 0, extra.text);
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
    if (coin == kNotACoin && IsFull()) Fail(kExtraText, word.place, 0, word.text);
    if (coin == kNotACoin) FailOnNoCoin(scanner_, word, index);
    if (line.letters++ == width_) line.past_row = place;
    if (IsFull()) {
      if (!line.past_end) line.past_end = place;
      return;
    }
    board_.stacks[next_.stack][next_.row] = coin;
    if (++next_.stack == width_) next_ = {next_.row + 1, 0};
  }

  // The short cut for a row in the contest's own form, which it takes straight from the buffer.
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
    if (first.letters != width_ && first.letters == rows_ && RestIsSwapped())
      Fail(kSwapped, header_);
    CheckRow(first, 0);
    for (int row = 1; !AtEndOfLetters(); ++row) {
      if (IsFull()) Fail(kExtraRow, PeekWord().place);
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
    scanner_.Fail({.kind = kRowLength,
                   .place = line.past_row.value_or(line.end),
                   .count = line.letters,
                   .row = row + 1,
                   .stacks = width_});
  }

  // The whole board on one line: its words must be all rows, or all single letters.
  void CheckOnlyLine(const Line& line) const {
    if (line.word_length != 1 && line.word_length != width_) {
      if (line.word_length == rows_ && !line.uneven && line.letters == rows_ * width_) {
        Fail(kSwapped, header_);
      }
      Fail(kWordIsNoRow, line.start, line.word_length);
    }
    if (const auto& word = line.uneven) {
      Fail(line.word_length == width_ ? kWordIsNoRow : kWordIsNoLetter, word->place,
           std::ssize(word->text));
    }
    if (line.past_end) {
      Fail(line.letters % width_ == 0 ? kExtraRow : kTooManyLetters, *line.past_end, line.letters);
    }
  }

  [[noreturn]] void Fail(Fault::Kind kind, Place place, std::int64_t count = 0,
                         const std::string& word = "") const {
    scanner_.Fail({.kind = kind,
                   .place = place,
                   .word = word,
                   .count = count,
                   .rows = rows_,
                   .stacks = width_});
  }

  Scanner& scanner_;
  Place header_;
  int rows_;
  int width_;
  Board board_;
  Cell next_;  // Where the next letter goes.
  Place end_;  // Just past the last letter.
};

}  // namespace

Board ReadRows(Scanner& scanner, Place header, int rows, int stacks) {
  return RowReader(scanner, header, rows, stacks).Read();
}

namespace {

// Returns how many there are after the word's label.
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

}  // namespace

Board ReadStacks(Scanner& scanner, int stacks, const OnWarning& warn) {
  using enum Fault::Kind;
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
      scanner.Fail({.kind = at_last ? kExtraStack : kNoStackLabel,
                    .place = word.place,
                    .word = word.text,
                    .row = board.Width() + 1,
                    .stacks = stacks});
    }
    if (at_last && !detached && word.place.line > line + 1) detached = word.place;
    coins += AppendCoins(scanner, word, board.stacks.back());
    if (coins > kMaxCoins) {
      scanner.Fail({.kind = kTooManyCoins, .place = word.place, .count = coins});
    }
  }
  if (board.Width() < stacks) {
    scanner.Fail({.kind = kNoStackLabel,
                  .place = scanner.Here(),
                  .found = Fault::Found::kEnd,
                  .row = board.Width() + 1});
  }
  if (detached && warn) {
    warn(scanner.Report({.kind = kDetachedCoins, .place = *detached, .stacks = stacks}));
  }
  return board;
}

}  // namespace saintly::text

namespace saintly {
namespace text {
namespace {

using enum Fault::Kind;

int ToSize(const Scanner& scanner, const Word& word, Fault::Kind bad, Fault::Kind huge) {
  const std::int64_t size = word.Number().value_or(0);
  if (size < 1 || size > kMaxCoins) scanner.Fail({size < 1 ? bad : huge, word.place, word.text});
  return static_cast<int>(size);
}

int ToWidth(const Scanner& scanner, const Word& word, int rows) {
  const int stacks = ToSize(scanner, word, kBadStacks, kHugeStacks);
  if (stacks <= kMaxStacks) return stacks;
  scanner.Fail({.kind = kTooWide, .place = word.place, .rows = rows, .stacks = stacks});
}

}  // namespace

Board ReadEitherForm(std::streambuf& source, std::string_view name, const OnWarning& warn) {
  Scanner scanner(source, name);
  const Word first = FirstNumber(scanner, kNoHeader, kBuriedHeader);
  const Word second = scanner.AtLineEnd() ? Word{"", scanner.Here()} : scanner.Next();
  if (second.NamesStacks()) return ReadStacks(scanner, ToWidth(scanner, first, 0), warn);
  const int rows = ToSize(scanner, first, kBadRows, kHugeRows);
  if (second.text.empty()) scanner.Fail({kNoStacks, second.place});
  const int stacks = ToWidth(scanner, second, rows);
  if (rows * stacks > kMaxCoins) {
    scanner.Fail({.kind = kTooManyCoins, .place = first.place, .count = rows * stacks});
  }
  return ReadRows(scanner, first.place, rows, stacks);
}

void FailOnNoCoin(const Scanner& scanner, const Word& word, int index) {
  const std::string rest = word.text.substr(index);
  scanner.Fail({kNoCoin,
                {word.place.line, word.place.column + index},
                rest.substr(0, FirstCharacter(rest).bytes)});
}

}  // namespace text

Board ReadBoard(std::istream& in, std::string_view name) {
  return text::ReadEitherForm(text::SourceOf(in, name), name);
}

Board ParseBoard(std::string_view text, std::string_view name) {
  text::StringSource source(text);
  return text::ReadEitherForm(source, name);
}

}  // namespace saintly
