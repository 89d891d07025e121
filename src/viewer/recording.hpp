#pragma once

#include <functional>
#include <string>

#include "viewer/replay.hpp"

namespace saintly::viewer {

// All that the page draws, as the lines of JSON that page/game/data.js describes. `on_round` is
// told how many rounds are done.
std::string Record(const Replay& replay, const std::function<void(int)>& on_round);

}  // namespace saintly::viewer
