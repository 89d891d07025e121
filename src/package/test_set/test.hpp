#pragma once

#include <string>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::package {

struct Test {
  std::string name;
  std::string purpose;  // One line.
  Board board;
  Transcript answer{};
};

// The sources of secret tests, a file each. They leave the answers empty.
std::vector<Test> SmallestTests();
std::vector<Test> DenseTests();
std::vector<Test> ExtremeTests();
std::vector<Test> GeneratedTests();  // The most useful first.

}  // namespace saintly::package
