#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "stress/diagnosis/hint.hpp"
#include "stress/diagnosis/theory.hpp"

namespace saintly::stress {

struct Diagnosis {
  Beliefs misreadings;                 // The fewest that predict every board tried, if any do.
  std::vector<Beliefs> look_alikes{};  // As few, and no board told them from those.
  std::optional<Hint> hint{};          // Only if none do.
  bool out_of_time = false;            // Then that is not certain.
};

// Runs the program on further boards, to find what explains `failure`, a wrong answer.
Diagnosis Diagnose(const Trial& failure, Tester& tester, Workers& workers, Reading referee,
                   std::uint64_t seed, Deadline deadline);

}  // namespace saintly::stress
