#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/finding.hpp"
#include "judge/run.hpp"

// Parts of what a program wrote, short enough to read and safe for a terminal.
namespace saintly::stress {

// Cut short between two characters, after about `bytes`.
std::string Clipped(std::string_view line, std::size_t bytes);

std::string FirstLines(std::string_view text, std::size_t count, std::string_view indent);
std::string LastLines(std::string_view text, std::size_t count, std::string_view indent);

// At most so many `bytes` from either end, and only whole characters.
std::string_view FirstBytes(std::string_view text, std::size_t bytes);
std::string_view LastBytes(std::string_view text, std::size_t bytes);

// The board, the right answer and the program's, in three columns.
std::string BoardAndAnswers(const JudgedRun& judged);

// "a.cpp:57: The sentence.", and under it the source line.
std::string Describe(const Finding& finding);

}  // namespace saintly::stress
