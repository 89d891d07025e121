#include <algorithm>
#include <istream>
#include <optional>
#include <string>

#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "text/scanner.hpp"

namespace saintly {
namespace text {
namespace {

constexpr std::string_view kHeader = "the header 'n m' (rows, then stacks)";

// A line of letters.
struct Line {
  Place start;
  Place end;
  int letters = 0;
  int word_length = 0;          // Of the first word.
  std::optional<Word> uneven;   // The first word of another length.
  std::optional<Place> excess;  // The first letter that a row has no room for.
};

class BoardReader {
 public:
  BoardReader(std::streambuf& source, std::string_view name) : scanner_(source, name) {}

  Board Read() {
    ReadHeader();
    coins_.reserve(rows_ * width_);
    const Place after_header = scanner_.Here();
    if (scanner_.AtEnd()) FailMissingRows(after_header, 0);
    const Line first = ReadLine();
    if (scanner_.AtEnd()) {
      CheckOnlyLine(first);
    } else {
      ReadRows(first);
    }
    return ToBoard();
  }

 private:
  void ReadHeader() {
    const Word first = scanner_.FirstWord(kHeader);
    header_ = first.place;
    rows_ = Size(first, "the number of rows");
    if (scanner_.AtLineEnd()) {
      scanner_.Fail(scanner_.Here(), "the end of the line", "the number of stacks after the rows");
    }
    const Word second = scanner_.Next();
    width_ = Size(second, "the number of stacks");
    if (width_ > kMaxStacks) {
      scanner_.Fail(second.place, Count(width_, "stack"),
                    "at most " + std::to_string(kMaxStacks) +
                        (rows_ <= kMaxStacks ? " (are n and m swapped? rows come first)" : ""));
    }
    if (rows_ * width_ > kMaxCoins) {
      scanner_.Fail(header_, "a board of " + Count(rows_ * width_, "coin"),
                    "at most " + std::to_string(kMaxCoins));
    }
  }

  int Size(const Word& word, const std::string& what) const {
    const std::int64_t size = word.Number().value_or(0);
    if (size < 1) scanner_.Fail(word.place, Quote(word.text), what + ", a whole number from 1 up");
    if (size > kMaxCoins) {
      scanner_.Fail(word.place, Quote(word.text),
                    what + " of a board with at most " + Count(kMaxCoins, "coin") + " and " +
                        Count(kMaxStacks, "stack"));
    }
    return static_cast<int>(size);
  }

  // Letters past the board's size are counted but not kept, so memory stays bounded.
  Line ReadLine() {
    Line line;
    line.start = scanner_.Here();
    while (!scanner_.AtLineEnd()) {
      const Word& word = scanner_.Next();
      const int length = static_cast<int>(word.text.size());
      const bool fits = static_cast<int>(coins_.size()) + length <= rows_ * width_;
      CheckLetters(word);
      if (fits) coins_ += word.text;
      if (!fits && !overflow_) overflow_ = word.place;
      if (line.letters == 0) line.word_length = length;
      if (length != line.word_length && !line.uneven) line.uneven = word;
      if (line.letters + length > width_ && !line.excess) {
        line.excess = {word.place.line, word.place.column + width_ - line.letters};
      }
      line.letters += length;
      line.end = scanner_.Here();
    }
    return line;
  }

  void CheckLetters(const Word& word) const {
    const auto bad = std::find_if(word.text.begin(), word.text.end(),
                                  [](char c) { return kCoinOfByte[c & 0xFF] == kNoCoin; });
    if (bad == word.text.end()) return;
    const std::string_view rest(bad, word.text.end());
    scanner_.Fail({word.place.line, word.place.column + static_cast<int>(bad - word.text.begin())},
                  Quote(rest.substr(0, FirstCharacter(rest).bytes)),
                  overflow_ || static_cast<int>(coins_.size()) == rows_ * width_
                      ? "the end of the board"
                      : "a coin: A, B, C, D, E, F, X or Y");
  }

