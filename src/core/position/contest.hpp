#pragma once

#include <algorithm>

#include "saintly/board.hpp"

// These are the contest's own limits. Saintly plays larger boards; judges and generators keep to
// these.
namespace saintly::contest {

inline constexpr int kMaxRows = 2000;
inline constexpr int kMaxStacks = 20;
inline constexpr int kMaxSpecialCoins = 20;
inline constexpr int kTimeLimitSeconds = 8;
inline constexpr int kMemoryLimitMegabytes = 512;

inline int CountSpecials(const Board& board) {
  int count = 0;
  for (const Stack& stack : board.stacks)
    count += std::count_if(stack.begin(), stack.end(), IsSpecial);
  return count;
}

// Bounds say the most that a test may hold. They are the contest's, unless a coach has chosen
// others.
struct Bounds {
  int rows = kMaxRows;
  int stacks = kMaxStacks;
  int specials = kMaxSpecialCoins;

  // The board's stacks must be of one height.
  bool Allow(const Board& board) const {
    return board.Height(0) <= rows && board.Width() <= stacks && CountSpecials(board) <= specials;
  }

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

}  // namespace saintly::contest
