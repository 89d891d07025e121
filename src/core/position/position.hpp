#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly {

// A board under play: what the reference and the engine both provide. A move's stack must exist.
class Position {
 public:
  virtual ~Position() = default;

  virtual std::unique_ptr<Position> Clone() const = 0;
  virtual Board ToBoard() const = 0;

  // In no particular order.
  virtual std::vector<Round> ValidMoves() = 0;
  // Plays the best move for good: neither it nor any move before it can be undone.
  virtual std::optional<Round> PlayBest() = 0;

  // Returns 0, and changes nothing, if the move is not valid.
  virtual Score Play(Move move) = 0;
  // Takes back the last valid Play() that still stands. There must be one.
  virtual void Undo() = 0;
};

}  // namespace saintly
