#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/diagnose.hpp"

namespace saintly::stress {

inline constexpr Seconds kUsualBudget{60};

struct StressPlan {
  CommandLine command;  // The program and its arguments, or the path of its source.
  bool is_source = false;
  Conditions conditions{};
  Seconds budget = kUsualBudget;
};

// How far the search got in one of its stages.
struct StageCount {
  Stage::Kind kind;
  std::size_t tried = 0;
  std::size_t planned = 0;
  std::vector<std::string> skipped{};  // The boards that were not tried, if they have names.
};

struct StressReport {
  bool TriedEveryBoard() const;
  // Whether the open reading is the only difference.
  bool MayBeRight() const;

  Judgement judgement = Judgement::kAccepted;
  std::string compiler_output;  // Only after a compile error.
  std::vector<StageCount> stages;
  int boards_tried = 0;  // While shrinking and diagnosing too.
  SlowestRun slowest;
  std::int64_t peak_memory = 0;
  std::optional<Failure> failure;
  Findings findings;  // The failure's too.
};

// Compiles, searches, shrinks and diagnoses. The boards to try first are loaded once the programs'
// parent exists, so that they add nothing to its memory. Throws if a program cannot be started.
StressReport Stress(const StressPlan& plan, const std::function<std::vector<NamedBoard>()>& load);

}  // namespace saintly::stress
