#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "saintly/game.hpp"

namespace saintly::check {

// These are the facts that `explain` prints, as text or as JSON.

// An Obstacle says why a type has no valid move. The reason is the same for every stack.
struct Obstacle {
  Coin type;
  Refusal refusal;
};

struct GameSummary {
  Board board;
  Transcript rounds;
  Board board_after;
  std::vector<Obstacle> ending;  // Each type has its obstacle.
};

struct RoundExplanation {
  int round = 1;  // Rounds count from 1.
  Board board;
  std::vector<Round> valid_moves;  // The best move comes first.
  std::vector<Obstacle> ending;    // If no move is valid, each type has its obstacle.

  // This is the move asked for, or else the best. It has a refusal or a record.
  std::optional<Move> move;
  std::optional<Refusal> refusal;
  std::optional<MoveRecord> record;
  std::optional<Board> board_after;
};

// A WaveObserver sees the record of a move as each wave starts, with that wave still empty, and
// returns whether to go on.
using WaveObserver = std::function<bool(const MoveRecord& so_far)>;

// Records a valid move as Game::Record() does, but shows each wave to `observer`. Returns nothing
// if the observer ends the move.
std::optional<MoveRecord> RecordMove(const Board& board, Move move, Reading reading,
                                     const WaveObserver& observer);

// Returns the game after `history`, which it cannot undo. Throws InvalidMove.
Game GameAfter(const Board& board, std::span<const Round> history, Options options);

// Sums up `rounds`, which must be the referee's game on `board`.
GameSummary Summarise(const Board& board, Transcript rounds, Reading reading);

// Explains the round that follows the valid moves of `history`. The engine scores the move and the
// reference records it, and std::logic_error is thrown if they differ. `on_progress` is
// told the share of the move that is recorded.
RoundExplanation ExplainRound(const Board& board, std::span<const Round> history,
                              std::optional<Move> move, Options options,
                              const std::function<void(double)>& on_progress = {});

}  // namespace saintly::check
