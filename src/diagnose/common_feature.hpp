#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "diagnose/features.hpp"
#include "judge/finding.hpp"
#include "judge/judge.hpp"

namespace saintly::stress {

// A board that was tried. Of a failure, only the rounds up to the first wrong one count.
struct Witness {
  Board board;
  bool failed = false;
  bool independent = false;
  std::size_t rounds = 0;
  std::vector<Peak> peaks{};
};

// That every failure has more than `above` of a feature.
struct Claim {
  std::size_t feature = 0;
  std::int64_t above = 0;
  int failures = 0;
  int passes = 0;
  int passes_with_it = 0;
};

// Of those that the witnesses bear out, the one that the fewest passes share. `small` is whether
// the failure to explain is on a small board.
std::optional<Claim> BestClaim(const std::vector<Witness>& witnesses, bool small);


// What all failures have, and the passes mostly lack.
struct CommonFeature {
  Finding finding;
  int round = 0;  // The first in which the shown failure has it.
};

// Runs the program on further boards, above all on some that would prove the answer wrong.
std::optional<CommonFeature> FindCommonFeature(const JudgedRun& failure, Tester& tester, Lab& lab,
                                               Deadline deadline);

}  // namespace saintly::stress
