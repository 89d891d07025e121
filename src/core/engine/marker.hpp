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
    P groups = P::Read(active) & ~P::Read(cleared);
    if (!Any(groups)) return;
    const Flat<P> frame{{0, first}};
    Coins<P> coins;
    P exits = OpenSides(frame, bits.Width());
    Flat<P>::Each([&](int i) {
      const int stack = frame.Corner(i).stack;
      const Coins<Vector64> here = bits.Get<Vector64>(tile, stack);
      const auto over =
          bits.Get<Vector64>(tile + 1, stack).Map([&](Vector64 v) { return v << 63; });
      const auto under =
          bits.Get<Vector64>(tile - 1, stack).Map([&](Vector64 v) { return v >> 63; });
      coins.Set(i, here);
      exits[i] |= (~here.Differs(over) & P::kTopRow) | (~here.Differs(under) & 1);
    });
    const Links links(frame, coins);
    links.Flood(groups);
    const auto leaving = (groups & exits).Words();
    ForBits(StacksOf(groups & exits), [&](int lane) {
      for (U64 cells = leaving[lane]; (cells &= ~cleared[lane]) != 0; cells &= cells - 1) {
        search_.Mark(bits, {tile * 64 + std::countr_zero(cells), first + lane}, marked);
      }
    });
    const P earlier = P::Read(cleared);
    P removable = links.LargeEnough(coins, groups & ~earlier);
    (earlier | removable).Write(cleared);
    marked.Add({tile * 64, first}, removable);
    links.KeepLeastCells(removable);
    ((P::Read(active) & earlier) | removable).Write(active);
  }

  GroupSearch search_;
};

}  // namespace saintly::engine::SAINTLY_ISA
