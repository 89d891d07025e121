#pragma once

#include "engine/fall.hpp"
#include "engine/groups.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A rectangle of the board, in registers, on which a cascade runs.
//
// A wave is exact if no group with an active coin touches the rim: the cells that may have a
// neighbour which the window does not hold. Coins that fall in from above are not fetched. Their
// cells are unknown, and the rim comes down with them.
template <class P>
struct Window {
  // Plays waves and adds what they score. Returns true if the round has ended, or false before a
  // wave that would touch the rim. If the active coins are a pile, `pile_size` is its merge size:
  // the first wave then has one group, and only needs to count it.
  bool Cascade(Score& score, int pile_size = 0) {
    const P top = coins.Occupied() & P::Fill(P::kTopRow);
    const P tall = P{} - (top >> (P::kRows - 1));
    P unknown = top;  // With the last known coin under them.
    for (;;) {
      const Links<P> links = Links<P>::Of(coins);
      const P groups = links.Flood(active);
      if ((groups & (open_sides | unknown | unknown.Beside())).Any()) return false;
      const P cleared = pile_size > 0 ? groups : LargeEnough(coins, links, groups);
      if (!cleared.Any()) return true;
      const int count = cleared.Count();
      if (count < pile_size) return true;
      pile_size = 0;
      score += count;
      coins = coins.Cleared(cleared, LeastCells(links, cleared & ~coins.Holding(CodeOf(Coin::kF))));
      active = cleared.Around() & coins.Ordinary();
      Fall(coins, active);
      unknown = tall & ~coins.Occupied().Down();
    }
  }

  Coins<P> coins;
  P active;
  P open_sides;  // The bottom row and the outer stacks, where the board goes on past them.
};

}  // namespace saintly::engine::SAINTLY_ISA
