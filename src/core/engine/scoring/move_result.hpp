#pragma once

#include "engine/board/coins.hpp"
#include "engine/scoring/rank.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A MoveResult is what an ordinary move left of the block or window in which it was scored. If the
// move wins, this goes on the board, and the move need not be played again.
struct MoveResult {
  using Words = std::array<U32, MiddlePlane::kStacks>;

  Rank rank = 0;
  Cell corner;
  int rows;
  U32 changed;  // Each changed stack has a bit. The other stacks' words may be anything.
  Coins<Words> coins;
};

}  // namespace saintly::engine::SAINTLY_ISA
