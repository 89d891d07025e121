#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

// An attempt says how many of some boards were tried, from the front, and whether the last of those
// fails. One that stops early at a board that does not fail means that the time is up.
struct Attempt {
  std::size_t tried = 0;
  bool fails = false;
};

using TryInOrder = std::function<Attempt(const std::vector<Board>&)>;

struct Shrunk {
  Board board;
  Shrinking extent = Shrinking::kMinimal;
};

// Makes a failing board smaller while it still fails. No board is tried twice, and none has more
// special coins than `most_specials`, unless `board` had.
Shrunk Shrink(Board board, int most_specials, const TryInOrder& try_in_order);

}  // namespace saintly::diagnose
