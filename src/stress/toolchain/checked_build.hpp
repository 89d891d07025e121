#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/toolchain/solution.hpp"

// A solution built again, so that its faults show. It must have been built natively.
namespace saintly::stress {

// What a variable holds until it is set.
enum class Garbage { kPattern, kZero };

enum class Scrutiny {
  kStrictest,  // Even of iterators, which may make a step take as long as its container is.
  kStrict,
  kOptimised,  // Fast enough for a long game.
};

// With the sanitizers and the library's assertions, by Clang if it is there. For Rust, with its
// checks for overflow.
std::vector<Recipe> CheckedRecipes(const Solution& solution, Garbage garbage, Scrutiny scrutiny,
                                   Lab& lab);

bool HasSanitizers(const Recipe& checked);

// None if Valgrind is not there.
std::vector<Recipe> ValgrindRecipes(const Solution& solution, Lab& lab);

std::optional<std::string> FindClang(const Source& source);

}  // namespace saintly::stress
