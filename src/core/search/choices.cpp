#include "search/choices.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace saintly::search {
namespace {

Coin TopOrdinaryCoin(const Game& game, int stack) {
  int row = game.Height(stack) - 1;
  while (IsSpecial(*game.CoinAt({row, stack}))) --row;
  return *game.CoinAt({row, stack});
}

// A special move depends only on the type that it lands on, and a pile of F that scores only itself
// leaves no trace.
void DropTwins(const Game& game, const Counts& picks, std::vector<Round>& moves) {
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

}  // namespace

void ListChoices(const Game& game, const Counts& picks, std::vector<Round>& moves) {
  game.ListMoves(moves);
  DropTwins(game, picks, moves);
}

void ListSomeChoices(Game& game, std::vector<Round>& moves) {
  constexpr int kCoinsToSweepCheaply = 1000;
  const Counts picks = OnTop(game);
  const int rarity = 1 + OnBoard(game).Coins() / kCoinsToSweepCheaply;
  if (std::max(picks[Coin::kX], picks[Coin::kY]) >= 2 && game.Hash() % rarity != 0) {
    ListOrdinaryMoves(game, moves);
    DropTwins(game, picks, moves);
    if (!moves.empty()) return;
  }
  ListChoices(game, picks, moves);
}

}  // namespace saintly::search
