#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bench/timing.hpp"

namespace saintly::bench {

// One program's time divided by another's, each by its place in the race.
struct Ratio {
  std::string heading;
  std::size_t slow;
  std::size_t fast;
};

// Prints races, a kind at a time. The baseline must be first in each, and saintly second.
class Table {
 public:
  // Prints the headings.
  explicit Table(std::vector<Ratio> ratios);

  // Gives the geometric mean over the boards of one kind.
  void PrintKind(std::string_view kind, const std::vector<std::vector<Timing>>& races);
  // Gives each ratio's geometric mean over all boards, and its lowest on any.
  void PrintSummary() const;

 private:
  std::vector<Ratio> ratios_;
  std::vector<std::vector<Timing>> races_;
};

}  // namespace saintly::bench
