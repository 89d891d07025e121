#pragma once

#include "engine/board/box.hpp"
#include "engine/board/stacks.hpp"
#include "engine/wave/fall.hpp"

// This file plays the second half of a wave of any size: it carries out what Marker marked. Coins
// first fall within their word. Each word then fills the one under it with its lowest coins:
//
//     before:  a b . .   c d e f   g . h i   j k l m
//     after:   a b c d   e f g h   i j k l   m . . .
namespace saintly::engine::SAINTLY_ISA {

// Fills each word of one stack from the words over it, from the tile `from` up.
[[gnu::noinline]] SAINTLY_HOT inline void JoinWords(Stacks& stacks, int stack, int from) {
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  const std::ptrdiff_t up = kLayers * layer;
  U64* const end = stacks.bits.At(0, (stacks.Height(stack) + 63) >> 6, stack);
  const auto count = [&](const U64* at) {
    return 64 - std::countl_zero(at[0] | at[layer] | at[2 * layer]);
  };
  U64* out = stacks.bits.At(0, from, stack);
  while (out < end && count(out) == 64) out += up;
  int filled = count(out);
  for (const U64* in = out + up; in < end; in += up) {
    const int more = count(in);
    if (more == 0) continue;
#pragma GCC unroll 4
    for (int i = 0; i <= kActiveLayer; ++i) {
      const U64 word = in[i * layer];
      out[i * layer] |= word << filled;
      out[i * layer + up] = word >> 1 >> (63 - filled);
    }
    out += ((filled + more) >> 6) * up;
    filled = (filled + more) & 63;
  }
  while ((out += up) < end) out[0] = out[layer] = out[2 * layer] = out[kActiveLayer * layer] = 0;
}

// Does as JoinWords() does for a vector of stacks that each fall under 64 rows, in the tiles
// [from, to).
inline void Slide(U64* from, const U64* to, std::ptrdiff_t layer, Vector64 rows) {
  U64* words = from - kLayers * layer;
  auto kept = Coins<Vector64>::Read(words, layer);
  for (U64* over = from; over < to; words = over, over += kLayers * layer) {
    const auto coins = Coins<Vector64>::Read(over, layer);
    (kept | coins.Map([&](Vector64 bits) { return bits << 1 << (63 - rows); })).Write(words, layer);
    kept = coins.Map([&](Vector64 bits) { return bits >> rows; });
  }
  kept.Write(words, layer);
}

[[gnu::noinline]] SAINTLY_HOT inline void SaveFrom(Stacks& stacks, int first, U32 lanes, int tile) {
  ForBits(lanes,
          [&](int lane) { stacks.Save(first + lane, tile * 64, stacks.Height(first + lane)); });
}

// Settles the vector of stacks from `first` on. No active coin falls more tiles than it returns.
[[gnu::noinline]] SAINTLY_HOT inline int SettleStrip(Stacks& stacks, const Region& marked,
                                                     int first) {
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  const std::ptrdiff_t up = kLayers * layer;
  U64* const floor = stacks.bits.At(0, 0, first);
  U64* unmoved = nullptr;  // While the stacks can slide together, this is the next tile to slide.
  Vector64 lost{};
  Vector64 left_its_tile{};
  U32 saved = 0;
  const auto settle = [&](int tile, U64* words) {
    U64* const actives = words + kActiveLayer * layer;
    const U64* const marks = words + kClearedLayer * layer;
    const auto cleared = Load<Vector64>(marks);
    const U32 clearing = StacksOf(cleared);
    if ((clearing & ~saved) != 0) SaveFrom(stacks, first, clearing & ~saved, tile);
    saved |= clearing;
    const Vector64 around = cleared << 1 | cleared >> 1 | Load<Vector64>(marks - 1) |
                            Load<Vector64>(marks + 1) | Load<Vector64>(marks - up) >> 63 |
                            Load<Vector64>(marks + up) << 63;
    if (!Any(around | cleared)) return;
    const Coins<Vector64> before = Coins<Vector64>::Read(words, layer);
    Coins<Vector64> coins = before.Cleared(cleared, Load<Vector64>(actives));
    Vector64 active = around & coins.Ordinary();
    const Vector64 rows = lost;
    if (clearing != 0) {
      const Vector64 gaps = CountBits(before.Occupied() ^ coins.Occupied());
      lost += gaps;
      // FallByRows() is cheaper for under 8 gaps.
      Any(gaps >> 3) ? Fall(coins, active) : FallByRows(coins, active);
      coins.Write(words, layer);
    }
    if (unmoved) {
      Slide(unmoved, words + up, layer, rows);
      const Vector64 given = active << 1 << (63 - rows);
      Store(actives - up, Load<Vector64>(actives - up) | given);
      left_its_tile |= given;
      active >>= rows;
    }
    Store(actives, active);
    unmoved = Any(lost >> 6) || !Any(lost) ? nullptr : words + up;
  };
  for (const Box& box : marked.Boxes()) {
    if (box.right < first || box.left >= first + kLanesOf<Vector64>) continue;
    U64* words = floor + (box.bottom >> 6) * up;
    for (int tile = box.bottom >> 6, top = box.top >> 6; tile <= top; ++tile, words += up)
      settle(tile, words);
  }
  int tallest = 0;
  ForBits(StacksOf(lost), [&](int lane) {
    if (!unmoved) JoinWords(stacks, first + lane, marked.Bounds().bottom >> 6);
    tallest = std::max(tallest, stacks.Height(first + lane));
    stacks.Shorten(first + lane, static_cast<int>(lost[lane]));
  });
  if (!unmoved) return static_cast<int>(RowsOf(lost) + 63) >> 6;
  Slide(unmoved, floor + ((tallest + 63) >> 6) * up, layer, lost);
  return Any(left_its_tile) ? 1 : 0;
}

// Clears the marked coins, activates their neighbours and lets coins fall. `marked` holds them and
// their neighbours. Sets `active` to hold the coins that are active then.
[[gnu::noinline]] SAINTLY_HOT inline void Settle(Stacks& stacks, const Region& marked,
                                                 Region& active) {
  constexpr int kStrip = kLanesOf<Vector64>;
  const Box bounds = marked.Bounds();
  const int width = stacks.Width();
  const int last = std::min(bounds.right, width - 1);
  int fall = 0;
  for (int first = bounds.left & -kStrip; first <= last; first += kStrip) {
    fall = std::max(fall, SettleStrip(stacks, marked, first));
  }
  active.Clear();
  const std::ptrdiff_t layer = stacks.bits.LayerStep();
  U64* const floor = stacks.bits.At(0, 0, 0);
  int tile = 0;
  for (const Box& box : marked.Boxes()) {
    for (tile = std::max(tile, (box.bottom >> 6) - fall); tile <= box.top >> 6; ++tile) {
      U64* const words = floor + tile * kLayers * layer;
      bounds.Cover<TallPlane>(width, [&](int first) {
        TallPlane::Fill(0).Write(words + kClearedLayer * layer + first);
        if (fall > 1) return;
        const TallPlane cells = TallPlane::Read(words + kActiveLayer * layer + first);
        if (Any(cells)) active.Add(Box::Of({tile * 64, first}, cells));
      });
    }
  }
  // After so great a fall the active coins may be anywhere, and it is cheaper not to look.
  if (fall > 1)
    active.Add({std::max(0, bounds.bottom - 64 * fall), bounds.top | 63, bounds.left, last});
}

}  // namespace saintly::engine::SAINTLY_ISA
