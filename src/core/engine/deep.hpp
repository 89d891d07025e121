#pragma once

#include "engine/follower.hpp"
#include "engine/memo.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Follows a cascade that runs through the depth of the board. A window of 64 rows is seldom moved,
// which is dear, and one of 32 rows has cheaper waves. So the second slides inside the first, and
// only a wave that it cannot hold is played in all 64 rows.
class DeepFollower {
 public:
  bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const std::optional<Outer> place = Follower<TallPlane>::Place(stacks.bits, front);
    return place &&
           RunWindow(*place, stacks, gaps, front,
                     [&](const Outer&, Window<Outer>& window) { return Cascade(window, front); });
  }

 private:
  using Outer = Flat<TallPlane>;
  using Inner = Flat<WidePlane>;
  // Short cascades seldom meet, and should not pay for a memo's memory.
  static constexpr int kStepsBeforeMemo = 3;
  // After this many waves in 64 rows, 32 are tried again.
  static constexpr int kTallWaves = 2;
  static_assert(TallPlane::kStacks <= WidePlane::kStacks &&
                TallPlane::kRows == 2 * WidePlane::kRows);

  template <class Frame>
  [[gnu::noinline]] SAINTLY_HOT static Progress Waves(Window<Frame>& window) {
    Window<Frame> copy = window;  // Which can live in registers.
    const Progress progress =
        copy.Cascade({}, std::is_same_v<Frame, Outer> ? kTallWaves : kMaxCoins);
    window.coins = copy.coins;
    window.active = copy.active;
    return progress;
  }
  template <class P>
  static Progress Run(Memo<P>& memo, Window<Flat<P>>& window, const Front& front) {
    return front.steps < kStepsBeforeMemo ? Waves(window) : memo.Run(window, Waves<Flat<P>>);
  }

  Progress Cascade(Window<Outer>& outer, Front& front) {
    Progress all;
    while (!all.ended) {
      const U64 rows = RowsOf(Union(outer.active));
      if (rows == 0) return {all.score, true};
      if (all.score > 0 && Any(outer.open_sides & outer.active)) break;
      Box box;
      box.Add(0, rows, 0, 0);
      const int base = std::min(front.BaseFor(box, WidePlane::kRows), WidePlane::kRows);
      Progress progress = base >= 0 ? RunInner(outer, base, front) : Progress{};
      if (progress.Stuck()) progress = Run(tall_memo_, outer, front);
      if (progress.Stuck()) break;
      all = {all.score + progress.score, progress.ended};
    }
    return all;
  }

  // The 32 rows from `base` up.
  static WidePlane Narrow(const TallPlane& plane, int base) {
    const auto at = [&](int i) { return i < TallPlane::kVectors ? plane[i] >> base : Vector64{}; };
    return WidePlane::From([&](int i) { return LowHalves(at(2 * i), at(2 * i + 1)); });
  }
  static Vector64 Widen(const WidePlane& plane, int i) {
    return i % 2 == 0 ? Widened<0>(plane[i / 2]) : Widened<1>(plane[i / 2]);
  }

  Progress RunInner(Window<Outer>& outer, int base, const Front& front) {
    Window<Inner> inner;
    inner.coins = outer.coins.Map([&](const TallPlane& plane) { return Narrow(plane, base); });
    inner.active = Narrow(outer.active, base);
    inner.open_sides = Narrow(outer.open_sides, base) | WidePlane::Fill(base > 0 ? 1 : 0);
    inner.FindTallStacks({});
    inner.tall = inner.tall | Narrow(outer.tall, 0);
    const WidePlane before = inner.coins.Occupied();
    const Progress progress = Run(wide_memo_, inner, front);
    if (progress.Stuck()) return progress;

    const WidePlane emptied = before ^ inner.coins.Occupied();
    const U64 under = (U64{1} << base) - 1;
    const U64 over = ~under << WidePlane::kRows;
    Outer::Each([&](int i) {
      const Vector64 lost = CountBits(Widen(emptied, i));
      const auto join = [&](TallPlane& whole, const WidePlane& part) {
        whole[i] = (whole[i] & under) | Widen(part, i) << base | (whole[i] & over) >> lost;
      };
      join(outer.coins.b0, inner.coins.b0);
      join(outer.coins.b1, inner.coins.b1);
      join(outer.coins.b2, inner.coins.b2);
      outer.active[i] = Widen(inner.active, i) << base;
    });
    return progress;
  }

  Memo<WidePlane> wide_memo_;
  Memo<TallPlane> tall_memo_;
};

}  // namespace saintly::engine::SAINTLY_ISA
