#pragma once

#include "stress/search/run_log.hpp"
#include "stress/toolchain/solution.hpp"

namespace saintly::stress {

// The files that the source opens in place of standard input or output, if that is why it failed.
Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                         Lab& lab);

}  // namespace saintly::stress
