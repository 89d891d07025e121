#pragma once

#include "saintly/game.hpp"
#include "search/bound.hpp"

namespace saintly::search {

// What the coins could still earn, wherever they lie.
double Worth(const Counts& counts);

// What their places are likely to cost them.
double Handicap(const Game& game, const Counts& counts);

}  // namespace saintly::search
