#include "stress/inspection/circumstances.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace saintly::stress {

Findings UnfairCircumstances(const std::vector<NamedBoard>& given, const Conditions& conditions) {
  Findings findings;
  const contest::Bounds& bounds = conditions.bounds;
  const auto is_outside = [&](const NamedBoard& named) { return !bounds.Allow(named.board); };
  if (const auto first = std::ranges::find_if(given, is_outside); first != given.end()) {
    Sentence message(
        "The board {0} is outside the contest's limits, so a solution need not handle it. They are "
        "{1}x{2}, with {3} of the coins special.",
        text::Quote(first->name, 256), bounds.rows, bounds.stacks, bounds.specials);
    if (const auto more = std::count_if(first + 1, given.end(), is_outside); more > 0) {
      message = Both(message, Sentence::Counted("{0} more board is outside them too.",
                                                "{0} more boards are outside them too.", more));
    }
    findings.push_back({FindingKind::kOutsideLimits, message});
  }
  if (const auto ceiling = os::StackCeiling(); ceiling && *ceiling < conditions.memory_limit) {
    findings.push_back(
        {FindingKind::kStackLimit,
         Sentence("The system's hard limit keeps the stack to {0} KB, below the memory limit. Deep "
                  "recursion may crash here and not on a judge.",
                  *ceiling / 1024)});
  }
  return findings;
}

}  // namespace saintly::stress
