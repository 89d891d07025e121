#pragma once

#include <string>

#include "analysis/style.hpp"
#include "saintly/record.hpp"

namespace saintly::analysis {

// A move on `board`, from its pick to its last wave, in words and pictures.
std::string Narrate(const Board& board, const MoveRecord& record, Style style);

}  // namespace saintly::analysis
