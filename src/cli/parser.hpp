#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace saintly::cli {

// Throws UsageError.
Arguments Parse(const Command& command, const std::vector<std::string>& words);

}  // namespace saintly::cli
