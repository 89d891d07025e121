#pragma once

#include "generate/random.hpp"
#include "position/contest.hpp"

// Changes to a board whose stacks are of one height.
namespace saintly::generate {

Board WithTypeChanged(Board board, Coin from, Coin to);

// With exactly `count` special coins, which it must have room for. Those that it has stay if they
// may; new ones go anywhere.
Board WithSpecials(Board board, int count, Random& random);

// A board much like `board`: a few coins or types changed, and perhaps a row or a stack more. It
// goes past no bound that `board` keeps.
Board Mutate(Board board, Random& random, contest::Bounds bounds = {});

}  // namespace saintly::generate
