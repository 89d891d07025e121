#pragma once

#include "engine/board/gaps.hpp"
#include "engine/cascade/front.hpp"
#include "engine/wave/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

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

  const Advance advance = play(frame, window);
  if (advance.Stuck()) return false;
  front.score += advance.score;

  Box active;
  frame.Each([&](int i) {
    const Cell corner = frame.Corner(i);
    const Coins<Vector> coins = window.coins[i];
    const Vector occupied = coins.Occupied();
    ForBits(StacksOf(coins.Differs(before[i])), [&](int lane) {
      const int top = corner.row + std::countr_one(occupied[lane]);
      gaps.Shorten(stacks, corner.stack + lane, corner.row, corner.row + P::kRows, top);
    });
    const BitBoard::Rows rows = bits.From(corner);
    rows.WriteCoins(coins);
    rows.Write(kActiveLayer, advance.ended ? Vector{} : window.active[i]);
    if (!advance.ended) active.Add(Box::Of(corner, window.active[i]));
  });
  front.MoveTo(active);
  return true;
}

// A Follower follows a cascade with a rectangle the size of P.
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
             Window<Interleaved<P>> window = Interleave(flat.coins, flat.active, flat.open_sides);
             const Advance advance = window.PlayWaves({});
             flat.coins = window.coins.Map(Interleaved<P>::ToFlat);
             flat.active = Interleaved<P>::ToFlat(window.active);
             return advance;
           });
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
