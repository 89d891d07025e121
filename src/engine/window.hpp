#pragma once

#include "engine/groups.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Closes every gap, by one row a pass. `filled` has the cells that are not gaps, and whatever is in
// its top row stays there too, standing for the coins above the plane.
template <class P>
SAINTLY_INLINE void Fall(Coins<P>& coins, P& active, P& filled, const P& top) {
  for (;;) {
    const P loose = filled & (filled + P::Fill(1));
    if (!loose.Any()) return;
    const auto drop = [&](const P& bits) { return (bits & ~loose) | (bits & loose).Down(); };
    coins = coins.Map(drop);
    active = drop(active);
    filled = drop(filled) | top;
  }
}

// A rectangle of the board, in registers, on which a cascade runs.
//
// A wave is exact if no group with an active coin touches the rim: the cells that may have a
// neighbour which the window does not hold. Coins that fall in from above are not fetched. Their
// cells are unknown, and the rim comes down with them.
template <class P>
struct Window {
  // Plays waves and adds what they score. Returns true if the round has ended, or false before a
  // wave that would touch the rim.
  SAINTLY_INLINE bool Cascade(Score& score) {
    const P top = coins.Occupied() & P::Fill(P::kTopRow);
    P unknown = top;  // With the last known coin under them.
    for (;;) {
      const Links<P> links = Links<P>::Of(coins);
      const P groups = links.Flood(active);
      if ((groups & (open_sides | unknown | unknown.Beside())).Any()) return false;
      const P cleared = LargeEnough(coins, links, groups);
      if (!cleared.Any()) return true;
      score += cleared.Count();
      coins = coins.Cleared(cleared, LeastCells(links, cleared & ~coins.Holding(CodeOf(Coin::kF))));
      active = cleared.Around() & coins.Ordinary();
      P filled = coins.Occupied() | unknown;
      Fall(coins, active, filled, top);
      unknown = filled & ~coins.Occupied().Down() & (P{} - top.Down(P::kRows - 1));
    }
  }

  Coins<P> coins;
  P active;
  P open_sides;  // The bottom row and the outer stacks, where the board goes on past them.
};

}  // namespace saintly::engine::SAINTLY_ISA
