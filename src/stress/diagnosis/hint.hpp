#pragma once

#include <optional>

#include "stress/diagnosis/theory.hpp"
#include "stress/run/workers.hpp"

namespace saintly::stress {

// A misreading that is like the program's mistake, but does not predict every board.
struct Hint {
  const misreadings::Misreading* misreading = nullptr;
  int explained = 0;  // Failures on which it gives just the program's output,
  int failures = 0;   // of those that were looked at.
};

std::optional<Hint> FindHint(const RunLog& log, Reading referee, Workers& workers);

}  // namespace saintly::stress
