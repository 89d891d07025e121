#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/finding.hpp"
#include "judge/judge.hpp"
#include "judge/source.hpp"

namespace saintly::stress {

// How to make a program. Each command starts with the path of what it runs.
struct Recipe {
  CommandLine compiler;  // With the options that say what the source means.
  CommandLine arguments;
  Program program;
  os::Path file;      // What the compiler is given: the source, or a copy of it.
  os::Path folder{};  // Where the compiler runs, if not in the user's folder.
};

struct Compiled {
  std::optional<Recipe> recipe;      // The first that compiled.
  std::vector<std::string> outputs;  // What the compiler said to each, up to that one.
  bool gave_up = false;              // Whether the compiler crashed, met a limit or was cancelled.
};

Compiled CompileFirst(const std::vector<Recipe>& recipes, Lab& lab, int job,
                      const Wanted& wanted = {});

// A compiler or an interpreter is there, but does not work. No solution is to blame.
struct ToolError : text::Worded<std::runtime_error> {
  using Worded::Worded;
};

// For a `tool` that said `output` when it was given the simplest of tasks.
ToolError Broken(const std::string& tool, const std::string& output);

// As a shell would find it. Throws if it is not on the PATH.
std::string RequireProgram(const std::string& name);

CommandLine operator+(CommandLine first, const CommandLine& second);

// A path that no tool takes for an option.
std::string AsArgument(const os::Path& path);

// What a program that is built in `folder` is called.
std::string ProgramIn(const os::Path& folder);


// Why a file of C, C++ or Java is no whole program.
enum class Lacks { kNothing, kMain, kOtherFile };

// What is under test.
struct Solution {
  // Whether we made it, and can make it again with the compiler's checks.
  bool IsBuiltNatively() const {
    return !compiler.empty() && (source->IsCFamily() || source->WrittenIn() == Dialect::kRust);
  }

  std::optional<Program> program{};  // Nothing after a compile error.
  std::optional<Source> source{};    // Of a black box, too, if its command names one.
  CommandLine compiler{};            // Empty for a black box.
  std::string compiler_output{};
  Findings findings{};  // What building it showed.
  Lacks lacks = Lacks::kNothing;
};

// Both throw if the file, or a program that they need, is missing. The first throws ToolError if
// such a program is broken.
Solution BuildSolution(const std::string& path, Lab& lab, int job);
Solution BlackBox(CommandLine command);

// Builds `text` in the place of a solution's source, with the compiler that took that source. The
// `options` come after the compiler's own. Python takes none.
Compiled Rebuild(const Solution& solution, std::string text, Lab& lab, int job,
                 const CommandLine& options = {}, const Wanted& wanted = {});

}  // namespace saintly::stress
