#include "search/evaluation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>

namespace saintly::search {
namespace {

// Returns the most that `type` and the types after it can score, if play makes `made` more coins of
// it, and `xs` moves of X and `ys` of Y are left for them.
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

namespace {

Coin TopOrdinaryCoin(const Game& game, int stack) {
  int row = game.Height(stack) - 1;
  while (IsSpecial(*game.CoinAt({row, stack}))) --row;
  return *game.CoinAt({row, stack});
}

// Drops the moves that leave the same board as an earlier one. A special move depends only on the
// type that it lands on, and a pile of F that scores only itself leaves no trace.
void DropRepeats(const Game& game, const Counts& picks, std::vector<Round>& moves) {
  Counts swept_by_x;
  Counts swept_by_y;
  int bare_piles = 0;
  std::size_t kept = 0;
  for (const Round& round : moves) {
    const auto [type, stack] = round.move;
    if (IsSpecial(type)) {
      Counts& swept = type == Coin::kX ? swept_by_x : swept_by_y;
      if (++swept[TopOrdinaryCoin(game, stack)] > 1) continue;
    } else if (type == Coin::kF && round.score == picks[type] && ++bare_piles > 1) {
      continue;
    }
    moves[kept++] = round;
  }
  moves.resize(kept);
}

void ListOrdinaryMoves(Game& game, std::vector<Round>& moves) {
  moves.clear();
  for (const Coin type : kCoins) {
    for (int stack = 0; stack < game.Width() && !IsSpecial(type); ++stack) {
      if (const std::optional<Round> round = game.TryPlay({type, stack})) {
        moves.push_back(*round);
        game.Undo();
      }
    }
  }
  std::sort(moves.begin(), moves.end(), RanksBefore);
}

// A cascade through a tall board is dear to follow. So this tries the moves on a copy of the top
// rows, and keeps the ordinary ones that score too little there to have come near its floor. Their
// scores are the copy's, which are nearly always true.
void ListShortMoves(const Game& game, std::vector<Round>& moves) {
  constexpr int kRows = 16;
  constexpr Score kMostPoints = 40;
  int lowest = kMaxCoins;
  for (int stack = 0; stack < game.Width(); ++stack) lowest = std::min(lowest, game.Height(stack));
  Board top{std::vector<Stack>(game.Width())};
  for (int stack = 0; stack < game.Width(); ++stack) {
    top.stacks[stack].reserve(game.Height(stack) - lowest + kRows);
    for (int row = std::max(0, lowest - kRows); row < game.Height(stack); ++row) {
      top.stacks[stack].push_back(*game.CoinAt({row, stack}));
    }
  }
  Game(top).ListMoves(moves);
  std::erase_if(
      moves, [](Round round) { return IsSpecial(round.move.type) || round.score > kMostPoints; });
}

}  // namespace

void ListChoices(const Game& game, const Counts& picks, std::vector<Round>& moves) {
  game.ListMoves(moves);
  DropRepeats(game, picks, moves);
}

void ListSomeChoices(Game& game, bool cautious, std::vector<Round>& moves) {
  constexpr int kCoinsToSweepCheaply = 1000;
  const Counts picks = OnTop(game);
  const int rarity = 1 + OnBoard(game).Coins() / kCoinsToSweepCheaply;
  const bool may_sweep = std::max(picks[Coin::kX], picks[Coin::kY]) >= 2;
  if (may_sweep ? game.Hash() % rarity != 0 : cautious && rarity > 1) {
    cautious ? ListShortMoves(game, moves) : ListOrdinaryMoves(game, moves);
    DropRepeats(game, picks, moves);
    if (!moves.empty()) return;
  }
  ListChoices(game, picks, moves);
}

Specials::Specials(const Board& board) {
  for (int stack = 0; stack < board.Width(); ++stack) {
    for (int row = board.Height(stack) - 1; row >= 0 && count_ < kMost; --row) {
      if (IsSpecial(board.stacks[stack][row])) cells_[count_++] = {row, stack};
    }
  }
}

Specials Specials::In(const Game& later) const {
  Specials now;
  Cell at{0, -1};
  for (const Cell before : Cells()) {
    const int above = before.stack == at.stack ? at.row : later.Height(before.stack);
    at = {std::min(before.row, above - 1), before.stack};
    while (at.row >= 0 && !IsSpecial(*later.CoinAt(at))) --at.row;
    if (at.row >= 0) now.cells_[now.count_++] = at;
  }
  return now;
}

// The weights below were fitted by self-play, on other seeds than the benchmark's.

namespace {

// This is the most that a coin earns without an X: its point, and its share of what a smallest
// group leaves.
constexpr std::array<double, kCoins.size()> kWorths = [] {
  std::array<double, kCoins.size()> worths{};
  for (int i = kCoins.size() - 1; i >= 0; --i) {
    worths[i] = 1 + (MergesInto(kCoins[i]) ? worths[i + 1] / MergeSize(kCoins[i]) : 0);
  }
  return worths;
}();

constexpr double WorthOf(Coin type) { return kWorths[static_cast<int>(type)]; }

// Returns what the coins are likely to score. Near the end of a game that turns into the bound,
// which knows that a remainder makes no group.
double CoinsWorth(const Counts& counts, Score bound) {
  constexpr double kEndgameCoins = 60;
  double worth = 0;
  for (const Coin type : kCoins) worth += WorthOf(type) * counts[type];
  if (counts[Coin::kX] >= 2) return worth;
  return worth + std::max(0.0, 1 - counts.Coins() / kEndgameCoins) * (bound - worth);
}

// Returns what the X moves to come will add. Each is counted on the best type that is left, and
// counts for less the deeper its coins lie, as the board shrinks while they are dug out.
double SweepsWorth(const Game& game, const Counts& counts, std::span<const Cell> specials) {
  constexpr double kShareKept = 0.7;  // A sweep's own cascade wastes the rest.
  if (counts[Coin::kX] < 2) return 0;
  std::array<int, Specials::kMost> depths{};
  std::size_t xs = 0;
  for (const Cell cell : specials) {
    if (game.CoinAt(cell) == Coin::kX) depths[xs++] = game.Height(cell.stack) - 1 - cell.row;
  }
  std::sort(depths.begin(), depths.begin() + xs);
  std::array<double, 5> gains{};
  for (std::size_t i = 0; i < gains.size(); ++i) {
    gains[i] = counts[kCoins[i]] * (1 + kWorths[i + 1] - kWorths[i]);
  }
  std::sort(gains.begin(), gains.end(), std::greater());

  double worth = 0;
  double share = 1;
  for (std::size_t pair = 0; pair < std::min(xs / 2, gains.size()); ++pair) {
    const double rows = 0.25 * depths[2 * pair] + 0.5 * depths[2 * pair + 1];
    const double shrinking = 1 + rows * game.Width() / counts.Coins();
    share *= kShareKept;
    worth += share * gains[pair] / (shrinking * shrinking);
  }
  return worth;
}

// An odd X or Y may never be picked, and then it shuts in the coins under it.
double StrandedCost(const Game& game, const Counts& counts, std::span<const Cell> specials) {
  double cost = 0;
  for (const Coin type : {Coin::kX, Coin::kY}) {
    if (counts[type] % 2 == 0) continue;
    std::optional<int> lowest;
    for (const Cell cell : specials) {
      if (game.CoinAt(cell) == type) lowest = std::min(lowest.value_or(cell.row), cell.row);
    }
    cost += (counts[type] == 1 ? 0.5 : 0.25) * (lowest.value_or(-1) + 1);
  }
  return cost;
}

// Returns the cost of a type's coins near the top. A group wastes the share of each coin beyond the
// type's size, and a type with too few coins on top has no move.
double TypeCost(Coin type, int on_top, int pairs_below) {
  const int size = MergeSize(type);
  const double waste = WorthOf(type) - 1;
  const double beyond = std::max(0, on_top - size);
  const double short_of = std::max(0, size - on_top);
  if (size == 2) return waste * (1.1 * beyond + 0.4 * pairs_below) + 0.2 * short_of;
  return waste * 1.4 * beyond + 0.1 * short_of;
}

// Returns what the top three rows are likely to waste, and what uneven stacks will strand at the
// end.
double SurfaceCost(const Game& game, const Counts& counts) {
  constexpr int kRows = 3;
  const int width = game.Width();
  const double mean = static_cast<double>(counts.Coins()) / width;
  Counts on_top;
  Counts pairs_below;
  double unevenness = 0;
  for (int stack = 0; stack < width; ++stack) {
    const int height = game.Height(stack);
    unevenness += (height - mean) * (height - mean);
    if (height == 0) continue;
    Coin above = *game.CoinAt({height - 1, stack});
    ++on_top[above];
    int in_top_run = 1;
    for (int row = height - 2; row >= std::max(0, height - kRows); --row) {
      const Coin coin = *game.CoinAt({row, stack});
      const int repeats = static_cast<int>(coin == above);
      in_top_run &= repeats;
      on_top[coin] += in_top_run;
      pairs_below[coin] += repeats - in_top_run;
      above = coin;
    }
  }
  double cost = 0.04 * unevenness / (std::sqrt(mean) + 4);
  for (const Coin type : kCoins) {
    if (!IsSpecial(type)) cost += TypeCost(type, on_top[type], pairs_below[type]);
  }
  return cost;
}

}  // namespace

double Evaluator::Evaluate(const Game& game, const Counts& counts, Score bound,
                           double floor) const {
  double most = CoinsWorth(counts, bound);
  if (!parent_.Cells().empty()) {
    const Specials specials = parent_.In(game);
    most += SweepsWorth(game, counts, specials.Cells());
    most -= StrandedCost(game, counts, specials.Cells());
  }
  return most < floor ? most : most - SurfaceCost(game, counts);
}

}  // namespace saintly::search
