#include "search/bound.hpp"

#include <algorithm>
#include <optional>

#include "saintly/search.hpp"

namespace saintly {
namespace search {
namespace {

// The most that `type` and the types after it can score, if play makes `made` more coins of it, and
// `xs` moves of X and `ys` of Y are left for them.
Score BoundFrom(const Counts& counts, std::optional<Coin> type, Score made, int xs, int ys) {
  if (!type) return 0;
  const Score coins = counts[*type] + made;
  const std::optional<Coin> next = MergesInto(*type);
  const bool merges = coins >= MergeSize(*type);
  Score most = (merges ? coins : 0) + BoundFrom(counts, next, coins / MergeSize(*type), xs, ys);
  if (coins == 0) return most;
  if (xs > 0) most = std::max(most, coins + BoundFrom(counts, next, coins, xs - 1, ys));
  if (ys > 0 && !merges) most = std::max(most, coins + BoundFrom(counts, next, 0, xs, ys - 1));
  return most;
}

}  // namespace

Score Bound(const Counts& counts) {
  const int x = counts[Coin::kX];
  const int y = counts[Coin::kY];
  return (x >= 2 ? x : 0) + (y >= 2 ? y : 0) + BoundFrom(counts, Coin::kA, 0, x / 2, y / 2);
}

}  // namespace search

Score UpperBound(const Game& game) { return search::Bound(search::Counts(game)); }

}  // namespace saintly
