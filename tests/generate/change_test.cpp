#include <gtest/gtest.h>

#include "generate/random.hpp"
#include "saintly/saintly.hpp"
#include "tests/support/shell.hpp"

namespace saintly::generate {
namespace {

TEST(GenerateBoard, GivesTheCommandsBoards) {
  EXPECT_EQ(BoardKinds().size(), 19);
  EXPECT_EQ(ToText(GenerateBoard("ties", 6, 4, 7)),
            test::Shell().Run("saintly generate ties --rows 6 --stacks 4 --seed 7").out);
  EXPECT_THROW(GenerateBoard("no-such-kind", 6, 4), std::invalid_argument);
  EXPECT_THROW(GenerateBoard("one-row", 6, 4), std::invalid_argument);
}

TEST(GenerateCommand, GivesExactlyTheSpecialCoinsAskedFor) {
  const test::Shell shell;
  for (const int count : {0, 3, 20, 50}) {
    const std::string call = "saintly generate avalanche --rows 10 --stacks 5 --specials ";
    EXPECT_EQ(contest::CountSpecials(ParseBoard(shell.Run(call + std::to_string(count)).out)),
              count);
  }
  EXPECT_EQ(shell.Run("saintly generate small --specials 41").status, 2);
}

TEST(Mutate, ChangesABoardWithinItsBounds) {
  const contest::Bounds bounds{5, 4, 2};
  Random random(1);
  Board board = GenerateBoard("uniform", 2, 2);
  for (int step = 0; step < 500; ++step) {
    board = Mutate(board, random, bounds);
    ASSERT_TRUE(bounds.Allow(board)) << ToText(board);
  }
  EXPECT_EQ(board.CoinCount(), 20);
}

}  // namespace
}  // namespace saintly::generate
