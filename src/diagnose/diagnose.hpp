#pragma once

#include <functional>
#include <vector>

#include "diagnose/feedback.hpp"

namespace saintly::diagnose {

// This hears of the feedback once its failure is shrunk, and after each later step.
using OnNews = std::function<void(const Feedback&)>;

// Shrinks the feedback's failure, and adds what causes it: a misread rule, a line, or what all
// failures have in common. The compiler's checks take their time even past `end`, and the other
// steps get a few seconds.
void Diagnose(Feedback& feedback, const Solution& solution, Judge& judge, Deadline end,
              const OnNews& on_news = {});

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
                Judge& judge, const OnNews& on_news = {});

}  // namespace saintly::diagnose
