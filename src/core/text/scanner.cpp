#include "text/scanner.hpp"

#include <algorithm>
#include <cstdio>
#include <istream>
#include <utility>

#include "text/characters.hpp"

namespace saintly::text {
namespace {

constexpr std::streamsize kPiece = 4096;
constexpr char32_t kReplacement = 0xFFFD;

void AppendUtf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int trailing = 1;
  while (code >= char32_t{1} << (5 * trailing + 6)) ++trailing;
  text += static_cast<char>(0xFF80 >> trailing | code >> (6 * trailing));
  while (trailing-- > 0) text += static_cast<char>(0x80 | (code >> (6 * trailing) & 0x3F));
}

}  // namespace

Decoder::Decoder(std::streambuf& source) : source_(source) {
  const int first = NextByte();
  const int second = NextByte();
  // Without a byte-order mark, the zero half of an ASCII character gives UTF-16 away.
  if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
    encoding_ = Encoding::kUtf16Little;
  } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
    encoding_ = Encoding::kUtf16Big;
  }
  for (const int byte : {first, second}) {
    if (byte != EOF) sniffed_ += static_cast<char>(byte);
  }
}

int Decoder::NextByte() {
  const int byte = ended_ ? EOF : source_.sbumpc();
  ended_ = byte == EOF;
  return byte;
}

int Decoder::NextUnit() {
  const bool sniffed = !sniffed_.empty();
  const int first = sniffed ? static_cast<unsigned char>(sniffed_[0]) : NextByte();
  const int second = sniffed ? static_cast<unsigned char>(sniffed_[1]) : NextByte();
  sniffed_.clear();
  if (first == EOF) return EOF;
  if (second == EOF) return kReplacement;
  return encoding_ == Encoding::kUtf16Little ? second << 8 | first : first << 8 | second;
}

bool Decoder::AppendTo(std::string& text) {
  if (encoding_ != Encoding::kBytes) {
    int code = NextUnit();
    if (code == EOF) return false;
    if (code >= 0xD800 && code < 0xE000) {
      const int low = code < 0xDC00 ? NextUnit() - 0xDC00 : -1;
      code = low >= 0 && low < 0x400 ? 0x10000 + (code - 0xD800) * 0x400 + low : int{kReplacement};
    }
    AppendUtf8(text, code);
    return true;
  }
  if (!sniffed_.empty()) {
    text += sniffed_;
    sniffed_.clear();
    return true;
  }
  const int first = NextByte();
  if (first == EOF) return false;
  text += static_cast<char>(first);
  const std::size_t size = text.size();
  const std::streamsize ready = std::clamp<std::streamsize>(source_.in_avail(), 0, kPiece);
  text.resize(size + ready);
  text.resize(size + source_.sgetn(text.data() + size, ready));
  return true;
}

