#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This file writes and reads commands as people type them. Nothing here runs one.
namespace saintly::os {

// A command line is a program and its arguments.
using CommandLine = std::vector<std::string>;

enum class ShellKind { kPosix, kPowerShell };

// Returns the shell that this system's users paste commands into.
ShellKind UsualShell();

// Returns `word` as the shell must be given it.
std::string ShellQuote(std::string_view word, ShellKind shell = UsualShell());

// Returns a whole command to paste, which reads the file `input` if one is named.
std::string ShellCommand(const CommandLine& command, std::string_view input = "",
                         ShellKind shell = UsualShell());

// Returns one of our own commands, with --lang if the reader chose another language than the
// locale's.
CommandLine InReadersLanguage(CommandLine command);

// Returns the words of `line`, by the shell's quotes, and with nothing expanded. Only in sh does a
// backslash escape. Returns nothing if a quote is left open.
std::optional<CommandLine> SplitWords(std::string_view line, ShellKind shell = UsualShell());

}  // namespace saintly::os
