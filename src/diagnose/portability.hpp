#pragma once

#include <vector>

#include "judge/finding.hpp"
#include "judge/run.hpp"
#include "judge/boards.hpp"
#include "judge/solution.hpp"

namespace saintly::stress {

struct Risks {
  Findings findings;
  // Whether a value outgrows its type on large boards only. That may be meant, so it is no finding.
  bool wraps_on_large = false;
};

// What would make a program that passes here fail on another judge: undefined behaviour, a stack of
// over 1 MB, or lines that end in CRLF. A few boards are tried however little is `allowed`.
Risks FindPortabilityRisks(const Solution& solution, Lab& lab, Seconds slowest, Seconds allowed);


// What may fail a program that a judge would take: a given board that is outside the limits, or a
// system that allows too small a stack.
Findings UnfairCircumstances(const std::vector<NamedBoard>& given, const Conditions& conditions);

}  // namespace saintly::stress