namespace {

constexpr std::size_t kMaxMegabytes = 32;
constexpr std::size_t kMaxWordBytes = 4096;
constexpr char32_t kFullWidthShift = U'Ａ' - U'A';

// Returns whether `c` can only be part of a word. '`' and '~' may be a fence instead.
bool IsPlainWordByte(char c) { return static_cast<unsigned char>(c - '!') < '~' - '!' && c != '`'; }

// A lone byte 0xA0 comes here too: it is the non-breaking space of Latin-1 and Windows-1252.
bool IsBlank(char32_t c) {
  return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0xA0 ||
         (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

}  // namespace

std::optional<std::int64_t> Word::Number() const {
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return std::nullopt;
    value = std::min<std::int64_t>(value * 10 + (c - '0'), 100'000'000'000'000'000);
  }
  return value;
}

bool Word::IsCoins() const {
  return std::all_of(text.begin(), text.end(), [](char c) { return CoinOf(c).has_value(); });
}

bool Word::NamesStacks() const {
  const std::string name = LowerCase(text);
  return name == "stacks" || name == "stack" || name == "stacks:" || name == "stack:";
}

std::optional<std::int64_t> Word::StackLabel() const {
  const std::size_t colon = text.find(':');
  return colon == std::string::npos ? std::nullopt : Word{text.substr(0, colon), place}.Number();
}

Scanner::Scanner(std::streambuf& source, std::string_view name) : decoder_(source), name_(name) {}

bool Scanner::Have(std::size_t bytes) {
  while (buffer_.size() - next_ < bytes) {
    bytes_dropped_ += next_;
    if (bytes_dropped_ > kMaxMegabytes << 20) {
      Fail(place_, Sentence("found more than {0} MB of text; expected the end of the input",
                            kMaxMegabytes));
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
  if (IsPlainWordByte(byte)) return {Kind::kWord, 1};
  if (byte == '\n') return {Kind::kLineEnd, 1};
  if (byte == '\r') return {Kind::kLineEnd, Have(2) && buffer_[next_ + 1] == '\n' ? 2 : 1};
  if (byte == '`') return {Kind::kFence, 1};
  if (byte == '~') {
    const bool fence = fence_line_ == place_.line || (Have(3) && Buffered().starts_with("~~~"));
    return {fence ? Kind::kFence : Kind::kWord, 1};
  }
  // Windows ends what is typed with Ctrl-Z.
  if (byte == '\x1A' && !Have(16) &&
      Buffered().find_first_not_of("\x1A\r\n ") == std::string::npos) {
    return {Kind::kEnd, 0};
  }
  if ((byte & 0x80) != 0) Have(4);
  const Character character = FirstCharacter(Buffered());
  if (IsBlank(character.code)) return {Kind::kBlank, character.bytes};
  if (character.code < 0x80) {
    Fail(place_,
         Sentence("found the byte {0}, as in a binary file; expected text", Escape({&byte, 1})));
  }
  return {Kind::kWord, character.bytes};
}

bool Scanner::AtLineEnd() {
  while (!put_back_) {
    const auto [kind, bytes] = Peek();
    if (kind != Kind::kBlank && kind != Kind::kFence) return kind != Kind::kWord;
    if (kind == Kind::kFence) fence_line_ = place_.line;
    // No editor counts a byte-order mark as a column.
    if (!Buffered().starts_with("\xEF\xBB\xBF")) ++place_.column;
    next_ += bytes;
  }
  return false;
}

bool Scanner::AtEnd() {
  if (IsPlainWordByte(buffer_[next_]))
    return false;  // The string's terminator is no part of a word.
  while (AtLineEnd()) {
    const Peeked next = Peek();
    if (next.kind == Kind::kEnd) return true;
    next_ += next.bytes;
    place_ = {place_.line + 1, 1};
  }
  return false;
}

const Word& Scanner::Next() {
  if (std::exchange(put_back_, false)) return word_;
  word_.text.clear();
  word_.place = place_;
  word_.after_fence = std::exchange(fence_line_, 0) == place_.line;
  for (Peeked next = Peek(); next.kind == Kind::kWord; next = Peek()) {
    const char32_t narrow = FirstCharacter(Buffered()).code - kFullWidthShift;
    const char* const begin = buffer_.data() + next_;
    const char* end = begin + next.bytes;
    if (narrow >= '!' && narrow <= '~') {
      word_.text += static_cast<char>(narrow);
    } else {
      while (IsPlainWordByte(*end)) ++end;  // The string's terminator stops the loop.
      word_.text.append(begin, end - begin);
    }
    place_.column += static_cast<int>(end - begin) - next.bytes + 1;
    next_ += end - begin;
    if (word_.text.size() > kMaxWordBytes) {
      Fail(word_.place,
           Sentence("found a word of more than {0} bytes; expected a blank or a line end",
                    kMaxWordBytes));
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

void Scanner::FailOn(const Word& word, std::string_view problem) const {
  Fail(word.place, Sentence(problem, Quote(word.text)));
}

ReadError ErrorAt(std::string_view name, Place place, const Sentence& problem) {
  constexpr std::string_view kAsEditorsReadIt = "{0}:{1}:{2}: {3}";
  return {InputError(name, place.line, place.column, problem.InEnglish()),
          Sentence(kAsEditorsReadIt, Escape(name), place.line, place.column, problem)};
}

std::streambuf& SourceOf(std::istream& in, std::string_view name) {
  if (!in) throw ErrorAt(name, {}, Sentence("the stream cannot be read"));
  return *in.rdbuf();
}

}  // namespace saintly::text

namespace saintly {

InputError::InputError(std::string_view name, int line, int column, std::string_view problem)
    : std::runtime_error(text::Escape(name) + ':' + std::to_string(line) + ':' +
                         std::to_string(column) + ": " + std::string(problem)),
      line_(line),
      column_(column) {}

}  // namespace saintly
