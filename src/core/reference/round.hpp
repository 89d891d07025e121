#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "position/position.hpp"
#include "reference/rules.hpp"

namespace saintly::reference {

// An Outcome is the record of a valid move, and the board that it leaves.
struct Outcome {
  MoveRecord record;
  Board board;

  Round ToRound() const { return {record.move, record.score}; }
};

// Waves says how much of a cascade a record keeps. The steps need only its first wave and its
// latest, and all the waves of a long one can take a gigabyte.
enum class Waves { kAll, kFirstAndLast };

std::variant<Outcome, Refusal> PlayMove(const Rules& rules, const Board& board, Move move,
                                        Waves kept = Waves::kAll);

// Returns the valid moves, in no particular order.
std::vector<Round> ValidMoves(const Rules& rules, const Board& board);

// Returns nothing if no move is valid. The record has only the first and the last wave.
std::optional<Outcome> PlayBestMove(const Rules& rules, const Board& board);

// Tells `on_round` of each round as it goes.
Transcript PlayGame(const Rules& rules, Board board,
                    const std::function<void(const Round&)>& on_round = {});

std::unique_ptr<Position> MakePosition(const Board& board, Reading reading);

}  // namespace saintly::reference
