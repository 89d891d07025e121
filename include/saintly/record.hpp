#pragma once

#include <optional>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly {

// Everything that a move does, in enough detail to draw it without knowing the rules. Every list of
// cells is sorted, least first.

/// The `count` coins of one stack from `from` upwards each fall by `distance` rows.
struct Fall {
  Cell from;
  int count = 0;
  int distance = 0;

  friend bool operator==(const Fall&, const Fall&) = default;
};

/// A group that was cleared.
struct Group {
  Coin type = Coin::kA;
  std::vector<Cell> cells;
  std::optional<Coin> leaves;  ///< The active coin that appears in `cells.front()`.

  friend bool operator==(const Group&, const Group&) = default;
};

/// One pass of the cascade.
struct Wave {
  std::vector<Cell> activated;  ///< Coins that became active, where they were before the fall.
  std::vector<Fall> falls;      ///< Stack by stack, from the bottom up.
  std::vector<Cell> active;     ///< All active coins after the fall.
  std::vector<Group> groups;    ///< By least cell. Empty in the last wave, which ends the round.
  Score score = 0;              ///< The move's score so far.

  friend bool operator==(const Wave&, const Wave&) = default;
};

struct MoveRecord {
  Move move;
  std::vector<Cell> picked;
  std::vector<Cell> placed;        ///< Where an ordinary move put its coins, active.
  std::optional<Coin> swept_type;  ///< What a special move landed on.
  std::vector<Cell> swept;
  std::optional<Coin> refill;  ///< The active coin that each swept cell got.
  Score opening_score = 0;     ///< The score before the first wave.
  std::vector<Wave> waves;
  Score score = 0;

  friend bool operator==(const MoveRecord&, const MoveRecord&) = default;
};

}  // namespace saintly
