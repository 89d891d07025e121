#pragma once

#include "engine/wave/fall.hpp"
#include "engine/wave/groups.hpp"
#include "engine/wave/interleaved.hpp"

namespace saintly::engine::SAINTLY_ISA {

// An Advance says what came of some waves in a window.
struct Advance {
  // Returns whether not even one wave fitted.
  bool Stuck() const { return score == 0 && !ended; }

  int score = 0;
  bool ended = false;  // The round is over.
};

// A Window is a copy of part of the board, on which a cascade runs.
//
// A wave is exact if no group with an active coin touches the rim: the cells that may have a
// neighbour which the window does not hold. Coins that fall in from above are not fetched. Their
// cells are unknown, and the rim comes down with them.
template <class Frame>
struct Window {
  using P = typename Frame::P;
  using Vector = typename Frame::Vector;

  // Sets `tall` for coins that were just copied: a stack that fills the window may go on above it.
  void FindTallStacks(const Frame& frame) {
    frame.Each([&](int i) { tall[i] = -(coins[i].Occupied() >> (P::kRows - 1)); });
  }

  // Plays until the round ends, or up to `waves`, but stops before a wave that touches the rim. The
  // active coins have then grown to as much of their groups as the window holds.
  Advance PlayWaves(const Frame& frame, int waves = kMaxCoins) {
    Vector64 counts{};
    for (; waves > 0; --waves) {
      const Links links(frame, coins);
      links.Flood(active);
      if (Any(frame, RimTouched(frame))) break;
      const P cleared = links.LargeEnough(coins, active);
      if (!Any(frame, cleared)) return {SumOf(counts), true};
      frame.Each([&](int i) { counts += CountBits(Vector64(cleared[i])); });
      Clear(frame, links, cleared);
    }
    return {SumOf(counts), false};
  }

  // Returns some cells at each place where an active coin is on the rim.
  P RimTouched(const Frame& frame) const {
    return Build(frame, [&](int i) {
      const Vector unknown = tall[i] & ~coins[i].Occupied();
      return (active[i] & (open_sides[i] | (tall[i] & ~(coins[i].Occupied() >> 1)))) |
             (Beside(frame, active, i) & unknown);
    });
  }

  // Plays the rest of a wave: whole groups are cleared and merge, their neighbours wake, and coins
  // fall.
  void Clear(const Frame& frame, const Links<Frame>& links, const P& cleared) {
    P merged =
        Build(frame, [&](int i) { return cleared[i] & ~coins[i].Holding(CodeOf(Coin::kF)); });
    links.KeepLeastCells(merged);
    frame.Each([&](int i) {
      Coins<Vector> here = coins[i].Cleared(cleared[i], merged[i]);
      active[i] = Around(frame, cleared, i) & here.Ordinary();
      if constexpr (!Frame::kInRegisters) Fall(here, active[i]);
      coins.Set(i, here);
    });
    if constexpr (Frame::kInRegisters) Fall(coins, active);
  }

  Coins<P> coins;  // The memo relies on the order of these members.
  P active;
  P open_sides;  // See OpenSides().
  P tall;        // This is all ones in the stacks that may go on above the window.
};

// Returns the same window, in the frame where its waves cost least.
template <class P>
Window<Interleaved<P>> Interleave(const Coins<P>& coins, const P& active, const P& open_sides) {
  Window<Interleaved<P>> window{coins.Map(Interleaved<P>::FromFlat),
                                Interleaved<P>::FromFlat(active),
                                Interleaved<P>::FromFlat(open_sides),
                                {}};
  window.FindTallStacks({});
  return window;
}

}  // namespace saintly::engine::SAINTLY_ISA
