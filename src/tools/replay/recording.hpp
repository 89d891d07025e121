#pragma once

#include <functional>
#include <string>

#include "replay/replay.hpp"

namespace saintly::replay {

// All that the page draws, as the lines of JSON that page/game/data.js describes. `on_round` is
// told how many rounds are done.
std::string Record(const Replay& replay, const std::function<void(int)>& on_round);

}  // namespace saintly::replay
