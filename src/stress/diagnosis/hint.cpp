#include "stress/diagnosis/hint.hpp"

#include <algorithm>

namespace saintly::stress {
namespace {

constexpr int kFewestExplained = 3;
constexpr int kMostCoins = 100;  // These two keep the reference's work to about a second.
constexpr std::size_t kMostBoards = 60;

using Sample = std::vector<const Observation*>;

// Boards that were drawn independently: near copies would repeat any coincidence.
Sample Draw(const Evidence& evidence, bool failed) {
  Sample sample;
  for (const Observation& seen : evidence.small_boards) {
    const auto same = [&](const Observation* drawn) { return drawn->board == seen.board; };
    if (seen.failed != failed || seen.near_copy || seen.board.CoinCount() > kMostCoins) continue;
    if (std::ranges::none_of(sample, same)) sample.push_back(&seen);
    if (sample.size() == kMostBoards) break;
  }
  return sample;
}

int CountPredicted(const Theory& theory, const Sample& sample) {
  return static_cast<int>(
      std::ranges::count_if(sample, [&](const auto* seen) { return theory.Predicts(*seen); }));
}

}  // namespace

std::optional<Hint> FindHint(const Evidence& evidence, Reading referee, Workers& workers) {
  const Sample failures = Draw(evidence, true);
  const auto catalogue = misreadings::Catalogue();
  std::vector<Hint> hints(catalogue.size());
  workers.ForEach(hints.size(), [&](std::size_t i) {
    hints[i] = {&catalogue[i], CountPredicted(Theory({&catalogue[i]}, referee), failures),
                static_cast<int>(failures.size())};
  });
  const Hint best = *std::ranges::max_element(hints, {}, &Hint::explained);
  if (best.explained < kFewestExplained || 2 * best.explained <= best.failures) return std::nullopt;
  return best;
}

}  // namespace saintly::stress
