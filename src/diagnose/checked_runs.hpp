#pragma once

#include <optional>
#include <vector>

#include "diagnose/feedback.hpp"

// A checked build has the compiler's sanitizers and the library's assertions, so that faults show.
namespace saintly::diagnose {

enum class Checks {
  kWithIterators,  // A step may then take as long as its container is.
  kUsual,
  kOptimised,  // The program is then fast enough for a long game.
};

// Runs a solution that was built natively under the compiler's checks.
class CheckedRuns {
 public:
  CheckedRuns(const Solution& solution, Checks checks, Judge& judge)
      : solution_(solution), checks_(checks), judge_(judge) {}

  // Returns the program with the checks, if they can be built here.
  std::optional<Program> CheckedProgram();

  // Returns the first fault on `board`, and the unset variable that causes it. A value that wraps
  // is no fault if it also wraps on one of the `passed` boards. With `thorough`, Valgrind has a
  // look if nothing else is found.
  Findings FaultsOn(const Board& board, const std::vector<Board>& passed, Seconds time_limit,
                    bool thorough);

  // Returns those of the compilers' warnings that are about none of the `known` kinds.
  Findings Warnings(const Findings& known) const;

  // Names the tools that would have added to `found`.
  Findings MissingTools(const Findings& found) const;

 private:
  void Build(bool with_zeroed);
  std::optional<Finding> FirstFault(const JudgedRun& judged, const Findings& harmless) const;
  bool DependsOnUnsetMemory(const Board& board, const Findings& harmless, Seconds time_limit);

  const Solution& solution_;
  Checks checks_;
  Judge& judge_;
  // One build fills unset variables with a pattern, and the other with zeros.
  std::optional<Compiled> patterned_;
  std::optional<Compiled> zeroed_;
};

// Returns the first fault in the code on the failure's board: from its own trace, or from a checked
// run. If the failure is `explained` already, only what is undefined counts.
Findings FindFaultyLine(const Solution& solution, const JudgedRun& failure, bool explained,
                        Judge& judge);

// Returns the first fault that the user's own sanitizers reported in a run that ended well.
Findings OwnSanitizersFault(const Solution& solution, const RunLog& log);

}  // namespace saintly::diagnose
