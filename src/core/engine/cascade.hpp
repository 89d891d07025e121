#pragma once

#include "engine/ceiling.hpp"
#include "engine/follower.hpp"
#include "engine/marker.hpp"
#include "engine/settle.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Runs a cascade to its end. The first of the Followers whose window holds the active coins plays
// until a group touches its rim, and then the choice is made again. A wave that fits no window is
// played on the board itself.
//
//     . . . . . .      . . . . . .      . . . . . .
//     .+-----+. .      . . . . . .      . . . . . .
//     .|. * .|. .      +-----------+    . . . . . .
//     .|* * .|. .  ->  |. . . . . .| -> +-----------+
//     .+-----+. .      |* . * * . *|    |. . . . . .|
//     . . . . . .      +-----------+    |* * . * * .|
template <class... Followers>
class Cascade : Followers... {
 public:
  explicit Cascade(int width) : gaps(width) {}

  // `front.active` holds the board's active coins. May leave gaps open.
  [[gnu::noinline]] Score Run(Stacks& stacks, Front front) {
    for (int waves = 0;;) {
      if (front.active.Empty()) return front.score;
      if ((Followers::Follow(stacks, gaps, front) || ...)) continue;
      gaps.Close(stacks);
      const bool hopeless = waves++ < kWavesWithCeiling && front.score < front.rival &&
                            front.score + Ceiling(stacks) < front.rival;
      // With nothing marked, Settle() only puts the active coins to rest.
      if (!hopeless) front.active = marker_.MarkGroups(stacks.bits, front.active);
      front.active = Settle(stacks, front.active, front.score);
    }
  }

  Gaps gaps;

 private:
  // The ceiling drops in the first waves after a sweep, which waste most coins, and little later.
  static constexpr int kWavesWithCeiling = 3;

  Marker marker_;
};

}  // namespace saintly::engine::SAINTLY_ISA
