#pragma once

#include <vector>

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

inline constexpr Seconds kUsualBudget{60};

struct PlannedStage {
  Stage stage;
  Series boards;
  double time_share = 0;     // The stage may take this share of the time that is left.
  std::size_t required = 0;  // So many boards are tried however short the time.
  std::size_t tried = 0;
};

// All but the given boards keep to `bounds`. `effort` multiplies the numbers of random boards.
std::vector<PlannedStage> PlanSearch(const std::vector<NamedBoard>& given, contest::Bounds bounds,
                                     std::uint64_t seed, double effort);

// Searches for a board on which the solution fails, beginning with the `given` ones, and diagnoses
// that failure. Throws if a program cannot be started.
Feedback Stress(const Solution& solution, const std::vector<NamedBoard>& given, Seconds budget,
                Judge& judge);

}  // namespace saintly::diagnose
