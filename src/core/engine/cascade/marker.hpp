#pragma once

#include "engine/cascade/group_search.hpp"
#include "engine/wave/groups.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Marker plays the first half of a wave of any size, on a board with no gaps. A removable group's
// cells are marked in the cleared layer, and only the least of them is left in the active layer. No
// coin changes, so tiles can be marked in any order. Each call returns the score of its marks.
class Marker {
 public:
  [[gnu::noinline]] SAINTLY_HOT int MarkGroups(BitBoard& bits, const Region& active) {
    int score = 0;
    for (const Box& box : active.Boxes()) {
      for (int tile = box.bottom >> 6; tile <= box.top >> 6; ++tile) {
        if (box.right - box.left + 2 < Narrow::kStacks) {
          const int first = bits.FirstStackAround((box.left + box.right) / 2, Narrow::kStacks);
          score += MarkTile<Narrow>(bits, tile, first);
        } else {
          box.Cover<TallPlane>(bits.Width(),
                               [&](int first) { score += MarkTile<TallPlane>(bits, tile, first); });
        }
      }
    }
    return score;
  }

  // Marks each swept coin as a group of one, which merges only after X.
  SAINTLY_HOT int MarkSweep(BitBoard& bits, int code, bool refill) {
    Vector64 counts{};
    int tiles = 0;
    for (int stack = 0; stack < bits.Width(); stack += TallPlane::kLanes) {
      for (int tile = 0; Any(bits.Get<Vector64>(tile, stack).Occupied()); ++tile) {
        const Vector64 swept = bits.Get<Vector64>(tile, stack).Holding(code);
        Store(bits.At(kClearedLayer, tile, stack), swept);
        Store(bits.At(kActiveLayer, tile, stack), refill ? swept : Vector64{});
        counts += CountBits(swept);
        tiles = std::max(tiles, tile + 1);
      }
    }
    marked.Add({0, tiles * 64 - 1, 0, bits.Width() - 1});
    return SumOf(counts);
  }

  Region marked;  // This holds the marked cells and the cells next to them.

 private:
  using Narrow = Plane<U64, 8>;

  // Groups that leave the plane go to the search. What it leaves unmarked is whole, or too small
  // even when whole, so the vector kernel can judge it.
  template <class P>
  int MarkTile(BitBoard& bits, int tile, int first) {
    U64* const active = bits.At(kActiveLayer, tile, first);
    U64* const cleared = bits.At(kClearedLayer, tile, first);
    P groups = P::Read(active) & ~P::Read(cleared);
    if (!Any(groups)) return 0;
    int score = 0;
    const Flat<P> frame{{0, first}};
    const std::ptrdiff_t layer = bits.LayerStep();
    const U64* const words = bits.At(0, tile, first);
    // The planes are read a vector at a time: GCC copies a whole plane in halves of vectors, which
    // stalls each load.
    const Coins<P> coins{P::Read(words), P::Read(words + layer), P::Read(words + 2 * layer)};
    const Links links(frame, coins);
    links.Flood(groups);
    const P sides = OpenSides(frame, bits.Width());
    if (Any(groups & (sides | P::Fill(P::kTopRow | 1)))) {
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
          score +=
              search_.MarkGroup(bits, {tile * 64 + std::countr_zero(cells), first + lane}, marked);
        }
      });
    }
    const P earlier = P::Read(cleared);
    P removable = links.LargeEnough(coins, groups & ~earlier);
    (earlier | removable).Write(cleared);
    if (Any(removable)) {
      Vector64 counts{};
      frame.Each([&](int i) { counts += CountBits(removable[i]); });
      score += SumOf(counts);
      marked.AddWithNeighbours(Box::Of({tile * 64, first}, removable));
      links.KeepLeastCells(removable);
    }
    ((P::Read(active) & earlier) | removable).Write(active);
    return score;
  }

  GroupSearch search_;
};

}  // namespace saintly::engine::SAINTLY_ISA
