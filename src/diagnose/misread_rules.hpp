#pragma once

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

// Runs the program on further boards, sets `failure.rules`, and returns the findings that follow.
// Misreadings play too slowly to be confirmed on large boards.
Findings FindMisreadRules(Failure& failure, const Program& program, Judge& judge,
                          Deadline deadline);

}  // namespace saintly::diagnose
