#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/finding.hpp"
#include "judge/judge.hpp"
#include "judge/source.hpp"

namespace saintly::judge {

// A solution is what is under test: a source that we built, or a command that the user gave.
struct Solution {
  // Returns whether we compiled it to machine code, and can do so again with the compiler's checks.
  bool IsBuiltNatively() const;

  std::optional<Program> program{};  // There is none after a compile error.
  std::optional<Source> source{};    // A command has one too, if one of its words is a source.
  CommandLine compiler{};            // This is empty for a command.
  std::string compiler_output{};
  Findings findings{};  // These are what building it showed.
  bool lacks_main = false;
  SharedFolder builds{};  // Each of its builds has a folder in here.
  std::shared_ptr<const Sandbox>
      sandbox{};  // A student's solution has one, for every build and run.
};

// A compiler or an interpreter is missing or broken, and no solution is to blame.
struct ToolError : text::Worded<std::runtime_error> {
  using Worded::Worded;
};

// Builds a source as a judge would. A source inside a copied hand-in is built and run in a sandbox.
// Throws ToolError.
Solution BuildSolution(Source source, Judge& judge, int job);

// Most contestants include this, and it takes most of their time to compile.
inline constexpr std::string_view kWholeLibrary = "bits/stdc++.h";

// Compiles that header once for all later builds, if the compiler is GCC. GCC passes over the
// result wherever it could change what a source means.
void PrecompileWholeLibrary(Judge& judge, int job);

// Throws if the command's program is missing.
Solution SolutionFromCommand(CommandLine command);

// A recipe says how to make a program. Each command starts with the path of what it runs.
struct Recipe {
  CommandLine compiler;  // It includes the options that say what the source means.
  CommandLine arguments;
  Program program;
  os::Path file;              // The compiler is given this file: the source, or a copy of it.
  os::Path working_folder{};  // The compiler runs here, or else in the user's folder.
};

// These changes make another build of a solution.
struct BuildChanges {
  std::optional<std::string> text{};     // An edited source's program always runs in a sandbox.
  CommandLine compiler{};                // This replaces the compiler that took the source.
  CommandLine options{};                 // These follow the compiler's own. Python takes none.
  std::optional<std::int64_t> memory{};  // This limits the stack or Java's heap.
};

Recipe RecipeFor(const Solution& solution, const BuildChanges& changes, Judge& judge);

struct Compiled {
  std::optional<Recipe> recipe;      // This is the first recipe that compiled.
  std::vector<std::string> outputs;  // The compiler said these to each recipe up to that one.
  bool gave_up = false;              // If true, the compiler crashed, met a limit or was cancelled.
};

Compiled CompileFirst(
    const Solution& solution, const std::vector<Recipe>& recipes, Judge& judge, int job,
    const Wanted& wanted = [] { return true; });

Compiled Rebuild(
    const Solution& solution, const BuildChanges& changes, Judge& judge, int job,
    const Wanted& wanted = [] { return true; });

CommandLine operator+(CommandLine first, const CommandLine& second);

// Returns a path that no tool takes for an option.
std::string AsArgument(const os::Path& path);

// Where Linux gives addresses 32 random bits, one start in four puts a movable program where an
// AddressSanitizer from before 2023 keeps its heap, and the program crashes.
inline constexpr const char* kFixedAddress = "-no-pie";

}  // namespace saintly::judge
