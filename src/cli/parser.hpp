#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "words/say.hpp"

// A command line is read in this order, and each step throws UsageError. No word after "--" is an
// option: those may belong to someone else's program.
namespace saintly::cli {

// For the flags that hold even if the rest is faulty, such as --help.
bool HasOption(const Words& words, std::string_view option);

// Takes --lang and its value out of `words`. Null if it is not there.
const words::Language* TakeLanguage(Words& words);

// Takes out the name of a subcommand, which only its own options may come before.
const Subcommand* TakeSubcommand(Words& words);

Arguments Parse(const Command& command, const Words& words);

}  // namespace saintly::cli
