#pragma once

#include <cstddef>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::bench {

// The yardstick: the total of a rough beam search, which copies boards and weighs only their coins.
Score RoughBeam(const Board& start, std::size_t width);

}  // namespace saintly::bench
