#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"

namespace saintly {

/// Both give the same results.
enum class Implementation {
  kEngine,     ///< Fast.
  kReference,  ///< The rules word for word.
};

struct Options {
  Implementation implementation = Implementation::kEngine;
  Reading reading = Reading::kStandard;
};

/// Plays the best move until none is valid, and tells `on_round` of each round as it goes.
/// Throws std::invalid_argument for a board with no stack, or past kMaxStacks or kMaxCoins.
Transcript Referee(const Board& board, Options options = {},
                   const std::function<void(const Round&)>& on_round = {});

/// Thrown for a move that is not valid. `what()` gives the reason as a sentence.
class InvalidMove : public std::invalid_argument {
 public:
  InvalidMove(Move move, Refusal reason);

  Refusal Reason() const { return reason_; }

 private:
  Refusal reason_;
};

/// A game that its caller drives. Games share nothing, so each may run on its own thread. One game
/// must not be used by two threads at once, even through const calls: they try moves in place.
class Game {
 public:
  /// Throws as Referee() does.
  explicit Game(const Board& board, Options options = {});
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game other) noexcept;
  ~Game();

  /// A copy of the board as it is now.
  Board CurrentBoard() const;
  /// The rounds played and not undone.
  const Transcript& History() const;

  /// Every valid move with its score, best first. Empty when the game is over.
  std::vector<Round> ValidMoves() const;
  /// The move that the referee would play: the first of ValidMoves().
  std::optional<Round> BestMove() const;
  /// Why `move` is not valid, or nothing if it is.
  std::optional<Refusal> WhyNot(Move move) const;
  /// What `move` would do, wave by wave. Throws InvalidMove.
  MoveRecord Record(Move move) const;

  /// Plays any valid move. Throws InvalidMove, and then changes nothing.
  Round Play(Move move);
  /// Takes back the last round. Returns false if there is none.
  bool Undo();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace saintly
