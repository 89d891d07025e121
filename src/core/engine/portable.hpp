#pragma once

#include "engine/isa/vector128.hpp"
#include "engine/position.hpp"

namespace saintly::engine {

// The engine for any CPU: SSE2 on x86-64, NEON on Arm.
inline std::unique_ptr<Position> MakePortablePosition(const Board& board, Reading reading) {
  return std::make_unique<portable::BitPosition>(board, reading);
}

}  // namespace saintly::engine
