#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "judge/solution.hpp"

namespace saintly::judge {

struct BuildRequest {
  const Source& source;
  CommandLine compiler;
  CommandLine options;
  os::Path folder;      // This folder is empty, and takes all that the build makes.
  std::int64_t memory;  // The program's stack, or Java's heap, may take this much.
  os::Path shared_headers;
};

// A toolchain is all that differs from language to language. Each has its file in languages/.
struct Toolchain {
  // Returns the compilers that a judge might use, the likeliest first. They differ only in their
  // last word. Throws ToolError if a tool is missing.
  std::vector<CommandLine> (*compilers)(const Source& source, Judge& judge, int job);
  // Returns what a sandbox must let through for one of those compilers and its programs.
  Installation (*locate)(const CommandLine& compiler, Judge& judge, int job);
  Recipe (*recipe)(const BuildRequest& request);
  // Any compiler that works takes this source.
  std::string_view empty_program;
  // Adds what the first build shows, whether or not it gave a program.
  void (*review)(Solution& solution, const Compiled& compiled, Judge& judge, int job) = nullptr;
};

extern const Toolchain kCFamilyTools, kGoTools, kJavaTools, kPythonTools, kRustTools;

// The functions below are for the toolchains to use.

// Finds a program as a shell would. Throws ToolError if it is not on the PATH.
std::string RequireProgram(const std::string& name);

// Returns the error for a `tool` that said `output` when it was given the simplest of tasks.
ToolError BrokenTool(const std::string& tool, const std::string& output);

// Returns the installation of a compiler and of those `helpers` that are on the PATH. It has those
// `variables` that the user has set, and the folders that they list.
Installation InstallationOf(const std::string& compiler, const std::vector<std::string>& helpers,
                            std::initializer_list<const char*> variables);

// Returns the program `name` under the prefix that a tool gave as its `answer`, or else `wrapper`.
std::string ProgramUnder(std::string_view answer, const std::string& name,
                         const std::string& wrapper);

// Returns what a program that is built in `folder` is called.
std::string ProgramIn(const os::Path& folder);

// These make the solution a compile error, and say why.
void RefuseForNoMain(Solution& solution);
void RefuseForUndefinedName(Solution& solution, std::string_view name);

}  // namespace saintly::judge
