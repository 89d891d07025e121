#pragma once

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

// Looks for what all failing boards have and most passing boards lack, and sets the failure's round
// to explain. It runs the program on further boards, above all on some that would prove that wrong.
Findings FindCommonFeature(Failure& failure, const Program& program, Judge& judge,
                           Deadline deadline);

}  // namespace saintly::diagnose
