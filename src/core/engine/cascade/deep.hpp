#pragma once

#include "engine/cascade/follower.hpp"
#include "engine/cascade/memo.hpp"
#include "engine/cascade/sliding_window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A DeepFollower follows a cascade that runs down through the depth of the board, in a sliding
// window. Waves are cheaper in 32 rows, so an inner window plays all those that it can hold.
template <class Cache = Memo<SlidingWindow::Frame>>
class DeepFollower {
 public:
  bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const std::optional<Flat<Tall>> place = Follower<Tall>::Place(stacks.bits, front);
    return place && Descend(stacks, gaps, *place, front);
  }

 private:
  using Tall = SlidingWindow::P;
  using Outer = SlidingWindow::Frame;
  using Inner = Interleaved<WidePlane>;

  // Short cascades seldom meet, and should not pay for a memo's memory.
  static constexpr int kScoreBeforeMemo = 500;
  // The memo holds one or two descents of the whole board. Older ones would be met again too, but
  // fresh pages of memory cost more than that saves.
  static constexpr int kRowsForEachEntry = 16;
  // Coins fall in from above, so the outer window leaves more rows there than others do.
  static constexpr int kMostRowsBehind = 12;

  [[gnu::noinline]] SAINTLY_HOT bool Descend(Stacks& stacks, Gaps& gaps, const Flat<Tall>& place,
                                             Front& front) {
    SlidingWindow slider(stacks, gaps, place);
    Window<Outer>& window = slider.window;
    const Score before = front.score;
    const auto play = [&](Window<Outer>& same) { return PlayInPlace(same, front); };
    for (;;) {
      const Advance advance =
          front.score - before < kScoreBeforeMemo
              ? play(window)
              : memo_.Run(window, place.corner.row / kRowsForEachEntry + 1, play);
      front.score += advance.score;
      if (advance.ended) {
        if (!front.trial) slider.Close(Tall::Fill(0));
        front.active = {};
        return true;
      }
      const bool at_a_side = Any(window.active & window.open_sides >> 1);
      if (advance.Stuck() || at_a_side) break;
      const Box rows = Box::OfRows(slider.Base(), RowsOf(Union(window.active)));
      front.MoveTo(rows);
      const int base = front.BaseFor(rows, Tall::kRows, kMostRowsBehind);
      const bool at_the_top = rows.top >= slider.Base() + Tall::kRows - 2;
      if (base < 0 || at_the_top) break;
      slider.Sink(std::max(0, slider.Base() - base));
    }
    front.MoveTo(slider.Close(window.active));
    return front.score > before;
  }

  // Plays until the round ends or the outer window must move.
  [[gnu::noinline]] SAINTLY_HOT static Advance PlayInPlace(Window<Outer>& outer,
                                                           const Front& front) {
    const WidePlane open_sides = Narrow(outer.open_sides, 0);
    const WidePlane tall = Narrow(outer.tall, 0);
    Advance all;
    while (!all.ended) {
      const U64 rows = RowsOf(Union(outer.active));
      if (rows == 0) return {all.score, true};
      if (all.score > 0 && Any(outer.open_sides & outer.active)) break;
      const int base =
          std::min(front.BaseFor(Box::OfRows(0, rows), WidePlane::kRows), WidePlane::kRows);
      Advance advance = base >= 0 ? PlayInner(outer, base, open_sides, tall) : Advance{};
      if (advance.Stuck()) advance = Waves<1>(outer);
      if (advance.Stuck()) break;
      all = {all.score + advance.score, advance.ended};
    }
    return all;
  }

  template <int kMost, class Frame>
  [[gnu::noinline]] SAINTLY_HOT static Advance Waves(Window<Frame>& window) {
    Window<Frame> copy = window;  // A local copy can live in registers.
    const Advance advance = copy.PlayWaves({}, kMost);
    window.coins = copy.coins;
    window.active = copy.active;
    return advance;
  }

  // Two outer vectors fold into an inner one with no shuffle, as no stack leaves its 64 bits:
  //
  //     outer vector 0:  |    0    |    6    |      inner vector 0:  |  0 |  3 |  6 |  9 |
  //     outer vector 3:  |    3    |    9    |
  static constexpr int kHalf = WidePlane::kVectors;
  // From this outer vector on, words go to low halves.
  static constexpr int kLow = kLowHalf * kHalf;
  static_assert(Tall::kVectors == 2 * kHalf && Tall::kRows == 2 * WidePlane::kRows);
  // Returns the 32 rows from `base` up.
  static WidePlane Narrow(const Tall& plane, int base) {
    return WidePlane::From([&](int i) {
      return Vector32((plane[i + kLow] >> base & ~U32{0}) | plane[i + kHalf - kLow] >> base << 32);
    });
  }
  static Vector64 Widen(const WidePlane& plane, int i) {
    const auto both = Vector64(plane[i % kHalf]);
    return i - i % kHalf == kLow ? both & ~U32{0} : both >> 32;
  }

  static Advance PlayInner(Window<Outer>& outer, int base, const WidePlane& open_sides,
                           const WidePlane& tall) {
    Window<Inner> inner;
    inner.coins = outer.coins.Map([&](const Tall& plane) { return Narrow(plane, base); });
    inner.active = Narrow(outer.active, base);
    inner.open_sides = open_sides | WidePlane::Fill(base > 0 ? 1 : 0);
    inner.FindTallStacks({});
    inner.tall = inner.tall | tall;
    const WidePlane before = inner.coins.Occupied();
    const Advance advance = Waves<kMaxCoins>(inner);
    if (advance.Stuck()) return advance;

    // The outer rows under the inner window stay, and those over it fall by what it has lost.
    const WidePlane emptied = before ^ inner.coins.Occupied();
    const U64 under = (U64{1} << base) - 1;
    const U64 over = ~under << WidePlane::kRows;
    Outer::Each([&](int i) {
      const Vector64 lost = CountBits(Widen(emptied, i));
      const auto join = [&](Tall& whole, const WidePlane& part) {
        whole[i] = (whole[i] & under) | Widen(part, i) << base | (whole[i] & over) >> lost;
      };
      join(outer.coins.b0, inner.coins.b0);
      join(outer.coins.b1, inner.coins.b1);
      join(outer.coins.b2, inner.coins.b2);
      outer.active[i] = Widen(inner.active, i) << base;
    });
    return advance;
  }

  Cache memo_;
};

}  // namespace saintly::engine::SAINTLY_ISA
