#pragma once

#include "engine/cascade/follower.hpp"
#include "engine/isa/vector128.hpp"
#include "engine/scoring/engine.hpp"

namespace saintly::engine::portable {

// This engine only referees, on any CPU and for boards of the contest's width. `saintly submission
// --fast` is made of the headers that this one includes, so it includes no more than it needs.
using Engine =
    BasicEngine<CascadeRunner<Follower<NarrowPlane>, Follower<WidePlane>, Follower<TallPlane>>>;

}  // namespace saintly::engine::portable
