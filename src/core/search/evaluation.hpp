#pragma once

#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "saintly/game.hpp"

namespace saintly::search {

// Counts holds a number of coins of each type.
class Counts {
 public:
  int& operator[](Coin type) { return of_type_[static_cast<int>(type)]; }
  int operator[](Coin type) const { return of_type_[static_cast<int>(type)]; }
  int Coins() const { return std::accumulate(of_type_.begin(), of_type_.end(), 0); }

 private:
  std::array<int, kCoins.size()> of_type_{};
};

Counts OnBoard(const Game& game);
// Returns how many coins a move of each type would pick.
Counts OnTop(const Game& game);

// Returns a total that no game on a board with these coins can pass. docs/internals/search.md has
// the proof.
Score Bound(const Counts& counts);

// Returns Bound() for the games that start with `round`, which picks `picked` coins.
Score BoundStartingWith(Round round, int picked, const Counts& counts);

// Returns whether two moves differ at most in their stacks. Such moves lie together in a list.
inline bool AreAlike(Round a, Round b) { return a.move.type == b.move.type && a.score == b.score; }

// Lists the valid moves, best first, without those that surely leave the same board as an earlier
// one. `picks` is OnTop(game).
void ListChoices(const Game& game, const Counts& picks, std::vector<Round>& moves);

// Lists the choices for the beam, which need not see them all. To score the special moves of a
// large board takes as long as many other positions, and they can wait: most lists leave them out.
// A `cautious` list also leaves out the moves that start long cascades, if there are others.
void ListSomeChoices(Game& game, bool cautious, std::vector<Round>& moves);

// Specials knows where the first kMost special coins lie, stack by stack and from the top down.
class Specials {
 public:
  static constexpr std::size_t kMost = 32;

  explicit Specials(const Board& board);

  // Returns where the coins lie later in the game. They only ever fall or leave, so few cells are
  // read.
  Specials In(const Game& later) const;
  std::span<const Cell> Cells() const { return {cells_.data(), count_}; }

 private:
  Specials() = default;

  std::array<Cell, kMost> cells_;
  std::size_t count_ = 0;
};

// An Evaluator guesses what the rest of a game will score. docs/internals/search.md lists what it
// weighs.
class Evaluator {
 public:
  explicit Evaluator(const Board& root) : root_(root), parent_(root_) {}

  // Sets the position that the next ones to be evaluated are one move from.
  void SetParent(const Game& game) { parent_ = root_.In(game); }

  // Returns the guess. Once that is sure to be under `floor`, any number under `floor` may be
  // returned.
  double Evaluate(const Game& game, const Counts& counts, Score bound, double floor) const;

 private:
  Specials root_;
  Specials parent_;
};

}  // namespace saintly::search
