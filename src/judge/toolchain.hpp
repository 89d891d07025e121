#pragma once

#include <string_view>
#include <vector>

#include "judge/solution.hpp"

namespace saintly::stress {

// What one build is asked for.
struct BuildRequest {
  const Source& source;
  CommandLine compiler;
  CommandLine options;
  os::Path folder;      // An empty one.
  std::int64_t memory;  // What the program's stack may take, or Java's heap.
};

// All that differs from language to language. Each has its file in languages/.
struct Toolchain {
  // Those that a judge might use, the likeliest first. They differ in their last word. Throws if
  // a tool is missing.
  std::vector<CommandLine> (*compilers)(const Source& source, Lab& lab, int job);
  Recipe (*recipe)(const BuildRequest& request);
  // What any compiler that works will take.
  std::string_view empty_program;
  // Adds what the first build shows, whether or not it gave a program.
  void (*review)(Solution& solution, const Compiled& compiled, Lab& lab, int job) = nullptr;
};

extern const Toolchain kCFamilyTools, kGoTools, kJavaTools, kPythonTools, kRustTools;

const Toolchain& ToolchainOf(const Source& source);

// Where Linux gives addresses 32 random bits, one start in four puts a movable program where an
// AddressSanitizer from before 2023 keeps its heap, and it crashes.
inline constexpr const char* kFixedAddress = "-no-pie";

// Makes it a compile error, and says why.
void LacksMain(Solution& solution);
void LacksDefinition(Solution& solution, std::string_view name);

}  // namespace saintly::stress
