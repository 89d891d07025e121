#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/run/lab.hpp"
#include "stress/toolchain/source.hpp"

namespace saintly::stress {

// How to make a program. Each command starts with the path of what it runs.
struct Recipe {
  CommandLine compiler;  // With the options that say what the source means.
  CommandLine arguments;
  Program program;
  std::string standard{};  // Of C++, if the choice was ours.
  std::string copy{};      // What the compiler is given, if not the source itself.
};

// The ways in which a judge might build `source` into `folder`, the likeliest first. Throws if a
// tool is missing.
std::vector<Recipe> RecipesFor(Source& source, const os::Path& folder,
                               const Conditions& conditions);

// For C, C++ and Rust: `compiler` with more `options`, for a program with so much stack.
Recipe NativeRecipe(const Source& source, CommandLine compiler, const CommandLine& options,
                    const os::Path& folder, std::int64_t stack);

// As a shell would find it. Throws if it is not on the PATH.
std::string RequireProgram(const std::string& name);

struct Cooked {
  std::optional<Recipe> recipe;      // The first that compiled.
  std::vector<std::string> outputs;  // What the compiler said to each, up to that one.
  bool gave_up = false;              // Whether the compiler crashed, or met a limit.
};

Cooked CookFirst(const std::vector<Recipe>& recipes, Lab& lab, int job);

}  // namespace saintly::stress
