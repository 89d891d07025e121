#pragma once

#include "engine/group_search.hpp"
#include "engine/stacks.hpp"
#include "engine/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A wave of any size, on the board itself, which must have no gaps.
//
// First it marks: a removable group's cells go into the cleared layer, and of those only the least
// stays in the active layer. No coin changes meanwhile, so tiles can be marked in any order. Then
// Settle() carries the marks out.
class BoardWave {
 public:
  // Returns the box of the marks, which is empty if the round has ended.
  Box Mark(BitBoard& bits, const Box& active) {
    Box marked;
    for (int tile = active.bottom >> 6; tile <= active.top >> 6; ++tile) {
      for (int stack = active.left; stack <= active.right;) {
        const int first = std::max(0, std::min(stack, bits.Width() - TallPlane::kStacks));
        if (bits.Width() <= Strip::kStacks * 2) {
          MarkTile<Plane<U64, 8>>(bits, tile, 0, marked);
        } else {
          MarkTile<TallPlane>(bits, tile, first, marked);
        }
        stack = first + TallPlane::kStacks;
      }
    }
    return marked;
  }

  // Marks every coin of a type, for a special move.
  static Box MarkSweep(Stacks& stacks, int code, bool refill) {
    Box marked;
    for (int stack = 0; stack < stacks.Width(); ++stack) {
      for (int tile = 0; tile * 64 < stacks.Height(stack); ++tile) {
        const U64 swept = stacks.bits.Get(tile, stack).Holding(code);
        if (swept == 0) continue;
        *stacks.bits.At(BitBoard::kCleared, tile, stack) |= swept;
        *stacks.bits.At(BitBoard::kActive, tile, stack) = refill ? swept : 0;
        marked.Add(tile * 64, swept, stack, stack);
      }
    }
    return marked;
  }

  // Clears the marked coins, which score, activates their neighbours and lets coins fall. `box`
  // holds all marks and active coins. Returns the box of those now active.
  static Box Settle(Stacks& stacks, const Box& box, Score& score) {
    const int low = std::max(0, box.bottom - 1) >> 6;
    const int high = (box.top + 1) >> 6;
    const int first = std::max(0, box.left - 1) / Strip::kStacks * Strip::kStacks;
    const int last = std::min(box.right + 1, stacks.Width() - 1);
    for (int stack = first; stack <= last; stack += Strip::kStacks) {
      score += SettleStrip(stacks, stack, low, high);
    }
    Box active;
    for (int stack = first; stack <= last; stack += Strip::kStacks) {
      for (int tile = low; tile <= high; ++tile) {
        Strip{}.Store(stacks.bits.At(BitBoard::kCleared, tile, stack));
        active.Add({tile * 64, stack}, Strip::Load(stacks.bits.At(BitBoard::kActive, tile, stack)));
      }
    }
    return active;
  }

 private:
  using Strip = Plane<U64, 4>;

  // Groups within the tile go through the vector kernel, and the rest to the search.
  template <class P>
  void MarkTile(BitBoard& bits, int tile, int first, Box& marked) {
    U64* const active = bits.At(BitBoard::kActive, tile, first);
    U64* const cleared = bits.At(BitBoard::kCleared, tile, first);
    const P seeds = P::Load(active) & ~P::Load(cleared);
    if (!seeds.Any()) return;
    const Coins<P> coins = bits.Get<P>(tile, first);
    const auto over = bits.Get<P>(tile + 1, first).Map([](const P& p) { return p.Up(63); });
    const auto under = bits.Get<P>(tile - 1, first).Map([](const P& p) { return p.Down(63); });
    const P crossing = (P::Fill(P::kTopRow) & ~coins.Differs(over)) |
                       (P::Fill(1) & ~coins.Differs(under)) | bits.OpenStacks<P>(first);
    const Links<P> links = Links<P>::Of(coins);
    P groups = links.Flood(seeds);
    const P leaving = groups & crossing;
    const auto words = leaving.Words();
    for (U32 lanes = leaving.Stacks(); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      for (U64 cells = words[lane]; (cells &= ~cleared[lane]) != 0; cells &= cells - 1) {
        search_.Mark(bits, tile, first + lane, cells & -cells, marked);
      }
    }
    groups = LargeEnough(coins, links, groups & ~P::Load(cleared));
    const P all = P::Load(cleared) | groups;
    ((P::Load(active) & P::Load(cleared)) | LeastCells(links, groups)).Store(active);
    all.Store(cleared);
    marked.Add({tile * 64, first}, groups);
  }

  static int SettleStrip(Stacks& stacks, int first, int low, int high) {
    BitBoard& bits = stacks.bits;
    std::array<int, Strip::kStacks> lowest{};
    U32 changed = 0;
    int score = 0;
    for (int tile = low; tile <= high; ++tile) {
      const U64* const marks = bits.At(BitBoard::kCleared, tile, first);
      U64* const active_words = bits.At(BitBoard::kActive, tile, first);
      const Strip cleared = Strip::Load(marks);
      const Strip around = cleared.Up() | cleared.Down() | Strip::Load(marks - 1) |
                           Strip::Load(marks + 1) | Strip::Load(marks - bits.TileStep()).Down(63) |
                           Strip::Load(marks + bits.TileStep()).Up(63);
      Coins<Strip> coins = bits.Get<Strip>(tile, first);
      if (!cleared.Any()) {
        (around & coins.Ordinary()).Store(active_words);
        continue;
      }
      for (U32 lanes = cleared.Stacks() & ~changed; lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        stacks.Save(first + lane, tile * 64, stacks.Height(first + lane));
        lowest[lane] = tile;
        changed |= 1U << lane;
      }
      score += (cleared & coins.Occupied()).Count();
      coins = coins.Cleared(cleared, cleared & Strip::Load(active_words));
      Strip active = around & coins.Ordinary();
      Strip filled = coins.Occupied();
      Fall(coins, active, filled, Strip{});
      bits.Set(tile, first, coins);
      active.Store(active_words);
    }
    for (; changed != 0; changed &= changed - 1) {
      const int lane = std::countr_zero(changed);
      JoinTiles(stacks, first + lane, lowest[lane]);
    }
    return score;
  }

  // Each word's coins have fallen within it. Moves them down onto those of the word below.
  static void JoinTiles(Stacks& stacks, int stack, int from) {
    BitBoard& bits = stacks.bits;
    int& height = stacks.Save(stack, from * 64, from * 64).height;
    const std::ptrdiff_t step = bits.TileStep();
    const std::ptrdiff_t stride = step / 5;
    U64* const base = bits.At(0, 0, stack);
    const U64* const end = base + (height + 63) / 64 * step;
    int row = from * 64;
    for (U64* in = base + from * step; in < end; in += step) {
      const std::array<U64, 4> words = {in[0], in[stride], in[2 * stride], in[3 * stride]};
      const U64 occupied = words[0] | words[1] | words[2];
      if (occupied == 0) continue;
      U64* const out = base + (row >> 6) * step;
      const int shift = row & 63;
#pragma GCC unroll 4
      for (int layer = 0; layer < 4; ++layer) {
        in[layer * stride] = 0;
        out[layer * stride] |= words[layer] << shift;
        out[layer * stride + step] |= words[layer] >> 1 >> (63 - shift);
      }
      row += 64 - std::countl_zero(occupied);
    }
    height = row;
  }

  GroupSearch search_;
};

}  // namespace saintly::engine::SAINTLY_ISA
