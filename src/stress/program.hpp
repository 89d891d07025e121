#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "os/process/run.hpp"

namespace saintly::stress {

// How to make and run a solution. Each command starts with the path of its program.
struct Recipe {
  CommandLine compile;  // Empty if there is nothing to compile.
  CommandLine run;
  std::string compiled_copy{};  // The compiler's name for the source, if that had to be copied.
};

bool IsExecutable(const std::filesystem::path& path);
// Whether RecipeForSource() knows the file's language.
bool IsSource(std::string_view path);

// Both throw if the file, or a program that they need, is missing.
Recipe RecipeForProgram(CommandLine command);
Recipe RecipeForSource(const std::string& path, const std::filesystem::path& scratch,
                       Limits limits);

}  // namespace saintly::stress
