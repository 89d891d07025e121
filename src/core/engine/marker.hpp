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
  [[gnu::noinline]] SAINTLY_HOT Box MarkGroups(BitBoard& bits, const Box& active) {
    Box marked = active;
    for (int tile = active.bottom >> 6; tile <= active.top >> 6; ++tile) {
      for (int stack = active.left; stack <= active.right; stack += P::kStacks) {
        const int first = std::max(0, std::min(stack, bits.Width() - P::kStacks));
        if (Any(Seeds(bits, tile, first))) MarkTile(bits, tile, first, marked);
      }
    }
    return marked;
  }

  // Each swept coin is as a group of one, which merges only after X.
  SAINTLY_HOT static Box MarkSweep(BitBoard& bits, int code, bool refill) {
    Box marked{0, -1, 0, bits.Width() - 1};
    for (int stack = 0; stack < bits.Width(); stack += P::kLanes) {
      for (int tile = 0; Any(bits.Get<Vector64>(tile, stack).Occupied()); ++tile) {
        const Vector64 swept = bits.Get<Vector64>(tile, stack).Holding(code);
        Store(bits.At(kClearedLayer, tile, stack), swept);
        Store(bits.At(kActiveLayer, tile, stack), refill ? swept : Vector64{});
        marked.top = std::max(marked.top, tile * 64 + 63);
      }
    }
    return marked;
  }

 private:
  using P = TallPlane;

  static P Seeds(const BitBoard& bits, int tile, int first) {
    return P::Read(bits.At(kActiveLayer, tile, first)) &
           ~P::Read(bits.At(kClearedLayer, tile, first));
  }

  // Groups that leave the tile go to the search. What it leaves unmarked is whole, or too small
  // even when whole, so the vector kernel can judge it.
  [[gnu::noinline]] SAINTLY_HOT void MarkTile(BitBoard& bits, int tile, int first, Box& marked) {
    U64* const active = bits.At(kActiveLayer, tile, first);
    U64* const cleared = bits.At(kClearedLayer, tile, first);
    P groups = Seeds(bits, tile, first);
    const Flat<P> frame{{0, first}};
    const std::ptrdiff_t layer = bits.LayerStep();
    const U64* const words = bits.At(0, tile, first);
    const Coins<P> coins = Coins<P>::Read(words, layer);
    const Links links(frame, coins);
    links.Flood(groups);
    const P sides = OpenSides(frame, bits.Width());
    const P exits = P::From([&](int i) {
      const auto at = [&](int up) {
        return Coins<Vector64>::Read(words + up * kLayers * layer + i * P::kLanes, layer);
      };
      const auto top = [&](Vector64 word) { return word >> 63; };
      return sides[i] | ~at(0).Map(top).Differs(at(1)) << 63 |
             (~at(-1).Map(top).Differs(at(0)) & 1);
    });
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
