#pragma once

#include "engine/board/gaps.hpp"
#include "engine/cascade/front.hpp"
#include "engine/cascade/marker.hpp"
#include "engine/cascade/score_bound.hpp"
#include "engine/cascade/settle.hpp"

namespace saintly::engine::SAINTLY_ISA {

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
