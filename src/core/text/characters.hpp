#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace saintly::text {

struct Character {
  char32_t code = 0;  // If the character is not valid, this is its first byte.
  int bytes = 1;
  bool valid = true;
};

// Returns the UTF-8 character that the non-empty `text` starts with.
Character FirstCharacter(std::string_view text);

// These lower the letters A to Z, and leave every other byte as it is, whatever the locale.
constexpr char LowerCase(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
std::string LowerCase(std::string_view text);

// Returns the text before the next `separator`, or all of it, and removes both from `text`.
std::string_view TakeUntil(std::string_view& text, std::string_view separator);

// Makes any bytes safe to print: control characters and what is not UTF-8 become \xNN.
std::string Escape(std::string_view text);

// Returns Escape(text) in quotes, cut short with "..." after `limit` bytes.
std::string Quote(std::string_view text, std::size_t limit = 32);

}  // namespace saintly::text
