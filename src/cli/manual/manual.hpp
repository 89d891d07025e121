#pragma once

#include <string>

namespace saintly::cli {

// Both are made at build time, from the same descriptions as --help.

// saintly(1), in roff.
std::string ManPage();

// The table that completion.bash draws on, as a bash function.
std::string CompletionWords();

}  // namespace saintly::cli
