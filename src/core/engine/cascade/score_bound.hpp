#pragma once

#include "engine/board/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Returns a score that no cascade on this board can pass: at best every coin is cleared, in groups
// of the least size. The board must have no gaps.
[[gnu::noinline]] SAINTLY_HOT inline Score ScoreBound(const Stacks& stacks) {
  Vector64 counts[kOrdinaryTypes]{};  // NOLINT(modernize-avoid-c-arrays): see Plane.
  for (int stack = 0; stack < stacks.Width(); stack += kLanesOf<Vector64>) {
    for (int tile = 0; Any(stacks.bits.Get<Vector64>(tile, stack).Occupied()); ++tile) {
      const Coins<Vector64> coins = stacks.bits.Get<Vector64>(tile, stack);
#pragma GCC unroll 6
      for (int i = 0; i < kOrdinaryTypes; ++i)
        counts[i] += CountBits(coins.Holding(CodeOf(kCoins[i])));
    }
  }
  Score most = 0;
  for (int i = 0, merged = 0; i < kOrdinaryTypes; ++i) {
    const int coins = SumOf(counts[i]) + merged;
    most += coins;
    merged = coins / MergeSize(kCoins[i]);
  }
  return most;
}

}  // namespace saintly::engine::SAINTLY_ISA
