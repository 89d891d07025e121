#pragma once

#include "engine/memo.hpp"
#include "engine/shaft.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Follows a cascade that runs down through the depth of the board, in a shaft. A window of 32 rows
// has cheaper waves, so one slides inside the shaft's, and only a wave that it cannot hold is
// played in all 64 rows.
class DeepFollower {
 public:
  bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const std::optional<Flat<Tall>> place = Follower<Tall>::Place(stacks.bits, front);
    return place && Descend(stacks, gaps, *place, front);
  }

 private:
  using Tall = Shaft::P;
  using Outer = Shaft::Frame;
  using Inner = Weave<WidePlane>;
  static constexpr int kHalf = WidePlane::kVectors;
  static_assert(Tall::kVectors == 2 * kHalf && Tall::kRows == 2 * WidePlane::kRows);

  // Short cascades seldom meet, and should not pay for a memo's memory.
  static constexpr int kScoreBeforeMemo = 500;
  // The memo holds one or two descents of the whole board. Older ones would be met again too, but
  // fresh pages of memory cost more than that saves.
  static constexpr int kRowsForEachEntry = 16;
  // Coins fall in from above, so the shaft leaves more rows there than other windows do.
  static constexpr int kMostRowsBehind = 12;

  [[gnu::noinline]] SAINTLY_HOT bool Descend(Stacks& stacks, Gaps& gaps, const Flat<Tall>& place,
                                             Front& front) {
    Shaft shaft(stacks, gaps, place);
    Window<Outer>& window = shaft.window;
    const Score before = front.score;
    const auto play = [&](Window<Outer>& same) { return Cascade(same, front); };
    for (;;) {
      const Progress progress =
          front.score - before < kScoreBeforeMemo
              ? play(window)
              : memo_.Run(window, place.corner.row / kRowsForEachEntry + 1, play);
      front.score += progress.score;
      if (progress.ended) {
        if (!front.trial) shaft.Close(Tall::Fill(0));
        front.active = {};
        return true;
      }
      if (progress.Stuck() || Any(window.active & window.open_sides >> 1)) break;
      Box rows;
      rows.Add(shaft.Base(), RowsOf(Union(window.active)), 0, 0);
      front.MoveTo(rows);
      const int base = front.BaseFor(rows, Tall::kRows, kMostRowsBehind);
      if (base < 0 || rows.top >= shaft.Base() + Tall::kRows - 2) break;
      shaft.Sink(std::max(0, shaft.Base() - base));
    }
    front.MoveTo(shaft.Close(window.active));
    return front.score > before;
  }

  // Plays until the round ends or the shaft must move.
  [[gnu::noinline]] SAINTLY_HOT static Progress Cascade(Window<Outer>& outer, const Front& front) {
    const WidePlane open_sides = Narrow(outer.open_sides, 0);
    const WidePlane tall = Narrow(outer.tall, 0);
    Progress all;
    while (!all.ended) {
      const U64 rows = RowsOf(Union(outer.active));
      if (rows == 0) return {all.score, true};
      if (all.score > 0 && Any(outer.open_sides & outer.active)) break;
      Box box;
      box.Add(0, rows, 0, 0);
      const int base = std::min(front.BaseFor(box, WidePlane::kRows), WidePlane::kRows);
      Progress progress = base >= 0 ? RunInner(outer, base, open_sides, tall) : Progress{};
      if (progress.Stuck()) progress = Waves<1>(outer);
      if (progress.Stuck()) break;
      all = {all.score + progress.score, progress.ended};
    }
    return all;
  }

  template <int kMost, class Frame>
  [[gnu::noinline]] SAINTLY_HOT static Progress Waves(Window<Frame>& window) {
    Window<Frame> copy = window;  // Which can live in registers.
    const Progress progress = copy.Cascade({}, kMost);
    window.coins = copy.coins;
    window.active = copy.active;
    return progress;
  }

  // The 32 rows from `base` up. Two woven vectors fold into one, and no bit leaves its 64.
  static WidePlane Narrow(const Tall& plane, int base) {
    return WidePlane::From([&](int i) {
      return Vector32((plane[i + kLow] >> base & ~U32{0}) | plane[i + kHalf - kLow] >> base << 32);
    });
  }
  static Vector64 Widen(const WidePlane& plane, int i) {
    const auto both = Vector64(plane[i % kHalf]);
    return i - i % kHalf == kLow ? both & ~U32{0} : both >> 32;
  }
  // The first of the vectors that fold into the low halves of words.
  static constexpr int kLow = kLowHalf * kHalf;

  static Progress RunInner(Window<Outer>& outer, int base, const WidePlane& open_sides,
                           const WidePlane& tall) {
    Window<Inner> inner;
    inner.coins = outer.coins.Map([&](const Tall& plane) { return Narrow(plane, base); });
    inner.active = Narrow(outer.active, base);
    inner.open_sides = open_sides | WidePlane::Fill(base > 0 ? 1 : 0);
    inner.FindTallStacks({});
    inner.tall = inner.tall | tall;
    const WidePlane before = inner.coins.Occupied();
    const Progress progress = Waves<kMaxCoins>(inner);
    if (progress.Stuck()) return progress;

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
    return progress;
  }

  Memo<Outer> memo_;
};

}  // namespace saintly::engine::SAINTLY_ISA
