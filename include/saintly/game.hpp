#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"

namespace saintly {

/// Both implementations give the same results.
enum class Implementation {
  kEngine,     ///< The engine is fast.
  kReference,  ///< The reference follows the rules word for word.
};

struct Options {
  Implementation implementation = Implementation::kEngine;
  Reading reading = Reading::kStandard;
  /// The engine shares a heavy round among at most so many threads, of which the caller's is one.
  /// No result depends on the number.
  int threads = 1;
};

/// Plays the best move until none is valid, and tells `on_round` of each round as it goes.
/// Throws std::invalid_argument for a board with no stack, or past kMaxStacks or kMaxCoins.
Transcript Referee(const Board& board, Options options = {},
                   const std::function<void(const Round&)>& on_round = {});

/// InvalidMove is thrown for a move that is not valid. `what()` gives the reason as a sentence.
class InvalidMove : public std::invalid_argument {
 public:
  InvalidMove(Move move, Refusal reason);

  Refusal Reason() const { return reason_; }

 private:
  Refusal reason_;
};

/// A Game is driven by its caller, move by move. Games share nothing, so each may run on its own
/// thread. One game must not be used by two threads at once, even through const calls: they try
/// moves in place.
class Game {
 public:
  /// Throws as Referee() does.
  explicit Game(const Board& board, Options options = {});
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game other) noexcept;
  ~Game();

  /// Returns a copy of the board as it is now.
  Board CurrentBoard() const;
  /// Returns the rounds played and not undone.
  const Transcript& History() const;
  /// Returns the sum of the scores in History().
  Score Total() const;

  int Width() const;
  /// Returns the number of coins in a stack, or 0 for a stack that the board does not have.
  int Height(int stack) const;
  /// Returns the coin in `cell`, or nothing if the cell is empty or off the board.
  std::optional<Coin> CoinAt(Cell cell) const;
  /// Fills `cells` with as many whole rows as fit, each of Width() bytes, from the bottom up: 0 is
  /// empty, and 1 to 8 are kCoins. If the tallest stack does not fit, the lowest rows of the whole
  /// board are left out.
  void WriteCells(std::span<std::uint8_t> cells) const;
  /// Returns how many coins of `type` are on the board.
  int Count(Coin type) const;
  /// Equal boards have equal hashes, whatever led to them and on either implementation. Another
  /// release may give other values.
  ///
  /// The first call of Hash() or Count() reads the whole board. From then on each move keeps both
  /// current, at a cost in proportion to its own.
  std::uint64_t Hash() const;

  /// Returns every valid move with its score, best first. The list is empty when the game is over.
  std::vector<Round> ValidMoves() const;
  /// Puts the list of ValidMoves() in `moves`, and allocates nothing once `moves` has the room.
  void ListMoves(std::vector<Round>& moves) const;
  /// Sets `mask[type * Width() + stack]` to 1 for each valid move, and the rest to 0. That is
  /// quicker than to score the moves. Throws std::invalid_argument unless `mask` has 8 * Width()
  /// bytes.
  void WriteMask(std::span<std::uint8_t> mask) const;
  /// Returns the move that the referee would play: the first of ValidMoves().
  std::optional<Round> BestMove() const;
  /// Returns why `move` is not valid, or nothing if it is.
  std::optional<Refusal> WhyNot(Move move) const;
  /// Returns what `move` would do, wave by wave. Throws InvalidMove.
  MoveRecord Record(Move move) const;

  /// Plays any valid move. Throws InvalidMove, and then changes nothing.
  Round Play(Move move);
  /// Does as Play() does, but returns nothing for a move that is not valid.
  std::optional<Round> TryPlay(Move move);
  /// Takes back the last round. Returns false if there is none, or it came before ForgetUndo().
  bool Undo();
  /// Makes the rounds so far final, so that a long game need not keep what it takes to undo them.
  /// History() and Total() still have them.
  void ForgetUndo();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace saintly
