#pragma once

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

// Shrinks the feedback's failure, and adds what causes it: a misread rule, a line, or what all
// failures have in common. The compiler's checks take their time even past `end`, and the other
// steps get a few seconds.
void Diagnose(Feedback& feedback, const Solution& solution, Judge& judge, Deadline end);

}  // namespace saintly::diagnose
