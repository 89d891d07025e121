#pragma once

#include <memory>

#include "position/position.hpp"

namespace saintly::reference {

std::unique_ptr<Position> MakePosition(const Board& board, Reading reading);

}  // namespace saintly::reference
