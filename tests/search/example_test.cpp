#include <gmock/gmock.h>

#include "os/shell.hpp"
#include "saintly/saintly.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

Result RunPlayer(const Shell& shell, std::string_view board) {
  return shell.Run(os::ShellQuote(BuildPath("examples/look_ahead").string()), board);
}

TEST(LookAhead, PlaysValidMovesAndBeatsTheReferee) {
  const std::string board = ReadFile(SourcePath("examples/look_ahead.in"));
  const Shell shell;
  shell.Write("board", board);
  const std::string game = RunPlayer(shell, board).out;
  EXPECT_EQ(shell.Run("saintly check --any board -", game).status, 0);
  EXPECT_GT(TotalScore(ParseTranscript(game)), TotalScore(Referee(ParseBoard(board))));
}

TEST(LookAhead, ReportsABadBoard) {
  const Result result = RunPlayer(Shell(), "1 2 AZ");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, testing::StartsWith("board:1:6"));
}

}  // namespace
}  // namespace saintly::test
