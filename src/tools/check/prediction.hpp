#pragma once

#include <cstdint>
#include <optional>

#include "reference/rules.hpp"

namespace saintly::check {

// Asks whether some rules, played on the reference, predict part of a transcript.
struct Prediction {
  enum class Fit { kPredicts, kDiffers, kOutOfWork };
  struct Result {
    Fit fit;
    std::size_t reached;  // The round, from 0, in which the prediction stopped.
  };

  // A unit of work is one cell's part in one wave: about 100 ns.
  Result Run(reference::Rules rules, std::int64_t work) const;

  const Transcript& rounds;
  // The rounds from `first` up to, but not including, `end` must score as the transcript says. One
  // past the transcript's last stands for the end of the game.
  std::size_t first;
  std::size_t end;
  std::size_t first_ranked;  // From this round on, each must be the best move too.
  const Board& board;        // Before round `first`.
  // A move that probably outranks round `first_ranked`, which saves trying all the others.
  std::optional<Move> rival{};
};

// Whether `rules` play exactly `game` on `board`. It stops at the first round that differs.
bool Predicts(const reference::Rules& rules, const Board& board, const Transcript& game);

}  // namespace saintly::check
