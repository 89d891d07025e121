#include "text/scanner.hpp"

#include <algorithm>
#include <istream>

#include "saintly/text.hpp"
#include "text/escape.hpp"

namespace saintly {

InputError::InputError(std::string_view name, int line, int column, std::string_view problem)
    : std::runtime_error(text::Escape(name) + ':' + std::to_string(line) + ':' +
                         std::to_string(column) + ": " + std::string(problem)),
      line_(line),
      column_(column) {}

namespace text {
namespace {

constexpr std::size_t kMaxMegabytes = 32;
constexpr std::size_t kMaxWordBytes = 4096;
constexpr int kMaxLabelLines = 4;

bool IsDigit(char c) { return c >= '0' && c <= '9'; }
bool IsAsciiInk(char c) { return static_cast<unsigned char>(c - '!') <= '~' - '!'; }

// A lone byte 0xA0 comes here too: it is the non-breaking space of Latin-1 and Windows-1252.
bool IsBlank(char32_t c) {
  return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0xA0 ||
         (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

// Whether a word is data, however faulty, and so cannot start a label.
bool StartsLikeNumber(std::string_view word) {
  const std::size_t first = word.find_first_not_of("+-.");
  return first != std::string_view::npos && IsDigit(word[first]);
}

bool IsCoins(std::string_view word) {
  return std::all_of(word.begin(), word.end(), [](char c) { return CoinOf(c).has_value(); });
}

}  // namespace

std::optional<std::int64_t> Word::Number() const {
  std::int64_t value = 0;
  for (const char c : text) {
    if (!IsDigit(c)) return std::nullopt;
    value = std::min<std::int64_t>(value * 10 + (c - '0'), 100'000'000'000'000'000);
  }
  return value;
}

Scanner::Scanner(std::streambuf& source, std::string_view name) : decoder_(source), name_(name) {}

void Scanner::Fail(Place place, std::string_view found, std::string_view expected) const {
  throw InputError(name_, place.line, place.column,
                   std::string("found ").append(found).append("; expected ").append(expected));
}

bool Scanner::Have(std::size_t bytes) {
  while (buffer_.size() - next_ < bytes) {
    bytes_dropped_ += next_;
    if (bytes_dropped_ > kMaxMegabytes << 20) {
      Fail(place_, "more than " + std::to_string(kMaxMegabytes) + " MB of text",
           "the end of the input");
    }
    buffer_.erase(0, next_);
    next_ = 0;
    if (!decoder_.AppendTo(buffer_)) return false;
  }
  return true;
}

Scanner::Peeked Scanner::Peek() {
  if (!Have(1)) return {Kind::kEnd, 0};
  const char byte = buffer_[next_];
  if (IsAsciiInk(byte)) return {Kind::kInk, 1};
  if (byte == '\n') return {Kind::kLineEnd, 1};
  if (byte == '\r') return {Kind::kLineEnd, Have(2) && buffer_[next_ + 1] == '\n' ? 2 : 1};
  if ((byte & 0x80) != 0) Have(4);
  const Character character = FirstCharacter(Buffered());
  if (IsBlank(character.code)) return {Kind::kBlank, character.bytes};
  if (character.code < 0x80) {
    Fail(place_, "the byte " + Escape({&byte, 1}) + ", as in a binary file", "text");
  }
  return {Kind::kInk, character.bytes};
}

bool Scanner::AtLineEnd() {
  for (Peeked next = Peek();; next = Peek()) {
    if (next.kind != Kind::kBlank) return next.kind != Kind::kInk;
    // No editor counts a byte-order mark as a column.
    if (!Buffered().starts_with("\xEF\xBB\xBF")) ++place_.column;
    next_ += next.bytes;
  }
}

bool Scanner::AtEnd() {
  if (IsAsciiInk(buffer_[next_]))
    return false;  // The usual case. The string's terminator is no ink.
  while (AtLineEnd()) {
    const Peeked next = Peek();
    if (next.kind == Kind::kEnd) return true;
    next_ += next.bytes;
    place_ = {place_.line + 1, 1};
  }
  return false;
}

const Word& Scanner::Next() {
  word_.text.clear();
  word_.place = place_;
  for (Peeked next = Peek(); next.kind == Kind::kInk; next = Peek()) {
    const char* const begin = buffer_.data() + next_;
    const char* end = begin + next.bytes;
    while (IsAsciiInk(*end)) ++end;  // The string's terminator stops it.
    word_.text.append(begin, end - begin);
    place_.column += static_cast<int>(end - begin) - next.bytes + 1;
    next_ += end - begin;
    if (word_.text.size() > kMaxWordBytes) {
      Fail(word_.place, "a word of more than " + std::to_string(kMaxWordBytes) + " bytes",
           "a blank or a line end");
    }
  }
  return word_;
}

Place Scanner::SkipAsciiLine(int length) {
  const Place end{place_.line, place_.column + length};
  next_ += length + 1;
  place_ = {place_.line + 1, 1};
  return end;
}

Word Scanner::FirstWord(std::string_view expected) {
  std::optional<Word> label;
  for (int lines = 0; lines <= kMaxLabelLines && !AtEnd(); ++lines) {
    if (StartsLikeNumber(Next().text)) return word_;
    if (!label) label = word_;
    if (IsCoins(word_.text)) break;
    SkipLabel(expected);
  }
  // What no number follows was no label, so the fault lies with it.
  if (label) Fail(label->place, Quote(label->text), expected);
  Fail({}, "no text", expected);
}

// A line with two numbers in a row may hold data, which must not be skipped in silence.
void Scanner::SkipLabel(std::string_view expected) {
  const Word first = word_;
  for (bool after_number = false; !AtLineEnd();) {
    const bool number = Next().Number().has_value();
    if (number && after_number) {
      Fail(first.place, Quote(first.text), std::string(expected) + " at the start of the line");
    }
    after_number = number;
  }
}

std::streambuf& SourceOf(std::istream& in, std::string_view name) {
  if (!in) throw InputError(name, 1, 1, "the stream cannot be read");
  return *in.rdbuf();
}

}  // namespace text
}  // namespace saintly
