#pragma once

#include "engine/box.hpp"
#include "engine/fall.hpp"
#include "engine/stacks.hpp"

// The second half of a wave of any size: it carries out what Marker marked.
namespace saintly::engine::SAINTLY_ISA {

using Strip = Vector64;
inline constexpr int kStripStacks = kLanesOf<Strip>;

// Each word's coins have fallen within it. Moves them down onto those of the word below.
[[gnu::noinline]] SAINTLY_HOT inline void JoinTiles(Stacks& stacks, int stack, int from) {
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  const std::ptrdiff_t up = kLayers * layer;
  U64* const end = stacks.bits.At(0, (stacks.Height(stack) + 63) >> 6, stack);
  const auto count = [&](const U64* at) {
    return 64 - std::countl_zero(at[0] | at[layer] | at[2 * layer]);
  };
  U64* out = stacks.bits.At(0, from, stack);
  int height = 64 * from;
  for (; out < end && count(out) == 64; out += up) height += 64;
  height += count(out);
  for (const U64* in = out + up; in < end; in += up) {
    const int more = count(in);
    if (more == 0) continue;
    const int filled = height & 63;
#pragma GCC unroll 4
    for (int i = 0; i <= kActiveLayer; ++i) {
      const U64 word = in[i * layer];
      out[i * layer] |= word << filled;
      out[i * layer + up] = word >> 1 >> (63 - filled);
    }
    height += more;
    out += ((filled + more) >> 6) * up;
  }
  while ((out += up) < end) out[0] = out[layer] = out[2 * layer] = out[kActiveLayer * layer] = 0;
  stacks.Save(stack, from * 64, height).height = height;
}

// Returns the number of coins cleared.
[[gnu::noinline]] SAINTLY_HOT inline int SettleStrip(Stacks& stacks, int first, int low, int high) {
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
[[gnu::noinline]] SAINTLY_HOT inline Box Settle(Stacks& stacks, const Box& box, Score& score) {
  const int low = std::max(0, box.bottom - 1) >> 6;
  const int high = (box.top + 1) >> 6;
  const int first = std::max(0, box.left - 1) / kStripStacks * kStripStacks;
  const int last = std::min(box.right + 1, stacks.Width() - 1);
  for (int stack = first; stack <= last; stack += kStripStacks) {
    score += SettleStrip(stacks, stack, low, high);
  }
  Box active;
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  const std::ptrdiff_t up = stacks.bits.TileStep();
  for (int stack = first; stack <= last; stack += kStripStacks) {
    U64* const words = stacks.bits.At(kActiveLayer, 0, stack);
    const auto at = [&](int tile) { return Load<Strip>(words + tile * up); };
    Strip all{};
    for (int tile = low; tile <= high; ++tile) {
      Store(words + tile * up + (kClearedLayer - kActiveLayer) * layer, Strip{});
      all |= at(tile);
    }
    if (!Any(all)) continue;
    int bottom = low;
    int top = high;
    while (!Any(at(bottom))) ++bottom;
    while (!Any(at(top))) --top;
    const U32 lanes = StacksOf(all);
    for (const int tile : {bottom, top}) {
      active.Add(tile * 64, RowsOf(at(tile)), stack + std::countr_zero(lanes),
                 stack + 31 - std::countl_zero(lanes));
    }
  }
  return active;
}

}  // namespace saintly::engine::SAINTLY_ISA
