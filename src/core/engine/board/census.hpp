#pragma once

#include "engine/board/stacks.hpp"
#include "position/position.hpp"

namespace saintly::engine::SAINTLY_ISA {

// `sign` is 1 to add a part of the board to a census, and -1 to take it out.
inline void CountWord(Census& census, int sign, int tile, int stack, const Coins<U64>& coins) {
  census.hash += sign * Census::HashOfWord(stack, tile, {coins.b0, coins.b1, coins.b2});
#pragma GCC unroll 6
  for (int type = 0; type < kOrdinaryTypes; ++type) {
    census.counts[type] += sign * std::popcount(coins.Holding(CodeOf(kCoins[type])));
  }
}

inline void CountSpecial(Census& census, int sign, int stack, int index, Coin coin) {
  census.hash += sign * Census::HashOfSpecial(stack, index, coin);
  census.counts[static_cast<int>(coin)] += sign;
}

inline Census CensusOf(const Stacks& stacks) {
  Census census{Census::HashOfWidth(stacks.Width())};
  for (int stack = 0; stack < stacks.Width(); ++stack) {
    for (int tile = 0; tile * 64 < stacks.Height(stack); ++tile) {
      CountWord(census, 1, tile, stack, stacks.bits.Get(tile, stack));
    }
    for (int i = 0; i < stacks.Specials(stack); ++i) {
      CountSpecial(census, 1, stack, i, stacks.Special(stack, i));
    }
  }
  return census;
}

// Carries a census over the last move, which began at `start`: forwards if `sign` is 1, and back if
// it is -1. The journal has all that the move changed.
inline void CountMove(Census& census, int sign, const Stacks& stacks, Stacks::Checkpoint start) {
  const auto step = static_cast<U32>(stacks.bits.TileStep());
  for (const Stacks::SavedWord& before : stacks.SavedWords(start)) {
    const auto tile = static_cast<int>(before.offset / step);
    const auto stack = static_cast<int>(before.offset % step);
    const Coins<U64> after = stacks.bits.Get(tile, stack);
    if (after.Differs(before.coins) == 0) continue;
    CountWord(census, -sign, tile, stack, before.coins);
    CountWord(census, sign, tile, stack, after);
  }
  for (const auto [stack, height, specials] : stacks.SavedStates(start)) {
    for (int i = stacks.Specials(stack); i < specials; ++i) {
      CountSpecial(census, -sign, stack, i, stacks.Special(stack, i));
    }
  }
}

}  // namespace saintly::engine::SAINTLY_ISA
