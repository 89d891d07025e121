#pragma once

#include <span>
#include <string_view>

#include "engine/paths.hpp"
#include "generate/random.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::test {

// Each test program defines its own.
std::span<const engine::CodePath> PathsToTest();

// A board from its stacks, each bottom first: "AAB - XX" has an empty second stack.
Board Stacks(std::string_view text);

// Plays up to `max_rounds` on the reference, on each of PathsToTest(), and on the last of those
// with every round shared among threads. They must agree on each move's score and each board. About
// half the moves are not the best, and some are undone. Returns the rounds played, and fails the
// current test at the first difference.
int Compare(const Board& board, Reading reading, generate::Random& random, int max_rounds = 1000);

}  // namespace saintly::test
