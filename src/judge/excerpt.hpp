#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "words/layout.hpp"

// An excerpt is a part of what a program wrote, short enough to read and safe for a terminal.
namespace saintly::judge {

// These return at most so many bytes from either end, and only whole characters.
std::string_view FirstBytes(std::string_view text, std::size_t bytes);
std::string_view LastBytes(std::string_view text, std::size_t bytes);

inline constexpr std::size_t kWideLine = 240;

// Returns the line, cut short between two characters after about `bytes`.
std::string Clipped(std::string_view line, std::size_t bytes = kWideLine);

words::Lines FirstLines(std::string_view text, std::size_t count, std::size_t bytes = kWideLine);
words::Lines LastLines(std::string_view text, std::size_t count);

// Returns a file's name with only its nearest folder, which tells nothing of the user's machine.
std::string ShortPath(const std::string& path);

}  // namespace saintly::judge
