#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "saintly/generate.hpp"
#include "saintly/text.hpp"
#include "search/ledger.hpp"
#include "search/level.hpp"
#include "search/specials.hpp"
#include "search/tree.hpp"
#include "tests/search/games.hpp"

namespace saintly::search {
namespace {

Key KeyOf(const Ledger& ledger, const Board& board) {
  Key key;
  ledger.MakeKey(Game(board), key);
  return key;
}

TEST(Ledger, TellsApartBoardsWithOneHash) {
  const Board one = ParseBoard("1 2 AB");
  const Board other = ParseBoard("1 2 BA");
  Ledger ledger(one, 1 << 20);
  ledger.Note(7, KeyOf(ledger, one), 0);
  EXPECT_EQ(ledger.Find(7, KeyOf(ledger, other)), std::nullopt);
  ledger.Note(7, KeyOf(ledger, other), 5);
  ledger.Grow(100);
  EXPECT_EQ(ledger.Find(7, KeyOf(ledger, one)), 0);
  EXPECT_EQ(ledger.Find(7, KeyOf(ledger, other)), 5);
}

TEST(Ledger, KeysHoldEveryCoinAndEveryHeight) {
  const Board board = GenerateBoard("uniform", 15, 3);
  const Ledger ledger(board, 0);
  std::vector<Board> boards;
  for (int stack = 0; stack < 3; ++stack) {
    for (int row = 0; row < 15; ++row) boards.emplace_back(board).stacks[stack][row] = Coin::kY;
  }
  Board shifted = board;  // The same coins in the same order.
  shifted.stacks[0].push_back(shifted.stacks[1].front());
  shifted.stacks[1].erase(shifted.stacks[1].begin());
  std::set<Key> keys = {KeyOf(ledger, board), KeyOf(ledger, shifted)};
  for (const Board& changed : boards) keys.insert(KeyOf(ledger, changed));
  EXPECT_EQ(keys.size(), boards.size() + 2);
}

TEST(Level, KeepsTheBestWayToEachOfTheBestPositions) {
  Level level;
  for (int total = 1; total <= 20; ++total) {
    level.Add({.value = 1.0 * total, .hash = total / 3U, .node = {.total = total}}, 2);
  }
  const std::vector<Candidate> kept = level.Take(2);
  ASSERT_EQ(kept.size(), 2);
  EXPECT_EQ(kept[0].node.total, 20);
  EXPECT_EQ(kept[1].node.total, 17);
  EXPECT_TRUE(level.Overflowed());
}

TEST(Walker, GoesBackFurtherThanItsGameRemembers) {
  const Board board = GenerateBoard("long-game", 1200, 20);
  const Transcript rounds = Referee(board);
  ASSERT_GT(rounds.size(), 2100);
  Tree tree(1);
  for (const auto [move, score] : rounds) {
    tree.push_back({static_cast<NodeId>(tree.size() - 1),
                    static_cast<int>(tree.back().total + score), move.type,
                    static_cast<std::uint8_t>(move.stack)});
  }
  Watch watch(test::kAges, [] { return true; });
  Glance glance(watch);
  Walker walker(tree, board, {});
  for (const NodeId node : {2100, 2000, 3, 1024, 511, 0}) {
    Game expected(board);
    for (const Round& round : RoundsTo(tree, tree[node])) expected.Play(round.move);
    const Game* const game = walker.GoTo(node, glance);
    EXPECT_EQ(expected.History().size(), node);
    EXPECT_EQ(game->CurrentBoard(), expected.CurrentBoard());
    EXPECT_LT(game->History().size(), 1024);
  }
}

TEST(Specials, AreFollowedAsTheyFallAndLeave) {
  for (int seed = 1; seed <= 10; ++seed) {
    const Board board = GenerateBoard("avalanche", 30, 10, seed);
    const Specials first(board);
    for (Game game(board); game.BestMove();) {
      game.Play(game.BestMove()->move);
      EXPECT_TRUE(
          std::ranges::equal(first.In(game).Cells(), Specials(game.CurrentBoard()).Cells()));
    }
  }
}

}  // namespace
}  // namespace saintly::search