  void CheckOnlyLine(const Line& line) const {
    if (line.word_length != 1 && line.word_length != width_) {
      if (line.word_length == rows_ && !line.uneven && line.letters == rows_ * width_)
        FailSwapped();
      FailWord(line.start, line.word_length, "a row of " + std::to_string(width_));
    }
    if (line.uneven) {
      FailWord(line.uneven->place, static_cast<int>(line.uneven->text.size()),
               line.word_length == width_ ? "a row of " + std::to_string(width_)
                                          : "single letters, as before it on this line");
    }
    if (overflow_ && rows_ == 1 && line.word_length == 1) FailRow(line, 0);
    if (overflow_) FailExtraRow(*overflow_);
    if (line.letters % width_ != 0) {
      scanner_.Fail(line.end, "the end after " + Count(line.letters, "letter"), Shape());
    }
    if (line.letters < rows_ * width_) FailMissingRows(line.end, line.letters / width_);
  }

  void ReadRows(Line line) {
    if (line.letters != width_ && line.letters == rows_ && RestIsSwapped()) FailSwapped();
    for (int row = 0;; line = ReadLine()) {
      if (row == rows_) FailExtraRow(line.start);
      if (line.letters != width_) FailRow(line, row);
      ++row;
      if (!scanner_.AtEnd()) continue;
      if (row < rows_) FailMissingRows(line.end, row);
      return;
    }
  }

  bool RestIsSwapped() {
    for (int lines = 1; lines < width_; ++lines) {
      if (scanner_.AtEnd() || ReadLine().letters != rows_) return false;
    }
    return scanner_.AtEnd();
  }

  std::string Shape() const { return Count(rows_, "row") + " of " + Count(width_, "letter"); }

  [[noreturn]] void FailWord(Place place, int letters, const std::string& expected) const {
    scanner_.Fail(place, "a word of " + Count(letters, "letter"), expected);
  }
  [[noreturn]] void FailRow(const Line& line, int row) const {
    scanner_.Fail(line.excess.value_or(line.end),
                  Count(line.letters, "letter") + " in row " + std::to_string(row + 1),
                  std::to_string(width_));
  }
  [[noreturn]] void FailMissingRows(Place place, int rows) const {
    scanner_.Fail(place, "the end after " + Count(rows, "row"), Shape());
  }
  [[noreturn]] void FailExtraRow(Place place) const {
    scanner_.Fail(place, "an extra row", "the end after " + Shape());
  }
  [[noreturn]] void FailSwapped() const {
    scanner_.Fail(header_, Count(width_, "row") + " of " + Count(rows_, "letter"),
                  Shape() + ": n and m are swapped, and the header should be '" +
                      std::to_string(width_) + ' ' + std::to_string(rows_) + '\'');
  }

  Board ToBoard() const {
    Board board{std::vector<Stack>(width_)};
    for (int stack = 0; stack < width_; ++stack) {
      board.stacks[stack].resize(rows_);
      const char* letter = &coins_[stack];
      const int step = width_;
      int offset = 0;
      for (Coin& coin : board.stacks[stack]) {
        coin = kCoinOfByte[letter[offset] & 0xFF];
        offset += step;
      }
    }
    return board;
  }

  // CoinOf() as a table: on random letters its branches cost more than the rest of reading.
  static constexpr auto kNoCoin = static_cast<Coin>(0xFF);
  static constexpr std::array<Coin, 256> kCoinOfByte = [] {
    std::array<Coin, 256> table{};
    for (int c = 0; c < 256; ++c) table[c] = CoinOf(static_cast<char>(c)).value_or(kNoCoin);
    return table;
  }();

  Scanner scanner_;
  Place header_;
  int rows_ = 0;
  int width_ = 0;
  std::string coins_;              // The letters, row by row.
  std::optional<Place> overflow_;  // The first word that the board has no room for.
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
