#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "diagnose/feedback.hpp"
#include "saintly/game.hpp"

// A feature is something in a game that a program may stumble over.
namespace saintly::diagnose {

// This is a round of the referee's game, before it is played.
struct RoundStart {
  const Game& game;
  const Board& start;
  const std::vector<Round>& moves;          // The best comes first. A finished game has none.
  const std::optional<MoveRecord>& record;  // This is the best move's: see kRecordedScore.
};

// On a large board, only a move that scores more than this is recorded.
inline constexpr int kRecordedScore = 200;

struct Feature {
  // In this sentence, {0} is the round that first has it, and {1} what the amount is above.
  std::string_view sentence;
  std::int64_t (*measure)(const RoundStart&);
  bool is_amount = false;  // Any other feature measures 0 or 1.
  bool needs_record = false;
};

// Where two features fit equally well, the earlier says more.
std::span<const Feature> Features();

// A peak is the most that a feature reaches, and the first round that has so much.
struct Peak {
  std::int64_t amount = 0;
  int round = 0;
};

// Returns each feature's peak in the game's first `rounds`. No peak rises past `cap`.
std::vector<Peak> PeaksOf(const Board& board, Reading reading, std::size_t rounds,
                          std::int64_t cap = INT64_MAX);

}  // namespace saintly::diagnose
