#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "engine/crew.hpp"
#include "position/position.hpp"

namespace saintly::engine {

// A CodePath is the engine, compiled for one instruction set.
struct CodePath {
  std::string_view name;
  std::unique_ptr<Position> (*make_position)(const Board&, Reading, Crew);
};

// Returns the paths that this CPU can run, the best last.
std::span<const CodePath> AvailablePaths();

// Returns the best path, or the one that SAINTLY_PATH names. Throws std::invalid_argument if that
// variable names no available path.
const CodePath& ChosenPath();

// The portable path runs on any CPU: it uses SSE2 on x86-64, and NEON on Arm.
std::unique_ptr<Position> MakePortablePosition(const Board& board, Reading reading, Crew crew);
std::unique_ptr<Position> MakeAvx2Position(const Board& board, Reading reading, Crew crew);
std::unique_ptr<Position> MakeAvx512Position(const Board& board, Reading reading, Crew crew);

}  // namespace saintly::engine
