#pragma once

#include <optional>
#include <string>

#include "os/process/run.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::stress {

// The search goes on past the first two.
enum class Verdict {
  kAccepted,
  kOtherReading,  // Wrong, but just what the other side of the open reading gives.
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kCompileError,
};

// A run of the program on a board, judged.
struct Trial {
  Board board;
  Run run;
  Transcript answer;
  std::optional<Transcript> played;  // The output, if the run ended well and it is a transcript.
  bool fits_other_reading = false;
  Verdict verdict = Verdict::kAccepted;
};

Reading OtherThan(Reading reading);

Trial Judge(Board board, Run run, Reading reading);

// The same verdict and, for a runtime error, the same signal or status.
bool FailAlike(const Trial& a, const Trial& b);

}  // namespace saintly::stress
