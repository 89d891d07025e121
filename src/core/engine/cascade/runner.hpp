#pragma once

#include "engine/board/gaps.hpp"
#include "engine/board/stacks.hpp"
#include "engine/cascade/front.hpp"
#include "engine/cascade/marker.hpp"
#include "engine/cascade/settle.hpp"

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

// A CascadeRunner runs a cascade to its end. The first of the Followers whose window holds the
// active coins plays until a group touches its rim, and then the choice is made again. A wave that
// fits no window is played on the board itself, in the tiles that it touches.
//
//     . . . . . .      . . . . . .      . . . . . .
//     .+-----+. .      . . . . . .      . . . . . .
//     .|. * .|. .      +-----------+    . . . . . .
//     .|* * .|. .  ->  |. . . . . .| -> +-----------+
//     .+-----+. .      |* . * * . *|    |. . . . . .|
//     . . . . . .      +-----------+    |* * . * * .|
template <class... Followers>
class CascadeRunner : Followers... {
 public:
  explicit CascadeRunner(int width) : gaps(width) {}

  // Starts from the board's active coins, which `front.active` holds, or else from what the marker
  // has marked. May leave gaps open.
  [[gnu::noinline]] SAINTLY_HOT Score Run(Stacks& stacks, Front front) {
    active_.Clear();
    if (front.active.Empty()) SettleMarks(stacks, front);
    for (int waves = 0; !front.active.Empty();) {
      if ((Followers::Follow(stacks, gaps, front) || ...)) {
        active_.Clear();
        continue;
      }
      gaps.Close(stacks);
      if (active_.Bounds().Empty()) active_.Add(front.active);
      if (waves++ < kWavesWithBound && front.score < front.rival &&
          front.score + ScoreBound(stacks) < front.rival) {
        Deactivate(stacks.bits);
      } else {
        front.score += marker.MarkGroups(stacks.bits, active_);
      }
      SettleMarks(stacks, front);
    }
    return front.score;
  }

  Gaps gaps;
  Marker marker;

 private:
  // The bound drops in the first waves after a sweep, which waste most coins, and little later.
  static constexpr int kWavesWithBound = 3;

  void SettleMarks(Stacks& stacks, Front& front) {
    Settle(stacks, marker.marked, active_);
    marker.marked.Clear();
    front.active = active_.Bounds();
  }

  void Deactivate(BitBoard& bits) const {
    for (int tile = active_.Bounds().bottom >> 6; tile <= active_.Bounds().top >> 6; ++tile) {
      std::fill_n(bits.At(kActiveLayer, tile, 0), bits.Width(), 0);
    }
  }

  Region active_;  // This is empty unless the last wave was played on the board.
};

}  // namespace saintly::engine::SAINTLY_ISA
