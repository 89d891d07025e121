#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "misreadings/catalogue.hpp"
#include "os/terminal.hpp"
#include "position/contest.hpp"
#include "saintly/board.hpp"
#include "saintly/game.hpp"
#include "saintly/move.hpp"
#include "text/read.hpp"

namespace saintly::cli {

// Several subcommands share what follows.

// Returns --reading, for a subcommand that plays on the engine.
Parameter ReadingParameter();
Reading ReadingOf(const Arguments& arguments);

// Returns --threads, whose default is one for each core.
Parameter ThreadsParameter();
int ThreadsOf(const Arguments& arguments);
// Returns the options that --reading and --threads give.
Options GameOptionsOf(const Arguments& arguments);

// Adds --max-rows, --max-stacks and --max-specials after `parameters`.
std::vector<Parameter> WithBoundsParameters(std::vector<Parameter> parameters);
contest::Bounds BoundsOf(const Arguments& arguments);

// Throws UsageError for a name that is not in the catalogue.
const misreadings::Misreading& MisreadingNamed(std::string_view name);

// Returns a callback for Referee() that shows the number of rounds played so far.
std::function<void(const Round&)> CountRounds(os::Progress& progress);

// If `path` is "-" and that is a terminal, says that we wait for a board.
void AnnounceWaiting(const std::string& path);

// A failure's folder, as `stress` saves it, stands for the files in it. These return the board's
// path, and that of the program's output if `path` is such a folder and the output is not empty.
std::string BoardFileAt(const std::string& path);
std::optional<std::string> OutputFileIn(const std::string& path);

// Calls AnnounceWaiting(), and then reads the board.
Board AskForBoard(const std::string& path);

// Asks for a transcript in the same way, and reads as much of it as it can. Its faults call it
// `name`, if one is given.
text::PartialTranscript AskForTranscript(const std::string& path, std::string_view name = "");

// Throws UsageError if more than one of `paths` is "-".
void RequireOneStandardInput(const std::vector<std::string>& paths);

inline constexpr std::string_view kTestlibFlag = "--testlib";
// Reports `message` as a testlib checker reports its own failure, and returns that exit code.
int FailAsTestlib(const std::string& message);

}  // namespace saintly::cli
