#pragma once

#include "engine/coins.hpp"

// Lets the coins of a plane fall within it. `active` falls with them.
namespace saintly::engine::SAINTLY_ISA {

// Each pass closes the lowest gap of every stack.
template <class P>
void FallByRows(Coins<P>& coins, P& active) {
  for (P filled = coins.Occupied();;) {
    const P loose = filled & (filled + P::Fill(1));
    if (!loose.Any()) return;
    const auto drop = [&](const P& bits) { return bits - (bits & loose).Down(); };
    coins = coins.Map(drop);
    active = drop(active);
    filled = drop(filled);
  }
}

// A coin falls by the number of gaps under it, one binary digit of that number in each pass. Coins
// never pass or meet each other on the way. This is "compress", from Warren's Hacker's Delight.
template <class P>
void FallByDigits(Coins<P>& coins, P& active) {
  P gaps = ~coins.Occupied();
#pragma GCC unroll 6
  for (int rows = 1; rows < P::kRows; rows *= 2) {
    const P filled = coins.Occupied();
    if (!(filled & (filled + P::Fill(1))).Any()) return;
    P odd = gaps;  // The cells with an odd number of `gaps` up to them.
#pragma GCC unroll 6
    for (int shift = 1; shift < P::kRows; shift *= 2) odd = odd ^ odd << shift;
    const auto drop = [&](const P& bits) { return (bits & ~odd) | (bits & odd) >> rows; };
    coins = coins.Map(drop);
    active = drop(active);
    gaps = gaps & ~odd;
  }
}

// Only the waves that need 64 rows leave enough gaps to repay the dearer passes.
template <class P>
void Fall(Coins<P>& coins, P& active) {
  if constexpr (Is32Rows<P>) {
    FallByRows(coins, active);
  } else {
    FallByDigits(coins, active);
  }
}

}  // namespace saintly::engine::SAINTLY_ISA
