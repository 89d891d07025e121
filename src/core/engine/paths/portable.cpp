#include "engine/isa/vector128.hpp"
#include "engine/paths.hpp"
#include "engine/position.hpp"

std::unique_ptr<saintly::Position> saintly::engine::MakePortablePosition(const Board& board,
                                                                         Reading reading,
                                                                         Crew crew) {
  return std::make_unique<portable::BitPosition>(board, reading, crew);
}
