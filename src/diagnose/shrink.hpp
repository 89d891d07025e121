#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "saintly/board.hpp"

namespace saintly::stress {

// How many of some boards were tried, from the front, and whether the last of those fails. To stop
// early at a board that does not fail means that the time is up.
struct Attempt {
  std::size_t tried = 0;
  bool fails = false;
};

using TryInOrder = std::function<Attempt(const std::vector<Board>&)>;

enum class Shrinking {
  kMinimal,   // No row or stack can go, even if one letter changes first.
  kTooLarge,  // There are too many rows to try cutting each, and too many letters to change.
  kOutOfTime,
  kNotTried,
};

struct Shrunk {
  Board board;
  Shrinking extent = Shrinking::kMinimal;
};

// Makes a failing board smaller while it still fails. No board is tried twice, and none has more
// special coins than `most_specials`, unless `board` had.
Shrunk Shrink(Board board, int most_specials, const TryInOrder& try_in_order);

}  // namespace saintly::stress
