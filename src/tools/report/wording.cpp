#include "report/wording.hpp"

#include <algorithm>

#include "words/format.hpp"

namespace saintly::report {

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

std::string List(const std::vector<std::string>& items, std::size_t limit,
                 std::string_view conjunction) {
  const std::size_t shown = std::min(items.size(), limit);
  std::string list;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == items.size() ? Format(" {} ", conjunction) : ", ";
    list += items[i];
  }
  if (shown < items.size()) list += Format(" and {} more", items.size() - shown);
  return list;
}

std::string Numbered(std::string_view noun, const std::vector<int>& numbers) {
  std::vector<std::string> items;
  items.reserve(numbers.size());
  for (const int number : numbers) items.push_back(std::to_string(number));
  return Format("{}{} {}", noun, items.size() == 1 ? "" : "s", List(items));
}

}  // namespace saintly::report
