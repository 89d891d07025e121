#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

#include "position/contest.hpp"
#include "saintly/board.hpp"

namespace saintly::generate {

// Random is SplitMix64. The standard distributions differ between libraries, and a seed must give
// the same board everywhere. For the same reason, never draw twice in one list of arguments.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t Next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  int Below(int count) { return static_cast<int>(Next() % static_cast<std::uint64_t>(count)); }
  int Between(int least, int most) { return least + Below(most - least + 1); }
  bool OneIn(int count) { return Below(count) == 0; }

  template <class Range>
  auto Pick(const Range& choices) {
    return choices[Below(static_cast<int>(std::size(choices)))];
  }

 private:
  std::uint64_t state_;
};

// The kinds of board are made with the following functions, which take coins as letters.

struct Size {
  int rows = contest::kMaxRows;
  int stacks = contest::kMaxStacks;
};

inline constexpr std::string_view kOrdinaryLetters = "ABCDEF";

Coin PickCoin(std::string_view letters, Random& random);

// Returns a board in which each coin is one of `letters`. Repeating a letter makes it more likely.
Board Scatter(Size size, std::string_view letters, Random& random);

// Turns `count` coins of the top `depth` rows special, or as many as the contest allows and half of
// those rows hold. The board must have no special coin yet.
void AddSpecials(Board& board, int count, int depth, Random& random);

// The following functions change a board whose stacks are of one height.

Board WithTypeChanged(Board board, Coin from, Coin to);

// Returns the board with exactly `count` special coins, for which it must have room. Those that it
// has stay if they may; new ones go anywhere.
Board WithSpecials(Board board, int count, Random& random);

// Returns a board much like `board`: a few coins or types are changed, and it may have a row or a
// stack more. It goes past no bound that `board` keeps.
Board Mutate(Board board, Random& random, contest::Bounds bounds = {});

}  // namespace saintly::generate
