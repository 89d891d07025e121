#pragma once

#include <string>

#include "cli/command.hpp"

namespace saintly::cli {

// What `saintly --help` prints.
std::string Overview();

// What `saintly SUBCOMMAND --help` prints.
std::string Help(const Command& command);

}  // namespace saintly::cli
