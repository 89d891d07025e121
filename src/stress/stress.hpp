#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "position/contest.hpp"
#include "stress/diagnosis/diagnose.hpp"
#include "stress/shrink.hpp"

namespace saintly::stress {

inline constexpr Seconds kUsualBudget{60};

struct Settings {
  CommandLine command;  // The program and its arguments, or the path of its source.
  bool is_source = false;
  Limits limits{Seconds(contest::kTimeLimitSeconds), contest::kMemoryLimitMegabytes* kMegabyte};
  Seconds budget = kUsualBudget;
  std::uint64_t seed = 1;
  int jobs = CoreCount();
  Reading reading = Reading::kStandard;
  std::optional<Board> first_board{};
};

// How far the search got in one of its stages.
struct Coverage {
  std::string noun;
  std::size_t tried = 0;
  std::size_t planned = 0;
};

struct Failure {
  Trial trial;                // On the shrunk board.
  generate::Size first_size;  // Of the board that it was found on.
  Shrinking shrinking = Shrinking::kOutOfTime;
  bool flaky = false;  // The program did something else when it was run again.
  Diagnosis diagnosis{};
};

struct Report {
  bool TriedEveryBoard() const {
    const auto complete = [](const Coverage& stage) { return stage.tried == stage.planned; };
    return verdict <= Verdict::kOtherReading && std::ranges::all_of(coverage, complete);
  }
  // Whether the open reading is the only difference.
  bool MayBeRight() const {
    return verdict == Verdict::kOtherReading &&
           failure->diagnosis.misreadings == Beliefs{misreadings::Find(misreadings::kOpenReading)};
  }

  Verdict verdict = Verdict::kAccepted;
  std::string compiler_output;  // Only after a compile error.
  std::vector<Coverage> coverage;
  int boards_tried = 0;  // While shrinking and diagnosing too.
  Usage worst;
  std::optional<Failure> failure;
};

// Compiles, searches, shrinks and diagnoses. Throws if a program cannot be started.
Report Stress(const Settings& settings);

}  // namespace saintly::stress
