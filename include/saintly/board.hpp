#pragma once

#include <compare>
#include <vector>

#include "saintly/coin.hpp"

namespace saintly {

/// These bound the boards that are read or played. The contest's own limits are far lower.
inline constexpr int kMaxStacks = 256;
inline constexpr int kMaxCoins = 2'000'000;

/// A Cell is a place on a board. The library counts rows from the bottom and stacks from the left,
/// both from 0; all text and JSON counts from 1. Cells compare as the rules do: the least is the
/// lowest, then the leftmost.
struct Cell {
  int row = 0;
  int stack = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// A Stack lists its coins from the bottom up.
using Stack = std::vector<Coin>;

/// A Board lists its stacks from left to right. They may be empty and of different heights.
struct Board {
  std::vector<Stack> stacks;

  int Width() const { return static_cast<int>(stacks.size()); }
  int Height(int stack) const { return static_cast<int>(stacks[stack].size()); }
  int CoinCount() const {
    int count = 0;
    for (int stack = 0; stack < Width(); ++stack) count += Height(stack);
    return count;
  }

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace saintly
