#pragma once

#include <string>

#include "report/style.hpp"
#include "saintly/record.hpp"

namespace saintly::report {

// A move on `board`, from its pick to its last wave, in words and pictures.
std::string Narrate(const Board& board, const MoveRecord& record, Style style);

}  // namespace saintly::report
