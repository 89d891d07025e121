#include "search/bound.hpp"

#include <algorithm>
#include <optional>

namespace saintly::search {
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

Counts OnBoard(const Game& game) {
  Counts counts;
  for (const Coin type : kCoins) counts[type] = game.Count(type);
  return counts;
}

Counts OnTop(const Game& game) {
  Counts counts;
  for (int stack = 0, width = game.Width(); stack < width; ++stack) {
    int row = game.Height(stack) - 1;
    if (row < 0) continue;
    const Coin top = *game.CoinAt({row, stack});
    for (++counts[top]; game.CoinAt({--row, stack}) == top;) ++counts[top];
  }
  return counts;
}

Score Bound(const Counts& counts) {
  const int x = counts[Coin::kX];
  const int y = counts[Coin::kY];
  return (x >= 2 ? x : 0) + (y >= 2 ? y : 0) + BoundFrom(counts, Coin::kA, 0, x / 2, y / 2);
}

// An ordinary move's first wave clears one group, which holds all the coins that it picked.
Score BoundStartingWith(Round round, int picked, const Counts& counts) {
  const Coin type = round.move.type;
  if (IsSpecial(type)) return Bound(counts);
  Counts after = counts;
  if (const std::optional<Coin> next = MergesInto(type)) ++after[*next];
  const int largest = static_cast<int>(std::min<Score>(round.score, counts[type]));
  Score most = 0;
  for (int group = std::max(picked, MergeSize(type)); group <= largest; ++group) {
    after[type] = counts[type] - group;
    most = std::max(most, group + Bound(after));
  }
  return most;
}

}  // namespace saintly::search
