#pragma once

#include "engine/box.hpp"
#include "engine/fall.hpp"
#include "engine/stacks.hpp"

// The second half of a wave of any size: it carries out what Marker marked.
namespace saintly::engine::SAINTLY_ISA {

using Strip = Vector64;
inline constexpr int kStripStacks = kLanesOf<Strip>;

// Each word's coins have fallen within it. Moves them down onto those of the word below.
inline void JoinTiles(Stacks& stacks, int stack, int from) {
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  const std::ptrdiff_t up = stacks.bits.TileStep();
  U64* const bottom = stacks.bits.At(0, 0, stack);
  const U64* const end = bottom + (stacks.Height(stack) + 63) / 64 * up;
  int row = from * 64;
  for (U64* in = bottom + from * up; in < end; in += up) {
    const std::array<U64, 4> words = {in[0], in[layer], in[2 * layer], in[kActiveLayer * layer]};
    const U64 occupied = words[0] | words[1] | words[2];
    if (occupied == 0) continue;
    U64* const out = bottom + (row >> 6) * up;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      in[i * layer] = 0;
      out[i * layer] |= words[i] << (row & 63);
      out[i * layer + up] |= words[i] >> 1 >> (~row & 63);
    }
    row += 64 - std::countl_zero(occupied);
  }
  stacks.Save(stack, from * 64, row).height = row;
}

// Returns the number of coins cleared.
SAINTLY_HOT inline int SettleStrip(Stacks& stacks, int first, int low, int high) {
  BitBoard& bits = stacks.bits;
  std::array<int, kStripStacks> lowest{};
  U32 changed = 0;
  Strip counts{};
  const std::ptrdiff_t layer = bits.LayerStep();
  const std::ptrdiff_t up = bits.TileStep();
  U64* words = bits.At(0, low, first);
  for (int tile = low; tile <= high; ++tile, words += up) {
    const U64* const marks = words + kClearedLayer * layer;
    U64* const actives = words + kActiveLayer * layer;
    const auto cleared = Load<Strip>(marks);
    const Strip around = cleared << 1 | cleared >> 1 | Load<Strip>(marks - 1) |
                         Load<Strip>(marks + 1) | Load<Strip>(marks - up) >> 63 |
                         Load<Strip>(marks + up) << 63;
    if (!Any(around | cleared)) {
      Store(actives, Strip{});
      continue;
    }
    const Coins<Strip> before = Coins<Strip>::Read(words, layer);
    Coins<Strip> coins = before.Cleared(cleared, cleared & Load<Strip>(actives));
    Strip active = around & coins.Ordinary();
    if (Any(cleared)) {
      ForBits(StacksOf(cleared) & ~changed, [&](int lane) {
        stacks.Save(first + lane, tile * 64, stacks.Height(first + lane));
        lowest[lane] = tile;
        changed |= 1U << lane;
      });
      counts += CountBits(cleared & before.Occupied());
      Fall(coins, active);
      coins.Write(words, layer);
    }
    Store(actives, active);
  }
  ForBits(changed, [&](int lane) { JoinTiles(stacks, first + lane, lowest[lane]); });
  return SumOf(counts);
}

// Clears the marked coins, which score, activates their neighbours and lets coins fall. `box` holds
// all marks and active coins. Returns the box of the coins that are active then.
inline Box Settle(Stacks& stacks, const Box& box, Score& score) {
  const int low = std::max(0, box.bottom - 1) >> 6;
  const int high = (box.top + 1) >> 6;
  const int first = std::max(0, box.left - 1) / kStripStacks * kStripStacks;
  const int last = std::min(box.right + 1, stacks.Width() - 1);
  for (int stack = first; stack <= last; stack += kStripStacks) {
    score += SettleStrip(stacks, stack, low, high);
  }
  Box active;
  for (int stack = first; stack <= last; stack += kStripStacks) {
    const std::ptrdiff_t layer = stacks.bits.LayerStep();
    U64* words = stacks.bits.At(kActiveLayer, low, stack);
    for (int tile = low; tile <= high; ++tile, words += kLayers * layer) {
      Store(words + (kClearedLayer - kActiveLayer) * layer, Strip{});
      active.Add({tile * 64, stack}, Load<Strip>(words));
    }
  }
  return active;
}

}  // namespace saintly::engine::SAINTLY_ISA
