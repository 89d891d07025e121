#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "saintly/board.hpp"

namespace saintly {

/// Returns the names of the kinds of board that `saintly generate --list` describes.
std::vector<std::string_view> BoardKinds();

/// Returns the board that `saintly generate` prints: the same for a seed on every machine. Throws
/// std::invalid_argument for an unknown kind, or a size that the kind cannot have.
Board GenerateBoard(std::string_view kind, int rows, int stacks, std::uint64_t seed = 1);

}  // namespace saintly
