#pragma once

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

  // `active` holds the board's active coins. May leave gaps open.
  [[gnu::noinline]] Score Run(Stacks& stacks, const Box& active) {
    for (Front front{active};; ++front.steps) {
      if (front.active.Empty()) return front.score;
      if ((Followers::Follow(stacks, gaps, front) || ...)) continue;
      gaps.Close(stacks);
      front.active = Settle(stacks, marker_.MarkGroups(stacks.bits, front.active), front.score);
    }
  }

  Gaps gaps;

 private:
  Marker marker_;
};

}  // namespace saintly::engine::SAINTLY_ISA
