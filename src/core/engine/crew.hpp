#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "saintly/move.hpp"

namespace saintly::engine {

// A TrialBoard is a board on which one thread tries moves.
class TrialBoard {
 public:
  virtual ~TrialBoard() = default;

  // Returns a move's score, and takes the move back. A score under `rival` may be too low.
  virtual Score Try(Move move, Score rival) = 0;
  // Returns a copy with no history. Several threads may call this at once.
  virtual std::unique_ptr<TrialBoard> Copy() const = 0;
  // Returns the size of the board's bits.
  virtual std::size_t Bytes() const = 0;
};

// A Crew scores the moves of a round that must be played on the board itself. It plays them in turn
// until they prove heavy, and then shares the rest among threads, which end with the round.
struct Crew {
  // Sets each trial's score. With `only_best`, any but the highest scores may be too low.
  void TryAll(TrialBoard& board, std::span<Round> trials, bool only_best) const;

  int threads = 1;     // The caller's thread counts as one.
  bool eager = false;  // An eager crew shares even the lightest round, for tests.
};

}  // namespace saintly::engine
