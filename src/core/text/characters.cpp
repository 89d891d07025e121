#include "text/characters.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace saintly::text {

Character FirstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const int bytes = std::countl_one(lead);
  if (bytes == 0) return {lead, 1, true};
  const Character invalid{lead, 1, false};
  if (bytes == 1 || bytes > 4 || static_cast<int>(text.size()) < bytes) return invalid;
  char32_t code = lead & (0x7FU >> bytes);
  for (int i = 1; i < bytes; ++i) {
    if ((text[i] & 0xC0) != 0x80) return invalid;
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeastCode = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  if (code < kLeastCode[bytes] || code > 0x10FFFF || surrogate) return invalid;
  return {code, bytes, true};
}

std::string LowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = LowerCase(c);
  return lower;
}

std::string_view TakeUntil(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
  return taken;
}

std::string Escape(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string escaped;
  while (!text.empty()) {
    const auto [code, bytes, valid] = FirstCharacter(text);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool invisible = code == 0xFEFF || (code >= 0x200B && code <= 0x200F) ||
                           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    for (const char byte : text.substr(0, bytes)) {
      if (valid && !control && !invisible) {
        escaped += byte;
      } else {
        escaped += {'\\', 'x', kHex[byte >> 4 & 15], kHex[byte & 15]};
      }
    }
    text.remove_prefix(bytes);
  }
  return escaped;
}

std::string Quote(std::string_view text, std::size_t limit) {
  std::size_t size = 0;
  while (size < text.size() && size < limit) size += FirstCharacter(text.substr(size)).bytes;
  return '\'' + Escape(text.substr(0, size)) + (size < text.size() ? "...'" : "'");
}

}  // namespace saintly::text
