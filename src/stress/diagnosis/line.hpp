#pragma once

#include "stress/search/run_log.hpp"
#include "stress/toolchain/solution.hpp"

namespace saintly::stress {

// The first fault in the code on the board of `failure`: from its own trace, or from a run under
// the compiler's checks. If the failure is `explained` already, only what is undefined counts.
Findings FindLine(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                  bool explained, Lab& lab);

// The first fault that the user's own sanitizers reported in a run that ended well.
Findings OwnSanitizersFault(const Solution& solution, const RunLog& log);

}  // namespace saintly::stress
