#pragma once

#include <optional>
#include <string>

#include "stress/findings/finding.hpp"
#include "stress/toolchain/recipe.hpp"

namespace saintly::stress {

// What is under test.
struct Solution {
  // Whether we made it, and can make it again with other options.
  bool IsBuiltNatively() const {
    return !compiler.empty() && (source->IsCFamily() || source->WrittenIn() == Dialect::kRust);
  }

  std::optional<Program> program{};  // Nothing after a compile error.
  std::optional<Source> source{};    // Of a black box, too, if its command names one.
  CommandLine compiler{};            // Empty for a black box.
  std::string compiler_output{};
  Findings findings{};  // What building it showed.
};

// Both throw if the file, or a program that they need, is missing.
Solution BuildSolution(const std::string& path, Lab& lab, int job);
Solution BlackBox(CommandLine command);

}  // namespace saintly::stress
