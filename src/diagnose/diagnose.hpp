#pragma once

#include <optional>

#include "diagnose/misread_rules.hpp"
#include "judge/finding.hpp"
#include "diagnose/shrink.hpp"
#include "judge/judge.hpp"
#include "judge/solution.hpp"

namespace saintly::stress {

// How a program's time grows on the top rows of a large board on which it runs out of time.
struct Growth {
  std::optional<Finding> finding{};
  // If the time jumps to the limit from next to nothing, the program is not slow: it hangs.
  bool hangs = false;
  Seconds last_time{0};  // Of the largest part that it finished.
};

Growth MeasureGrowth(const Board& board, Tester& tester, Lab& lab);

// On how many boards a program that is too slow was right.
Finding HowFarRight(const RunLog& log);


// All that could be learnt from a failure.
struct Failure {
  JudgedRun shown;            // On the shrunk board.
  generate::Size first_size;  // Of the board that it was found on.
  Shrinking shrinking = Shrinking::kNotTried;
  bool flaky = false;  // The program did something else when it was run again.
  Diagnosis diagnosis{};
  std::optional<int> suspect_round{};  // Where it has what all failures have.
  Findings findings{};
  std::vector<Board> failed_boards{};  // All on which it answered wrongly or crashed.
};

// Shrinks the board, and looks for the misreading, the line and what failures have in common. The
// compiler's checks take their time even past `end`, and the rest a few seconds.
Failure Investigate(const JudgedRun& found, const Solution& solution, Tester& tester, Lab& lab,
                    Deadline end);

}  // namespace saintly::stress
