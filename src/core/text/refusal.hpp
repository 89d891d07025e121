#pragma once

#include "saintly/move.hpp"
#include "text/sentence.hpp"

namespace saintly::text {

// "B 2 is not valid: no stack has B on top"
Sentence RefusalSentence(Move move, Refusal reason);

}  // namespace saintly::text
