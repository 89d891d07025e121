#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <thread>

#include "check/strict.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/shrink.hpp"
#include "generate/random.hpp"
#include "judge/workers.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"

namespace saintly::diagnose {
namespace {

using Predicate = std::function<bool(const Board&)>;

Shrunk ShrinkWhile(const Board& board, const Predicate& fails, std::size_t most_tries = -1) {
  std::set<std::string> tried;
  return Shrink(board, contest::kMaxSpecialCoins, [&](const std::vector<Board>& boards) {
    Attempt attempt;
    while (!attempt.fails && attempt.tried < boards.size() && tried.size() < most_tries) {
      const Board& next = boards[attempt.tried++];
      EXPECT_TRUE(tried.insert(ToText(next)).second);
      EXPECT_LE(contest::CountSpecials(next), contest::kMaxSpecialCoins);
      attempt.fails = fails(next);
    }
    return attempt;
  });
}

Board Generated(std::string_view kind, generate::Size size, int seed = 1) {
  return Generate(*generate::FindKind(kind), size, seed);
}

TEST(Shrink, ChangesALetterToLetALineGo) {
  const auto has_a_and_b = [](const Board& board) {
    const std::string text = ToText(board);
    return text.find('A') != std::string::npos && text.find('B') != std::string::npos;
  };
  const Shrunk shrunk = ShrinkWhile(ParseBoard("3 3  ACC CCC CCB"), has_a_and_b);
  EXPECT_EQ(shrunk.board.CoinCount(), 2);
  EXPECT_EQ(shrunk.extent, Shrinking::kMinimal);
}

TEST(Shrink, ReachesAThresholdOfAFullSizeBoardInFewTries) {
  const auto too_many = [](const Board& board) { return board.CoinCount() > 2005; };
  const Shrunk shrunk = ShrinkWhile(Generated("high-score", {}), too_many, 100);
  EXPECT_THAT(shrunk.board.CoinCount(), testing::AllOf(testing::Gt(2005), testing::Le(2025)));
  EXPECT_EQ(shrunk.extent, Shrinking::kTooLarge);
}

TEST(Shrink, KeepsTheSmallestFailureWhenTimeRunsOut) {
  const Shrunk shrunk = ShrinkWhile(
      Generated("uniform", {64, 1}), [](const Board&) { return true; }, 2);
  EXPECT_LT(shrunk.board.CoinCount(), 64);
  EXPECT_EQ(shrunk.extent, Shrinking::kOutOfTime);
}

TEST(Shrink, TakesRandomFailuresOfMisreadingsToFortyCoins) {
  const auto catalogue = misreadings::Catalogue();
  std::vector<int> coins;
  for (int seed = 0; coins.size() < 10; ++seed) {
    const MisreadingList held = {&catalogue[seed * 7 % catalogue.size()]};
    const auto fails = [&](const Board& board) {
      return misreadings::PlayWith(held, board) != Referee(board);
    };
    const Board board = Generated("specials-on-top", {20, 10}, seed);
    if (!fails(board)) continue;
    const Board shrunk = ShrinkWhile(board, fails).board;
    EXPECT_TRUE(fails(shrunk));
    coins.push_back(shrunk.CoinCount());
  }
  EXPECT_GE(std::ranges::count_if(coins, [](int count) { return count <= 40; }), 9);
}

TEST(Stages, KeepTheirBounds) {
  for (const contest::Bounds bounds : {contest::Bounds(), {5, 3, 1}, {1, 1, 0}, {30, 40, 2}}) {
    for (const PlannedStage& stage : PlanSearch({}, bounds, 1, 1)) {
      for (std::size_t i = 0; i < stage.boards.count; ++i) {
        ASSERT_TRUE(bounds.Allow(stage.boards.board(i))) << ToText(stage.boards.board(i));
      }
    }
  }
}

TEST(Stages, HoldTheExtremes) {
  const Series full_size = PlanSearch({}, {}, 1, 1).back().boards;
  Score highest = 0;
  std::size_t most_placed = 0;
  for (std::size_t i = 0; i < 5; ++i) {
    const Game game(full_size.board(i));
    const Round first = game.BestMove().value();
    highest = std::max(highest, first.score);
    most_placed = std::max(most_placed, game.Record(first.move).placed.size());
  }
  EXPECT_GT(highest, 65535);
  EXPECT_GT(most_placed, 39000);
}

TEST(Workers, FindTheFirstTaskAndNotTheQuickest) {
  const auto first = Workers(4).FindFirst(1000, [](const Workers::Task& task) {
    if (task.index == 5) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    while (task.index > 6 && task.wanted()) std::this_thread::yield();
    return task.index >= 5;
  });
  EXPECT_EQ(first, 5);
}

TEST(JudgeTokens, IgnoreOnlyCaseAndWhiteSpace) {
  EXPECT_FALSE(FirstDifference("1\nB 2 7\n", " 1\r\n\tb  2\n7"));
  const auto found = [](std::string_view output) {
    const TokenDifference difference = FirstDifference("1\nB 2 7\n", output).value();
    return std::to_string(difference.index) + ':' + std::string(difference.found);
  };
  EXPECT_EQ(found("1 B 02 7"), "2:02");
  EXPECT_EQ(found("1 B 2"), "3:");
  EXPECT_EQ(found("1 B 2 7 0"), "4:0");
}

}  // namespace
}  // namespace saintly::diagnose
