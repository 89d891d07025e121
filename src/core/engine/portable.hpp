#pragma once

#include "engine/engine.hpp"
#include "engine/isa/vector128.hpp"

namespace saintly::engine::portable {

// The referee alone, for any CPU and for boards of the contest's width. `saintly submission --fast`
// is made of the headers that this one includes, so it includes no more than it needs.
using Engine =
    BasicEngine<Cascade<Follower<NarrowPlane>, Follower<WidePlane>, Follower<TallPlane>>>;

}  // namespace saintly::engine::portable
