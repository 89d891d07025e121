#pragma once

#include "engine/group_search.hpp"
#include "engine/groups.hpp"
#include "engine/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// The first half of a wave of any size, on a board with no gaps. A removable group's cells are
// marked in the cleared layer, and of those only the least is left in the active layer. No coin
// changes, so tiles can be marked in any order. Each call gives a box that holds its marks.
class Marker {
 public:
  // The box holds `active` too.
  Box MarkGroups(BitBoard& bits, const Box& active) {
    Box marked = active;
    for (int tile = active.bottom >> 6; tile <= active.top >> 6; ++tile) {
      for (int stack = active.left; stack <= active.right; stack += P::kStacks) {
        MarkTile(bits, tile, std::max(0, std::min(stack, bits.Width() - P::kStacks)), marked);
      }
    }
    return marked;
  }

  // Each swept coin is as a group of one, which merges only after X.
  static Box MarkSweep(Stacks& stacks, int code, bool refill) {
    Box marked;
    for (int stack = 0; stack < stacks.Width(); ++stack) {
      for (int tile = 0; tile * 64 < stacks.Height(stack); ++tile) {
        const U64 swept = stacks.bits.Get(tile, stack).Holding(code);
        if (swept == 0) continue;
        *stacks.bits.At(kClearedLayer, tile, stack) = swept;
        *stacks.bits.At(kActiveLayer, tile, stack) = refill ? swept : 0;
        marked.Add(tile * 64, swept, stack, stack);
      }
    }
    return marked;
  }

 private:
  using P = TallPlane;

  // Groups that leave the tile go to the search. What it leaves unmarked is whole, or too small
  // even when whole, so the vector kernel can judge it.
  SAINTLY_HOT void MarkTile(BitBoard& bits, int tile, int first, Box& marked) {
    U64* const active = bits.At(kActiveLayer, tile, first);
    U64* const cleared = bits.At(kClearedLayer, tile, first);
    const P seeds = P::Load(active) & ~P::Load(cleared);
    if (!seeds.Any()) return;
    const Coins<P> coins = bits.Get<P>(tile, first);
    const auto over = bits.Get<P>(tile + 1, first).Map([](const P& p) { return p << 63; });
    const auto under = bits.Get<P>(tile - 1, first).Map([](const P& p) { return p >> 63; });
    const P exits = (P::Fill(P::kTopRow) & ~coins.Differs(over)) |
                    (P::Fill(1) & ~coins.Differs(under)) | bits.OpenSides<P>({0, first});
    const Links<P> links = Links<P>::Of(coins);
    const P groups = links.Flood(seeds);
    const auto leaving = (groups & exits).Words();
    ForBits((groups & exits).Stacks(), [&](int lane) {
      for (U64 cells = leaving[lane]; (cells &= ~cleared[lane]) != 0; cells &= cells - 1) {
        search_.Mark(bits, {tile * 64 + std::countr_zero(cells), first + lane}, marked);
      }
    });
    const P earlier = P::Load(cleared);
    const P removable = LargeEnough(coins, links, groups & ~earlier);
    ((P::Load(active) & earlier) | LeastCells(links, removable)).Store(active);
    (earlier | removable).Store(cleared);
    marked.Add({tile * 64, first}, removable);
  }

  GroupSearch search_;
};

}  // namespace saintly::engine::SAINTLY_ISA
