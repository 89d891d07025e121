#pragma once

#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "saintly/game.hpp"

namespace saintly::search {

// A number of coins of each type.
class Counts {
 public:
  int& operator[](Coin type) { return of_type_[static_cast<int>(type)]; }
  int operator[](Coin type) const { return of_type_[static_cast<int>(type)]; }
  int Coins() const { return std::accumulate(of_type_.begin(), of_type_.end(), 0); }

 private:
  std::array<int, kCoins.size()> of_type_{};
};

Counts OnBoard(const Game& game);
// What a move of each type would pick.
Counts OnTop(const Game& game);

// No game on a board with these coins scores more. docs/internals/search.md has the proof.
Score Bound(const Counts& counts);

// The same for the games that start with `round`, which picks `picked` coins.
Score BoundStartingWith(Round round, int picked, const Counts& counts);

// Whether they differ at most in their stacks. Such moves lie together in a list.
inline bool AreAlike(Round a, Round b) { return a.move.type == b.move.type && a.score == b.score; }

// The valid moves, best first, without those that surely leave the same board as an earlier one.
// `picks` is OnTop(game).
void ListChoices(const Game& game, const Counts& picks, std::vector<Round>& moves);

// The same for the beam, which need not see them all. To score the special moves of a large board
// takes as long as many other positions, and they can wait: most lists leave them out. A
// `cautious` list also leaves out the moves that start long cascades, if there are others.
void ListSomeChoices(Game& game, bool cautious, std::vector<Round>& moves);

// Where the special coins lie, stack by stack and from the top down. It knows the first kMost.
class Specials {
 public:
  static constexpr std::size_t kMost = 32;

  explicit Specials(const Board& board);

  // Where they lie later in the game. They only ever fall or leave, so it looks at few cells.
  Specials In(const Game& later) const;
  std::span<const Cell> Cells() const { return {cells_.data(), count_}; }

 private:
  Specials() = default;

  std::array<Cell, kMost> cells_;
  std::size_t count_ = 0;
};

// Guesses what the rest of a game will score. docs/internals/search.md lists what it weighs.
class Evaluator {
 public:
  explicit Evaluator(const Board& root) : root_(root), parent_(root_) {}

  // The position that the next ones to evaluate are one move from.
  void SetParent(const Game& game) { parent_ = root_.In(game); }

  // Once the guess is sure to be under `floor`, it may be any number that is.
  double Evaluate(const Game& game, const Counts& counts, Score bound, double floor) const;

 private:
  Specials root_;
  Specials parent_;
};

}  // namespace saintly::search
