#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/paths.hpp"
#include "generate/random.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::test {

// The source of the avx512 path, with each 512-bit operation compiled into narrower ones.
std::unique_ptr<Position> MakeWidePositionOnAvx2(const Board& board, Reading reading);

// The paths that this CPU has, with that stand-in if it has AVX2 and no more.
const std::vector<engine::Path>& PathsToTest();

// A board from its stacks, each bottom first: "AAB - XX" has an empty second stack.
Board Stacks(std::string_view text);

// Plays up to `max_rounds` on the reference and on each of PathsToTest(). They
// must agree on each move's score and each board. About half the moves are not the best, and some
// are undone. Returns the rounds played, and fails the current test at the first difference.
int Compare(const Board& board, Reading reading, generate::Random& random, int max_rounds = 1000);

}  // namespace saintly::test
