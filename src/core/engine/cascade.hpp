#pragma once

#include "engine/gaps.hpp"
#include "engine/marker.hpp"
#include "engine/settle.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Runs a cascade to its end. The smallest window that holds the active coins follows them about the
// board, and a wave that fits none is played on the board itself.
class Cascade {
 public:
  explicit Cascade(int width) : gaps(width) {}

  // `active` holds the board's active coins. May leave gaps open.
  Score Run(Stacks& stacks, Box active) {
    Score score = 0;
    while (!active.Empty()) {
      if (RunInWindow<NarrowPlane>(stacks, active, score) ||
          RunInWindow<MiddlePlane>(stacks, active, score) ||
          RunInWindow<WidePlane>(stacks, active, score) ||
          RunInWindow<TallPlane>(stacks, active, score)) {
        continue;
      }
      gaps.Close(stacks);
      active = Settle(stacks, marker_.MarkGroups(stacks.bits, active), score);
    }
    return score;
  }

  Gaps gaps;

 private:
  // Returns false if not even one wave fits.
  template <class P>
  bool RunInWindow(Stacks& stacks, Box& active, Score& score) {
    const int spare = P::kRows - 1 - (active.top - active.bottom);
    const int first = stacks.bits.FirstStackAround<P>((active.left + active.right) / 2);
    const int end = first + P::kStacks;
    if (spare < 10 || (first > 0 && active.left < first + 1) ||
        (end < stacks.Width() && active.right >= end - 1)) {
      return false;
    }
    // Most of the spare rows go on the side that the cascade is heading for.
    const int under = active.bottom > last_bottom_ ? spare / 3 : spare - spare / 3;
    last_bottom_ = active.bottom;
    return RunAt<P>(stacks, {std::max(0, active.bottom - under), first}, active, score);
  }

  template <class P>
  [[gnu::noinline]] SAINTLY_HOT bool RunAt(Stacks& stacks, Cell corner, Box& active, Score& score) {
    BitBoard& bits = stacks.bits;
    const int ceiling = corner.row + P::kRows;
    const int end = std::min(corner.stack + P::kStacks, stacks.Width());
    for (int stack = corner.stack; stack < end && gaps.Any(); ++stack)
      gaps.MoveTo(stacks, stack, ceiling);

    const Coins<P> before = bits.ReadCoins<P>(corner);
    Window<P> window{before, bits.Read<P>(kActiveLayer, corner), bits.OpenSides<P>(corner)};
    Score gained = 0;
    const bool ended = window.Cascade(gained);
    if (!ended && gained == 0) return false;
    score += gained;

    const auto occupied = window.coins.Occupied().Words();
    ForBits(window.coins.Differs(before).Stacks(), [&](int lane) {
      int& height = stacks.Save(corner.stack + lane, corner.row, ceiling).height;
      const int top = corner.row + std::countr_one(occupied[lane]);
      const int lost = std::min(height, ceiling) - top;
      height -= lost;
      if (lost > 0 && height > top) gaps.Widen(corner.stack + lane, top, lost);
    });
    if (ended) window.active = {};
    bits.Write(0, corner, window.coins.b0);
    bits.Write(1, corner, window.coins.b1);
    bits.Write(2, corner, window.coins.b2);
    bits.Write(kActiveLayer, corner, window.active);
    active = {};
    active.Add(corner, window.active);
    return true;
  }

  Marker marker_;
  int last_bottom_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
