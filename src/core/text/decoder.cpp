#include "text/decoder.hpp"

#include <algorithm>
#include <cstdio>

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

}  // namespace saintly::text
