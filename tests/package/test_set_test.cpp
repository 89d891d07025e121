#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "misreadings/catalogue.hpp"
#include "package/layouts/layout.hpp"
#include "package/test_set/test_set.hpp"
#include "reference/round.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "tests/package/problems.hpp"

namespace saintly::package {
namespace {

Board Named(std::string_view name, const std::vector<Test>& tests = ExtremeTests({})) {
  for (const Test& test : tests) {
    if (test.name == name) return test.board;
  }
  throw std::invalid_argument("no such test");
}

MoveRecord FirstMove(std::string_view name) {
  const Game game(Named(name));
  return game.Record(game.BestMove().value().move);
}

TEST(Extremes, HaveAFullHeightWithNoValidMove) {
  EXPECT_EQ(Referee(Named("no-valid-move")), Transcript());
}

TEST(Extremes, HaveEveryCoinInOneGroupOnOneStack) {
  const MoveRecord move = FirstMove("tallest-stack");
  EXPECT_EQ(move.placed.back(), (Cell{39'999, 0}));
  EXPECT_EQ(move.waves.front().groups.at(0).cells.size(), 40'000);
}

TEST(Extremes, HaveScoresPastSixteenBits) {
  EXPECT_EQ(FirstMove("highest-score").score, 79'998);
  const std::vector<Round> moves = Game(Named("high-scores-compete")).ValidMoves();
  const auto rival = std::find_if(moves.begin(), moves.end(),
                                  [](const Round& round) { return round.move.type == Coin::kY; });
  ASSERT_NE(rival, moves.end());
  EXPECT_GT(moves.front().score, 65'535);
  EXPECT_GT(rival->score, moves.front().score % 65'536);
}

TEST(Extremes, HaveThousandsOfGroupsInOneWave) {
  EXPECT_EQ(FirstMove("most-groups").waves.front().groups.size(), 19'999);
}

TEST(Extremes, HaveAFallOfNearlyTheWholeHeight) {
  const Wave wave = FirstMove("longest-fall").waves.front();
  EXPECT_THAT(wave.falls, testing::Contains(Fall{{1996, 1}, 1, 1996}));
  EXPECT_EQ(wave.groups.size(), 1);
}

TEST(Extremes, HaveTheDeepestCascadeAndTheLongestGameThatWereFound) {
  EXPECT_EQ(FirstMove("deepest-cascade").waves.size(), 13'919);
  EXPECT_EQ(Referee(Named("longest-game")).size(), 7'582);
}

TEST(SmallTests, HaveTheMostSpecialMovesThatAGameCanHave) {
  const Transcript game = Referee(Named("twenty-special-coins", SmallTests()));
  const auto special = [](const Round& round) { return IsSpecial(round.move.type); };
  EXPECT_EQ(std::count_if(game.begin(), game.end(), special), 10);
}

// This is what a new misreading relies on, if no stored board happens to fail it.
TEST(Coverage, MakesThreeTestsForEveryMisreadingFromNothing) {
  Coverage coverage(Reading::kStandard, {});
  std::vector<Board> boards;
  while (std::optional<package::Test> test = coverage.NextTest()) {
    std::stringbuf text(ToText(test->board));
    EXPECT_EQ(FirstFault(text, test->name), std::nullopt);
    EXPECT_THAT(boards, testing::Not(testing::Contains(test->board)));
    test->name = std::to_string(boards.size());
    test->answer = Referee(test->board);
    coverage.Play(*test);
    boards.push_back(test->board);
  }
  ASSERT_EQ(coverage.Catches().size(), misreadings::Catalogue().size());
  for (const auto& [name, failed, dropped] : coverage.Catches()) {
    ASSERT_GE(failed.size(), 3) << name;
    const reference::Rules rules = misreadings::RulesWith({misreadings::Find(name)});
    for (int i = 0; i < 3; ++i) {
      const Board& board = boards.at(std::stoi(failed[i]));
      EXPECT_NE(reference::PlayGame(rules, board), Referee(board)) << name;
    }
  }
}

TEST(TestSet, FailsEveryMisreadingThreeTimesUnderEitherReading) {
  for (const Reading reading : {Reading::kStandard, Reading::kSpecialPicksActivate}) {
    const TestSet tests = MakeProblem({.reading = reading, .bounds = {30, 20, 20}}).tests;
    ASSERT_EQ(tests.catches.size(), misreadings::Catalogue().size());
    for (const Catch& one : tests.catches) EXPECT_GE(one.tests.size(), 3) << one.misreading;
  }
}

TEST(TestSet, KeepsToAnyBoundsReachesThemAndRepeatsNoBoard) {
  for (const contest::Bounds bounds :
       {contest::Bounds{1, 2, 20}, {300, 1, 2}, {5, 3, 0}, {45, 23, 30}, kClassBounds}) {
    const TestSet tests = MakeProblem({.bounds = bounds}).tests;
    EXPECT_FALSE(tests.samples.empty());
    std::set<std::string> boards;
    bool reached = false;
    for (const std::vector<package::Test>* part : {&tests.samples, &tests.secret}) {
      for (const package::Test& test : *part) {
        std::stringbuf text(ToText(test.board));
        EXPECT_TRUE(boards.insert(text.str()).second) << test.name;
        EXPECT_EQ(FirstFault(text, test.name, bounds), std::nullopt);
        reached |=
            test.board.CoinCount() == bounds.rows * bounds.stacks &&
            contest::CountSpecials(test.board) == std::min(bounds.specials, test.board.CoinCount());
      }
    }
    EXPECT_TRUE(reached) << bounds.rows;
    EXPECT_LE(boards.size(), kMaxTests);
  }
}

TEST(TestSet, SaysWhichMisreadingsItCannotShowAndIsRight) {
  const Problem problem = MakeProblem({.bounds = {8, 5, 0}});
  const std::string summary = Summary(problem);
  const std::string unseen = summary.substr(summary.find("no test was found"));
  EXPECT_THAT(unseen, testing::HasSubstr("  y-refills\n"));
  for (const misreadings::Misreading& entry : misreadings::Catalogue()) {
    const reference::Rules rules = misreadings::RulesWith({&entry});
    const bool passes = std::all_of(problem.tests.secret.begin(), problem.tests.secret.end(),
                                    [&](const package::Test& test) {
                                      return reference::PlayGame(rules, test.board) == test.answer;
                                    });
    EXPECT_EQ(unseen.find(" " + std::string(entry.name) + '\n') != std::string::npos, passes)
        << entry.name;
  }
}

TEST(TestSet, HasFreshBoardsForAnotherSeed) {
  std::set<std::string> boards;
  for (const int seed : {0, 1}) {
    const Problem problem = MakeProblem({.bounds = kClassBounds, .seed = seed});
    for (const package::Test& test : problem.tests.secret) boards.insert(ToText(test.board));
  }
  EXPECT_GT(boards.size(), 96 + 30);
}

TEST(Subtasks, AreFewerWhereTheBoundsLeaveNoSpecialMove) {
  const Problem problem = MakeProblem({.bounds = {8, 3, 0}, .subtasks = true});
  const std::vector<Subtask> subtasks = problem.Subtasks();
  ASSERT_EQ(subtasks.size(), 2);
  EXPECT_EQ(subtasks[0].bounds, (contest::Bounds{4, 3, 0}));
  EXPECT_EQ(subtasks[0].points + subtasks[1].points, 100);
  EXPECT_EQ(subtasks[0].tests.size() + subtasks[1].tests.size(), problem.tests.secret.size());
}

}  // namespace
}  // namespace saintly::package
