#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "saintly/move.hpp"

// C++ programs for a judge, each the text of one file that needs only the standard library.
namespace saintly::package {

std::string PlainSolution(Reading reading);

// The engine's portable path.
std::string FastSolution(Reading reading);

// FirstFault(), with the exit codes of an ICPC input validator.
std::string InputValidator();

struct Solution {
  std::string_view verdict;  // As the package's folder is called, such as "wrong_answer".
  std::string_view name;
  std::string source;
};

// Right, wrong and slow solutions, with the verdicts that they get under `reading`.
std::vector<Solution> Solutions(Reading reading);

}  // namespace saintly::package
