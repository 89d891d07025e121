#pragma once

#include <string>

#include "saintly/move.hpp"

namespace saintly::analysis {

// The rule that ranks `better` above `worse`: "equal scores: C comes before B".
std::string WhyBefore(const Round& better, const Round& worse);

}  // namespace saintly::analysis
