#include "analysis/wording.hpp"

#include "support/format.hpp"

namespace saintly::analysis {

std::string WhyBefore(const Round& better, const Round& worse) {
  switch (DecidingRule(better, worse)) {
    case RankRule::kSpecialFirst:
      return "a special type comes before an ordinary one, whatever the scores";
    case RankRule::kHigherScore:
      return Format("the higher score wins: {} against {}", better.score, worse.score);
    case RankRule::kTypeOrder:
      return Format("equal scores: {} comes before {}", Letter(better.move.type),
                    Letter(worse.move.type));
    case RankRule::kLowerStack:
      break;
  }
  return Format("equal scores and types: stack {} comes before stack {}", better.move.stack + 1,
                worse.move.stack + 1);
}

}  // namespace saintly::analysis
