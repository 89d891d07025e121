#pragma once

#include "engine/board_wave.hpp"
#include "engine/gaps.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Runs a cascade to its end. The smallest window that holds the active coins follows them about the
// board, and a wave that fits none is played on the board itself.
class Cascade {
 public:
  explicit Cascade(int width) : gaps(width) {}

  // `active` holds the board's active coins. May leave gaps open.
  Score Run(Stacks& stacks, Box active) {
    Score score = 0;
    const bool wide = stacks.Width() > NarrowPlane::kStacks;
    while (!active.Empty()) {
      if (RunInWindow<NarrowPlane>(stacks, active, score)) continue;
      if (wide && RunInWindow<WidePlane>(stacks, active, score)) continue;
      if (wide && RunInWindow<TallPlane>(stacks, active, score)) continue;
      gaps.Close(stacks);
      Box marked = wave_.Mark(stacks.bits, active);
      marked.Add(active.bottom, 1, active.left, active.right);
      marked.Add(active.top, 1, active.left, active.right);
      active = BoardWave::Settle(stacks, marked, score);
    }
    return score;
  }

  Gaps gaps;

 private:
  // Returns false if not even one wave fits.
  template <class P>
  [[gnu::noinline]] bool RunInWindow(Stacks& stacks, Box& active, Score& score) {
    BitBoard& bits = stacks.bits;
    const int spare = P::kRows - active.Rows();
    const int first = bits.FirstStackAround<P>((active.left + active.right) / 2);
    const int end = std::min(first + P::kStacks, stacks.Width());
    if (spare < 10 || (first > 0 && active.left < first + 2) ||
        (end < stacks.Width() && active.right >= end - 2)) {
      return false;
    }
    // Most of the spare rows go on the side that the cascade is heading for.
    const int below = active.bottom > last_bottom_ ? spare / 3 : spare - spare / 3;
    const Cell corner{std::max(0, active.bottom - below), first};
    last_bottom_ = active.bottom;
    for (int stack = first; stack < end && gaps.Any(); ++stack) {
      gaps.MoveTo(stacks, stack, corner.row + P::kRows);
    }

    Window<P> window{bits.ReadCoins<P>(corner), bits.Read<P>(BitBoard::kActive, corner),
                     bits.OpenSides<P>(corner)};
    const Coins<P> before = window.coins;
    Score gained = 0;
    const bool ended = window.Cascade(gained);
    if (!ended && gained == 0) return false;
    score += gained;

    const auto occupied = window.coins.Occupied().Words();
    for (U32 lanes = window.coins.Differs(before).Stacks(); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      int& height = stacks.Save(first + lane, corner.row, corner.row + P::kRows).height;
      const int left = corner.row + std::countr_one(occupied[lane]);
      const int lost = std::min(height, corner.row + P::kRows) - left;
      height -= lost;
      if (lost > 0 && height > left) gaps.Widen(first + lane, left, lost);
    }
    bits.Write(0, corner, window.coins.b0);
    bits.Write(1, corner, window.coins.b1);
    bits.Write(2, corner, window.coins.b2);
    bits.Write(BitBoard::kActive, corner, ended ? P{} : window.active);
    active = {};
    if (!ended) active.Add(corner, window.active);
    return true;
  }

  BoardWave wave_;
  int last_bottom_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
