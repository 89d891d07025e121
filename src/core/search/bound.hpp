#pragma once

#include <array>
#include <numeric>

#include "saintly/game.hpp"

namespace saintly::search {

// How many coins of each type a board has.
struct Counts {
  explicit Counts(const Game& game) {
    for (const Coin type : kCoins) of_type[static_cast<int>(type)] = game.Count(type);
  }

  int operator[](Coin type) const { return of_type[static_cast<int>(type)]; }
  int Coins() const { return std::accumulate(of_type.begin(), of_type.end(), 0); }

  std::array<int, kCoins.size()> of_type{};
};

// No game on a board with these coins scores more. docs/search.md has the proof.
Score Bound(const Counts& counts);

}  // namespace saintly::search
