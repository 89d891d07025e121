#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/run.hpp"
#include "judge/solution.hpp"

// A solution built again, so that its faults show. It must have been built natively.
namespace saintly::stress {

// What a variable holds until it is set.
enum class Garbage { kPattern, kZero };

enum class Scrutiny {
  kStrictest,  // Even of iterators, which may make a step take as long as its container is.
  kStrict,
  kOptimised,  // Fast enough for a long game.
};

// With the sanitizers and the library's assertions, by Clang if it is there. For Rust, with its
// checks for overflow.
std::vector<Recipe> CheckedRecipes(const Solution& solution, Garbage garbage, Scrutiny scrutiny,
                                   Lab& lab);

bool HasSanitizers(const Recipe& checked);

// None if Valgrind is not there.
std::vector<Recipe> ValgrindRecipes(const Solution& solution, Lab& lab);

std::optional<std::string> FindClang(const Source& source);


// Looks for faults in a solution that was built natively, by running it under the compiler's
// checks.
class Inspector {
 public:
  Inspector(const Solution& solution, Scrutiny scrutiny, Lab& lab)
      : solution_(solution), scrutiny_(scrutiny), lab_(lab) {}

  // The program with the checks, if they can be built here.
  std::optional<Program> Checked();

  // The first fault on `board`, and the unset variable that causes it. A wrapped value is no fault
  // if it also wraps on one of the `passed` boards. With `thorough`, Valgrind has a look if nothing
  // else is found.
  Findings Inspect(const Board& board, const std::vector<Board>& passed, Seconds time_limit,
                   bool thorough);

  // Those of the compilers' warnings that are about none of the `known` kinds.
  Findings Warnings(const Findings& known) const;

  // The tools that would have added to `found`.
  Findings MissingTools(const Findings& found) const;

 private:
  void Build(const std::vector<Garbage>& wanted);
  bool DependsOnGarbage(const std::vector<JudgedRun>& runs, const Findings& harmless,
                        Seconds time_limit);
  std::optional<Finding> FirstFault(const JudgedRun& judged, const Findings& harmless) const;

  const Solution& solution_;
  Scrutiny scrutiny_;
  Lab& lab_;
  std::optional<Compiled> pattern_;
  std::optional<Compiled> zero_;
};


// The first fault in the code on the board of `failure`: from its own trace, or from a run under
// the compiler's checks. If the failure is `explained` already, only what is undefined counts.
Findings FindLine(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                  bool explained, Lab& lab);

// The first fault that the user's own sanitizers reported in a run that ended well.
Findings OwnSanitizersFault(const Solution& solution, const RunLog& log);

}  // namespace saintly::stress
