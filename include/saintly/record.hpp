#pragma once

#include <optional>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly {

// A MoveRecord and its parts hold everything that a move does, in enough detail to draw it without
// knowing the rules. Every list of cells is sorted, least first.

/// The `count` coins of one stack from `from` upwards each fall by `distance` rows.
struct Fall {
  Cell from;
  int count = 0;
  int distance = 0;

  friend bool operator==(const Fall&, const Fall&) = default;
};

/// A Group is a connected set of equal coins that was cleared.
struct Group {
  Coin type = Coin::kA;
  std::vector<Cell> cells;
  std::optional<Coin> leaves;  ///< This is the active coin that appears in `cells.front()`.

  friend bool operator==(const Group&, const Group&) = default;
};

/// A Wave is one pass of the cascade.
struct Wave {
  /// These coins became active. Their cells are from before the fall.
  std::vector<Cell> activated;
  std::vector<Fall> falls;    ///< The falls go stack by stack, from the bottom up.
  std::vector<Cell> active;   ///< These are all the active coins after the fall.
  std::vector<Group> groups;  ///< The groups go by least cell. The last wave of a round has none.
  Score score = 0;            ///< This is the move's score so far.

  friend bool operator==(const Wave&, const Wave&) = default;
};

struct MoveRecord {
  Move move;
  std::vector<Cell> picked;
  std::vector<Cell> placed;        ///< An ordinary move put its coins here, active.
  std::optional<Coin> swept_type;  ///< A special move landed on this type.
  std::vector<Cell> swept;
  std::optional<Coin> refill;  ///< This is the active coin that each swept cell got.
  Score opening_score = 0;     ///< This is the score before the first wave.
  std::vector<Wave> waves;
  Score score = 0;

  friend bool operator==(const MoveRecord&, const MoveRecord&) = default;
};

}  // namespace saintly
