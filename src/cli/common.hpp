#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::cli {

// Parameters that several subcommands share.

inline constexpr std::string_view kOpenReading = "special-picks-activate";

// --reading, for a subcommand that plays on the engine.
Parameter ReadingParameter();
Reading ReadingOf(const Arguments& arguments);

// If `path` is "-" and that is a terminal, says that we wait for `what`, such as "a board".
void AnnounceWaiting(const std::string& path, std::string_view what);

// AnnounceWaiting(), then LoadBoard().
Board AskForBoard(const std::string& path);

}  // namespace saintly::cli
