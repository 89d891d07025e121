#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "saintly/game.hpp"

// What a game has in it that a program may stumble over.
namespace saintly::stress {

// A round of the referee's game, before it is played.
struct Moment {
  const Game& game;
  const Board& start;
  const std::vector<Round>& moves;          // The best first. None at the end of the game.
  const std::optional<MoveRecord>& record;  // Of the best move: see kRecordedScore.
};

// On a large board, only a move that scores more than this is recorded.
inline constexpr int kRecordedScore = 200;

struct Feature {
  // For Sentence: {0} is the round that first has it, and {1} what the amount is above.
  std::string_view sentence;
  std::int64_t (*measure)(const Moment&);
  bool is_amount = false;  // Otherwise it is 0 or 1.
  bool needs_record = false;
};

// Where two fit equally well, the earlier says more.
std::span<const Feature> Features();

// The most that each feature reaches in a game's first `rounds`, and the first round that does.
struct Peak {
  std::int64_t amount = 0;
  int round = 0;
};

// No peak rises past `cap`, so the round is then the first that reaches it.
std::vector<Peak> PeaksOf(const Board& board, Reading reading, std::size_t rounds,
                          std::int64_t cap = INT64_MAX);

}  // namespace saintly::stress
