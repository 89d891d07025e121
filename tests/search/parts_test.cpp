#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include "saintly/generate.hpp"
#include "saintly/text.hpp"
#include "search/beam.hpp"
#include "search/evaluation.hpp"
#include "search/memory.hpp"
#include "search/playouts.hpp"
#include "search/proof.hpp"
#include "tests/search/games.hpp"

namespace saintly::search {
namespace {

Key KeyOf(const TranspositionTable& table, const Board& board) {
  Key key;
  table.MakeKey(Game(board), key);
  return key;
}

TEST(TranspositionTable, TellsApartBoardsWithOneHash) {
  const Board one = ParseBoard("1 2 AB");
  const Board other = ParseBoard("1 2 BA");
  TranspositionTable table(one, 1 << 20);
  table.Store(7, KeyOf(table, one), 0);
  EXPECT_EQ(table.Find(7, KeyOf(table, other)), std::nullopt);
  table.Store(7, KeyOf(table, other), 5);
  table.Grow(100);
  EXPECT_EQ(table.Find(7, KeyOf(table, one)), 0);
  EXPECT_EQ(table.Find(7, KeyOf(table, other)), 5);
}

TEST(TranspositionTable, KeysHoldEveryCoinAndEveryHeight) {
  const Board board = GenerateBoard("uniform", 15, 3);
  const TranspositionTable table(board, 0);
  std::vector<Board> boards;
  for (int stack = 0; stack < 3; ++stack) {
    for (int row = 0; row < 15; ++row) boards.emplace_back(board).stacks[stack][row] = Coin::kY;
  }
  Board shifted = board;  // The same coins in the same order.
  shifted.stacks[0].push_back(shifted.stacks[1].front());
  shifted.stacks[1].erase(shifted.stacks[1].begin());
  std::set<Key> keys = {KeyOf(table, board), KeyOf(table, shifted)};
  for (const Board& changed : boards) keys.insert(KeyOf(table, changed));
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
  Deadline deadline(test::kAges, [] { return true; });
  DeadlinePoller poller(deadline);
  Walker walker(tree, {board, {}, 1024});
  for (const NodeId node : {2100, 2000, 3, 1024, 511, 0}) {
    Game expected(board);
    for (const Round& round : RoundsTo(tree, tree[node])) expected.Play(round.move);
    Game* const game = walker.GoTo(node, poller);
    EXPECT_EQ(expected.History().size(), node);
    EXPECT_EQ(game->CurrentBoard(), expected.CurrentBoard());
    int undone = 0;
    for (Game copy = *game; copy.Undo();) ++undone;
    EXPECT_LT(undone, 1024);
  }
}

TEST(Playouts, ImproveOnTheRefereeWithAWholeValidGame) {
  const Board board = GenerateBoard("uniform", 20, 10, 101);
  Transcript rounds = Referee(board);
  const double goal = 1.05 * TotalScore(rounds);
  Deadline deadline(test::kAges, [] { return true; });
  ThreadPool pool(2, [&] { deadline.Expired(); });
  for (double seconds = 0.01; TotalScore(rounds) < goal && seconds < 30; seconds *= 2) {
    rounds = ImproveByPlayouts(board, {}, rounds, deadline.Elapsed() + seconds, pool, deadline);
  }
  EXPECT_GE(TotalScore(rounds), goal);
  Game game(board);
  for (const Round& round : rounds) EXPECT_EQ(game.TryPlay(round.move), round);
  EXPECT_EQ(game.BestMove(), std::nullopt);
}

TEST(MemoryPlan, GivesUpThreadsAndThenRefuses) {
  Board board{std::vector<Stack>(kMaxStacks)};
  board.stacks[0].resize(1'990'000);
  EXPECT_EQ(PlanMemory(board, {.threads = 4, .megabytes = 16000}).threads, 4);
  EXPECT_EQ(PlanMemory(board, {.threads = 4, .megabytes = 512}).threads, 1);
  EXPECT_THROW(PlanMemory(board, {.megabytes = 300}), SearchTooLarge);
}

TEST(Specials, AreFollowedAsTheyFallAndLeave) {
  int changed = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    const Board board = GenerateBoard("avalanche", 30, 10, seed);
    const Specials first(board);
    for (Game game(board); game.BestMove();) {
      game.Play(game.BestMove()->move);
      EXPECT_TRUE(
          std::ranges::equal(first.In(game).Cells(), Specials(game.CurrentBoard()).Cells()));
      changed += std::ranges::equal(first.In(game).Cells(), first.Cells()) ? 0 : 1;
    }
  }
  EXPECT_GT(changed, 10);
}

}  // namespace
}  // namespace saintly::search
