#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "saintly/game.hpp"

namespace saintly::check {

// The facts that `explain` prints, as text or as JSON.

// Why a type has no valid move. The reason is the same for every stack.
struct Obstacle {
  Coin type;
  Refusal refusal;
};

struct GameSummary {
  Board board;
  Transcript rounds;
  Board board_after;
  std::vector<Obstacle> ending;  // For each type.
};

struct RoundExplanation {
  int round = 1;  // From 1.
  Board board;
  std::vector<Round> valid_moves;  // Best first.
  std::vector<Obstacle> ending;    // For each type, if no move is valid.

  std::optional<Move> move;  // The move asked for, or else the best. It has a refusal or a record.
  std::optional<Refusal> refusal;
  std::optional<MoveRecord> record;
  std::optional<Board> board_after;
};

// Sees the record of a move as each wave starts, with that wave still empty, and returns whether to
// go on.
using WaveObserver = std::function<bool(const MoveRecord& so_far)>;

// Game::Record() for a valid move that may be long. Nothing if the observer ends it.
std::optional<MoveRecord> RecordMove(const Board& board, Move move, Reading reading,
                                     const WaveObserver& observer);

// It cannot undo those rounds. Throws InvalidMove.
Game GameAfter(const Board& board, std::span<const Round> history, Reading reading);

// `rounds` is the referee's game on `board`.
GameSummary Summarise(const Board& board, Transcript rounds, Reading reading);

// Explains the round that follows the valid moves of `history`. The engine scores the move and the
// reference records it, and std::logic_error is thrown if they differ. `on_progress` is
// told the share of the move that is recorded.
RoundExplanation ExplainRound(const Board& board, std::span<const Round> history,
                              std::optional<Move> move, Reading reading,
                              const std::function<void(double)>& on_progress = {});

}  // namespace saintly::check
