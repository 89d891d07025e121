#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "stress/trial.hpp"

// Parts of what a program printed, short enough to read and safe for a terminal.
namespace saintly::stress {

std::string FirstLines(std::string_view text, std::size_t count, std::string_view indent);
std::string LastLines(std::string_view text, std::size_t count, std::string_view indent);

// The board, the right answer and the program's, in three columns.
std::string SideBySide(const Trial& trial);

}  // namespace saintly::stress
