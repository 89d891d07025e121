#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "generate/kinds.hpp"
#include "os/files.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "tests/support/shell.hpp"

namespace saintly::generate {
namespace {

using testing::HasSubstr;

int CountSpecials(const Board& board, int from_row = 0) {
  long count = 0;
  for (const Stack& stack : board.stacks) {
    count += std::count_if(stack.begin() + from_row, stack.end(), IsSpecial);
  }
  return static_cast<int>(count);
}

// Of seeds 1 to 100, for how many `holds` is true of the board.
template <class Predicate>
int Percent(std::string_view kind, Size size, Predicate holds) {
  int count = 0;
  for (int seed = 1; seed <= 100; ++seed) {
    count += holds(Generate(*FindKind(kind), size, seed)) ? 1 : 0;
  }
  return count;
}

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.Next(), 6457827717110365317U);
  EXPECT_EQ(random.Next(), 3203168211198807973U);
}

TEST(Kinds, HaveTheSizeAskedForAndFewSpecialCoins) {
  for (const Kind& kind : AllKinds()) {
    for (const Size asked : {Size{1, 1}, {2, 1}, {1, 2}, {3, 3}, {7, 20}, {300, 45}, kind.size}) {
      const Size size = FitSize(kind, asked);
      for (int seed = 0; seed < 5; ++seed) {
        const Board board = Generate(kind, size, seed);
        ASSERT_EQ(board.Width(), size.stacks) << kind.name;
        for (const Stack& stack : board.stacks) ASSERT_EQ(stack.size(), size.rows) << kind.name;
        ASSERT_LE(CountSpecials(board), contest::kMaxSpecialCoins) << kind.name;
      }
    }
  }
}

TEST(Kinds, DifferBySeed) {
  for (const Kind& kind : AllKinds()) {
    std::set<std::string> boards;
    for (int seed = 1; seed <= 6; ++seed) boards.insert(ToText(Generate(kind, kind.size, seed)));
    EXPECT_GE(boards.size(), 4) << kind.name;
  }
}

TEST(Kinds, TilesAreTheBenchmarkBoardsWithOneCoinInAHundredRowsChanged) {
  for (const std::string name :
       {"long-game", "many-waves", "thin-chain", "many-components", "giant-component"}) {
    const std::string file =
        ToText(os::ReadWith(ReadBoard, test::SourcePath("bench/boards/" + name + ".in")));
    const std::string made = ToText(Generate(*FindKind(name), {}, 1));
    ASSERT_EQ(made.size(), file.size());
    int changed = 0;
    for (std::size_t i = 0; i < made.size(); ++i) changed += made[i] == file[i] ? 0 : 1;
    EXPECT_EQ(changed, 20) << name;
  }
}

TEST(Kinds, PutSpecialCoinsWhereTheySay) {
  EXPECT_EQ(CountSpecials(Generate(*FindKind("avalanche"), {}, 1)), 20);
  EXPECT_EQ(CountSpecials(Generate(*FindKind("specials-on-top"), {}, 1), 1997), 20);
  const auto on_top = [](const Board& board) { return CountSpecials(board, 5) >= 2; };
  EXPECT_EQ(Percent("small-specials", {8, 5}, on_top), 100);
}

TEST(Kinds, SmallBoardsAlwaysPlay) {
  for (const Size size : {Size{8, 5}, {2, 1}, {1, 2}}) {
    EXPECT_EQ(Percent("small", size, [](const Board& b) { return !Referee(b).empty(); }), 100);
  }
}

TEST(Kinds, TiesAreBetweenTypesMoreOftenThanByChance) {
  const auto types_tie = [](const Board& board) {
    const std::vector<Round> moves = Game(board).ValidMoves();
    return std::ranges::any_of(moves, [&](const Round& other) {
      return other.score == moves[0].score && other.move.type != moves[0].move.type;
    });
  };
  EXPECT_GT(Percent("ties", {6, 6}, types_tie), Percent("uniform", {6, 6}, types_tie));
}

TEST(Kinds, StacksRunEmptyEarlyWhileTheGameGoesOn) {
  const auto early_empty_stack = [](const Board& board) {
    Game game(board);
    for (auto best = game.BestMove(); best && game.History().size() < 4; best = game.BestMove()) {
      if (std::ranges::count(game.CurrentBoard().stacks, Stack()) > 0) return true;
      game.Play(best->move);
    }
    return false;
  };
  EXPECT_GT(Percent("empty-stacks", {30, 8}, early_empty_stack),
            2 * Percent("uniform", {30, 8}, early_empty_stack));
}

TEST(Kinds, CoinsPileUpInTheFirstRound) {
  const auto piles = [](const Board& board) { return Referee(board).at(0).score >= 4 * 25; };
  EXPECT_EQ(Percent("pile-up", {30, 4}, piles), 100);
}

TEST(Kinds, OneMoveScoresEveryCoinTwice) {
  const auto twice = [](const Board& board) { return Referee(board).at(0).score == 2 + 2 * 38; };
  EXPECT_EQ(Percent("high-score", {10, 4}, twice), 100);
}

TEST(Kinds, OneMoveBurnsEveryFuse) {
  const auto burns = [](const Board& board) { return Referee(board).at(0).score > 10 * 194; };
  EXPECT_GT(Percent("fuses", {200, 20}, burns), 50);
}

TEST(Kinds, OneStackCanBeTheLargestBoard) {
  EXPECT_EQ(Generate(*FindKind("one-stack"), {kMaxCoins, 1}, 1).Height(0), kMaxCoins);
}

// A seed is a promise: these sums must not change with the compiler, or ever.
TEST(GenerateCommand, GivesTheSameBoardsEverywhere) {
  const test::Result result = test::Shell().Run(
      "for kind in $(saintly generate --list | cut -d' ' -f1 | head -18); do"
      "  for seed in 1 2 3 4; do saintly generate $kind --seed $seed; done; done | cksum");
  EXPECT_EQ(result.out, "3238794035 2368996\n");
  EXPECT_EQ(test::Shell().Run("saintly generate fuses | cksum").out, "2887565077 42008\n");
}

TEST(GenerateCommand, RefusesWhatItCannotMake) {
  const auto refusal = [](const std::string& arguments) {
    const test::Result result = test::Shell().Run("saintly generate " + arguments);
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    return result.err;
  };
  EXPECT_THAT(refusal(""), HasSubstr("name a kind"));
  EXPECT_THAT(refusal("unifrom"), HasSubstr("expected uniform, "));
  EXPECT_THAT(refusal("uniform --rows 0"), HasSubstr("--rows"));
  EXPECT_THAT(refusal("uniform --rows 2000000 --stacks 256"), HasSubstr("2000000 coins"));
  EXPECT_THAT(refusal("one-row --rows 2"), HasSubstr("cannot have 2 rows"));
  EXPECT_THAT(refusal("one-stack --stacks 2"), HasSubstr("cannot have 2 stacks"));
}

}  // namespace
}  // namespace saintly::generate
