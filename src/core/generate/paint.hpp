#pragma once

#include <string_view>

#include "generate/kinds.hpp"

// The strokes that kinds are made of. Coins are given as letters.
namespace saintly::generate {

inline constexpr std::string_view kOrdinaryLetters = "ABCDEF";

Coin PickCoin(std::string_view letters, Random& random);

// Each coin is one of `letters`. Repeating a letter makes it more likely.
Board Scatter(Size size, std::string_view letters, Random& random);

// Turns `count` coins of the top `depth` rows special, or as many as the contest allows and half of
// those rows hold. The board must have no special coin yet.
void AddSpecials(Board& board, int count, int depth, Random& random);

}  // namespace saintly::generate
