#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/error.hpp"
#include "os/shell.hpp"

// This file is about our own process, and the system around it.
namespace saintly::os {

// main() calls this first. It returns the arguments after the program's name, as UTF-8. From now on
// a closed pipe or a full quota is a failed write, and no signal.
std::vector<std::string> Start(int argc, char** argv);

// Returns the first word of a command that we suggest: "saintly", or on Windows our path, if the
// PATH does not lead to us.
std::string OwnName();

// The result is empty if the variable is not set.
std::string Environment(const std::string& name);

// Returns the language that the user asks for, such as "zh_CN.UTF-8" or "zh-CN", whether or not it
// is installed. It may be empty.
std::string Locale();

// Returns how many threads we may run at once.
int CoreCount();

// Returns whether every compiler can open a file of this name. Those of Windows cannot be trusted
// with more than ASCII, as they take names in a legacy code page.
bool SuitsCompilers(const Path& path);

// Returns where temporary files go. That folder suits compilers.
Path TemporaryFolder();

// Returns whether `inner` is `outer` or lies below it, by their names alone.
bool IsWithin(const Path& inner, const Path& outer);

// Returns whether Windows keeps this name for a device, as it does "con" and "nul.txt".
bool IsDeviceName(std::string_view name);

// Returns what a folder holds, or nothing if it is no folder or cannot be read.
std::vector<Path> EntriesOrNone(const Path& folder);

// Returns the file of our own program, or an empty path if the system does not tell.
Path OwnProgram();

// Returns the user's home folder, or an empty path if there is none.
Path HomeFolder();

// Returns what belongs to the system itself, and so may be read by any program.
std::vector<Path> SystemPaths();

// These things are named differently from system to system.
struct Conventions {
  std::string_view executable_suffix;  // This is "" or ".exe".
  char path_separator;                 // This parts the folders of PATH.
  std::string_view cpp_compiler;       // This is "c++" or "g++".
  std::string_view c_compiler;
  std::vector<std::string> pythons;    // These are names for Python 3, the best first.
  std::string_view end_of_input;       // These keys, such as "Ctrl-D", end what is typed.
  std::vector<std::string> variables;  // No program runs without these.
  bool has_memory_checkers;            // If true, GCC's sanitizers and Valgrind can be had.
};
const Conventions& SystemConventions();

// A 32-bit program has only twice this in all.
inline constexpr std::int64_t kMostLinkedStack = 1 << 30;

// Returns GCC's options that give a program this much stack, or none where Limits::stack does so.
CommandLine StackLinkerFlags(std::int64_t bytes);

// Returns the hard limit, if there is one, above which Limits::stack has no effect.
std::optional<std::int64_t> StackCeiling();

// Returns the folders that a variable such as PATH lists.
std::vector<Path> FoldersIn(std::string_view list);

// Returns the folders in which a shell looks for programs.
std::vector<Path> SearchPath();

// Here and in FindProgram(), the executable suffix may be left out.
bool IsExecutable(const Path& path);

// Returns the program that a shell would run: a bare name is looked for on the PATH. A name with a
// folder in it is always returned, and running it says what is wrong with it.
std::optional<std::string> FindProgram(const std::string& name);

// Returns the command in a variable such as CXX: its words as a shell would split them, or the
// whole value if that is a program's path. The result is empty if the variable is not set. Throws
// if a quote is left open.
CommandLine CommandInVariable(const std::string& name);

}  // namespace saintly::os
