#pragma once

#include "engine/coins.hpp"
#include "engine/rank.hpp"

namespace saintly::engine::SAINTLY_ISA {

// What an ordinary move left of the block or window in which it was scored. If the move wins, this
// goes on the board, and the move need not be played again.
struct Patch {
  using Words = std::array<U32, MiddlePlane::kStacks>;

  Rank rank = 0;
  Cell corner;
  int rows;
  U32 changed;  // A bit for each stack. The others' words may be anything.
  Coins<Words> coins;
};

}  // namespace saintly::engine::SAINTLY_ISA
