#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "replay/replay.hpp"
#include "replay/setup.hpp"

// All that a page draws, in the form that web/shared/game/data.js describes.
namespace saintly::replay {

// A line for the game, and one for each round after the first `skipped`. `on_round` is told how
// many rounds are done.
std::string Record(const Replay& replay, const std::function<void(int)>& on_round,
                   std::size_t skipped = 0);

// One round, with no reason for its ranking. `moves` are all that were valid, best first.
Json RecordRound(const MoveRecord& record, const std::vector<Round>& moves);
// The position after the last round.
Json RecordEnd(const std::vector<Round>& moves, std::optional<Sentence> stop = {});

}  // namespace saintly::replay
