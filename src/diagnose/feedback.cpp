#include "diagnose/feedback.hpp"

#include <algorithm>

namespace saintly::diagnose {

Feedback Feedback::OnBuild(const Solution& solution) {
  if (solution.program) return {.findings = solution.findings};
  return {Verdict::kCompileError, solution.compiler_output, solution.findings};
}

bool Feedback::MayBeRight() const {
  const MisreadingList held = Misreadings();
  return verdict == Verdict::kOtherReading && held.size() == 1 && held[0]->open;
}

bool Feedback::TriedEveryBoard() const {
  const auto complete = [](const StageCount& count) { return count.tried == count.planned; };
  return !IsMistake(verdict) && std::ranges::all_of(stages, complete);
}

}  // namespace saintly::diagnose
