#pragma once

#include "engine/box.hpp"
#include "engine/gaps.hpp"
#include "engine/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// How far a cascade has come.
struct Front {
  // A window with fewer rows to spare would seldom hold a wave.
  static constexpr int kLeastSpareRows = 8;
  // The most that a rectangle leaves on the side that the cascade is leaving.
  static constexpr int kMostRowsBehind = 5;

  // The lowest row of a window of `rows` rows for the coins of `box`, or -1 if they are too many.
  // Most of the spare rows go on the side that the cascade is heading for.
  int BaseFor(const Box& box, int rows, int most_behind = kMostRowsBehind) const {
    const int spare = rows - 1 - (box.top - box.bottom);
    if (spare < kLeastSpareRows) return -1;
    const int behind = std::min(spare / 3, most_behind);
    return std::max(0, box.bottom - (rising ? behind : spare - behind));
  }

  void MoveTo(const Box& box) {
    rising = box.bottom + box.top > active.bottom + active.top;
    active = box;
  }

  Box active;
  bool trial = false;  // The move will be taken back, so the board need not show how it ends.
  Score score = 0;
  Score rival = 0;  // A trial may stop short once it is sure to score less.
  bool rising = false;
};

// Copies a window from the board, lets `play` run the cascade on it, and copies it back. Returns
// false if not even one wave fitted.
template <class Frame, class Play>
[[gnu::noinline]] SAINTLY_HOT bool RunWindow(const Frame& place, Stacks& stacks, Gaps& gaps,
                                             Front& front, Play play) {
  using P = typename Frame::P;
  using Vector = typename Frame::Vector;
  const std::conditional_t<Frame::kInRegisters, Frame, const Frame&> frame = place;
  BitBoard& bits = stacks.bits;
  for (int i = 0; i < frame.Size() && gaps.Any(); ++i) {
    const auto [base, first] = frame.Corner(i);
    gaps.MoveAll(stacks, first, std::min(first + P::kLanes, stacks.Width()), base + P::kRows);
  }
  Coins<P> before;
  Window<Frame> window;
  const P open_sides = OpenSides(frame, stacks.Width());
  frame.Each([&](int i) {
    const BitBoard::Rows rows = bits.From(frame.Corner(i));
    window.coins.Set(i, rows.ReadCoins<Vector>());
    window.active[i] = rows.Read<Vector>(kActiveLayer);
    window.open_sides[i] = open_sides[i];
    before.Set(i, window.coins[i]);
  });
  window.FindTallStacks(frame);

  const Progress progress = play(frame, window);
  if (progress.Stuck()) return false;
  front.score += progress.score;

  Box active;
  frame.Each([&](int i) {
    const Cell corner = frame.Corner(i);
    const Coins<Vector> coins = window.coins[i];
    const Vector occupied = coins.Occupied();
    ForBits(StacksOf(coins.Differs(before[i])), [&](int lane) {
      const int top = corner.row + std::countr_one(occupied[lane]);
      gaps.Lower(stacks, corner.stack + lane, corner.row, top, corner.row + P::kRows);
    });
    const BitBoard::Rows rows = bits.From(corner);
    rows.WriteCoins(coins);
    rows.Write(kActiveLayer, progress.ended ? Vector{} : window.active[i]);
    if (!progress.ended) active.Add(corner, window.active[i]);
  });
  front.MoveTo(active);
  return true;
}

// Follows a cascade with a rectangle the size of P.
template <class P>
struct Follower {
  static std::optional<Flat<P>> Place(const BitBoard& bits, const Front& front) {
    const Box& active = front.active;
    const int base = front.BaseFor(active, P::kRows);
    const int first = bits.FirstStackAround((active.left + active.right) / 2, P::kStacks);
    const int end = first + P::kStacks;
    if (base < 0 || (first > 0 && active.left <= first) ||
        (end < bits.Width() && active.right >= end - 1)) {
      return std::nullopt;
    }
    return Flat<P>{{base, first}};
  }

  static bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const std::optional<Flat<P>> place = Place(stacks.bits, front);
    return place && RunWindow(*place, stacks, gaps, front, [](auto&, Window<Flat<P>>& flat) {
             Window<Weave<P>> window = Woven(flat.coins, flat.active, flat.open_sides);
             const Progress progress = window.Cascade({});
             flat.coins = window.coins.Map(Weave<P>::ToFlat);
             flat.active = Weave<P>::ToFlat(window.active);
             return progress;
           });
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
