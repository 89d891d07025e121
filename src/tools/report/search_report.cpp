#include "report/search_report.hpp"

#include "report/json.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::report {

std::string TextReport(const SearchResult& result) {
  const Score total = TotalScore(result.rounds);
  return words::Wrap(
      "", result.proved_best
              ? Say("Total {0}, proved best. The referee scores {1}. The upper bound is {2}.",
                    total, result.referee_total, result.upper_bound)
              : Say("Total {0}. The referee scores {1}. The upper bound is {2}.", total,
                    result.referee_total, result.upper_bound));
}

std::string JsonReport(const SearchResult& result) {
  return Dump({{"rounds", ToJson(result.rounds)},
               {"total_score", TotalScore(result.rounds)},
               {"referee_total_score", result.referee_total},
               {"upper_bound", result.upper_bound},
               {"proved_best", result.proved_best}});
}

}  // namespace saintly::report
