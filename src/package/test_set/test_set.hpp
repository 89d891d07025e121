#pragma once

#include <functional>
#include <string>
#include <vector>

#include "package/test_set/coverage.hpp"
#include "package/test_set/test.hpp"
#include "position/contest.hpp"

namespace saintly::package {

inline constexpr int kMaxTests = 100;  // The samples included.

struct TestSet {
  std::vector<Test> samples;
  std::vector<Test> secret;    // Their names start with their numbers.
  int played = 0;              // The misreadings were played on this many secret tests, the first.
  std::vector<Catch> catches;  // In the catalogue's order.
};

// Tells `on_progress` what share of the work is done.
TestSet MakeTestSet(Reading reading, const contest::Bounds& bounds,
                    const std::function<void(double)>& on_progress);

// `catches`, for people.
std::string CatchTable(const TestSet& tests);

}  // namespace saintly::package
