#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "words/language.hpp"

// What is read off a command line before its subcommand's own parser sees it. Words after "--"
// belong to someone else's program, and are left alone.
namespace saintly::cli {

bool HasOption(const Words& words, std::string_view option);

// Takes --lang and its value out of `words`. Null if it is not there. Throws UsageError.
const words::Language* TakeLanguage(Words& words);

// Takes out the name of a subcommand, which only its own options may come before.
const Subcommand* TakeSubcommand(Words& words);

}  // namespace saintly::cli
