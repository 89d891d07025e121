#pragma once

#include "cli/command.hpp"

namespace saintly::cli {

// Throws UsageError.
Arguments Parse(const Command& command, const Words& words);

}  // namespace saintly::cli
