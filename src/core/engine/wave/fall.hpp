#pragma once

#include "engine/board/coins.hpp"

// These functions let the coins of a vector, or of a plane, fall within it. `active` falls with
// them.
namespace saintly::engine::SAINTLY_ISA {

// Returns the coins with a gap somewhere under them.
template <class Bits>
Bits Loose(const Bits& filled) {
  return filled & (filled - Coins<Bits>::Broadcast(1));
}

// Each pass closes the lowest gap of every stack.
template <class Bits>
void FallByRows(Coins<Bits>& coins, Bits& active) {
  for (Bits loose; Any(loose = Loose(coins.Occupied()));) {
    const auto drop = [&](const Bits& bits) { return bits - ((bits & loose) >> 1); };
    coins = coins.Map(drop);
    active = drop(active);
  }
}

// A coin falls by the number of gaps under it, one binary digit of that number in each pass. Coins
// never pass or meet each other on the way. This is "compress", from Warren's Hacker's Delight.
template <int kRows, class Bits>
void FallByDigits(Coins<Bits>& coins, Bits& active) {
  Bits gaps = ~coins.Occupied();
#pragma GCC unroll 6
  for (int rows = 1; rows < kRows; rows *= 2) {
    if (!Any(Loose(coins.Occupied()))) return;
    Bits odd = gaps;  // This becomes the cells with an odd number of `gaps` up to them.
#pragma GCC unroll 6
    for (int shift = 1; shift < kRows; shift *= 2) odd = odd ^ odd << shift;
    const auto drop = [&](const Bits& bits) { return (bits & ~odd) | (bits & odd) >> rows; };
    coins = coins.Map(drop);
    active = drop(active);
    gaps = gaps & ~odd;
  }
}

// Only the waves that need 64 rows leave enough gaps to repay the dearer passes.
template <class Bits>
void Fall(Coins<Bits>& coins, Bits& active) {
  constexpr int kRows = 8 * sizeof(WordOf<decltype(Union(active))>);
  if constexpr (kRows < 64) {
    FallByRows(coins, active);
  } else {
    FallByDigits<kRows>(coins, active);
  }
}

}  // namespace saintly::engine::SAINTLY_ISA
