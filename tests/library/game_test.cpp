#include <future>
#include <limits>

#include "saintly/saintly.hpp"
#include "tests/library/implementations.hpp"

namespace saintly::test {
namespace {

using enum Coin;
using Cells = std::vector<Cell>;

constexpr std::string_view kSample = "6 3  EEF EED ACC AAC AAC AAC";
constexpr std::string_view kSampleGame = "3\nA 1 12\nD 2 7\nF 2 2\n";

std::string PlayOut(Game& game) {
  while (const std::optional<Round> best = game.BestMove()) game.Play(best->move);
  return ToText(game.History());
}

class Driving : public OnEachImplementation {
 protected:
  static Game Start(std::string_view board) { return Game(ParseBoard(board), {GetParam()}); }

  // Returns the sentence that the move is refused with.
  static std::string Refuse(std::string_view board, Move move, Refusal reason) {
    Game game = Start(board);
    EXPECT_EQ(game.WhyNot(move), reason);
    EXPECT_THROW(game.Record(move), InvalidMove);
    try {
      return ToText(game.Play(move));
    } catch (const InvalidMove& refusal) {
      EXPECT_EQ(refusal.Reason(), reason);
      EXPECT_EQ(game.CurrentBoard(), ParseBoard(board));
      EXPECT_FALSE(game.Undo());
      return refusal.what();
    }
  }
};

TEST_P(Driving, TheBestMovesAreTheRefereesGame) {
  Game game = Start(kSample);
  EXPECT_EQ(PlayOut(game), kSampleGame);
  EXPECT_TRUE(game.ValidMoves().empty());
}

TEST_P(Driving, RefereeTellsOfEachRound) {
  Transcript told;
  Referee(ParseBoard(kSample), {GetParam()}, [&](const Round& round) { told.push_back(round); });
  EXPECT_EQ(ToText(told), kSampleGame);
}

TEST_P(Driving, ValidMovesComeBestFirst) {
  EXPECT_EQ(ToText(Start("2 3  ADF BBF").ValidMoves()),
            "6\nB 2 4\nB 3 4\nF 1 4\nF 2 4\nF 3 4\nB 1 2\n");
}

TEST_P(Driving, AnyValidMoveCanBePlayedAndUndone) {
  Game game = Start("3 4  XABA AXYB BXXY");
  std::vector<Board> boards;
  while (game.BestMove()) {
    boards.push_back(game.CurrentBoard());
    const std::vector<Round> moves = game.ValidMoves();
    for (const Round& round : moves) {
      EXPECT_EQ(game.WhyNot(round.move), std::nullopt);
      EXPECT_EQ(game.Record(round.move).score, round.score);
      EXPECT_EQ(game.Play(round.move), round);
      EXPECT_TRUE(game.Undo());
      EXPECT_EQ(game.CurrentBoard(), boards.back());
    }
    game.Play(moves.back().move);
  }
  ASSERT_GE(boards.size(), 2);
  for (; game.Undo(); boards.pop_back()) EXPECT_EQ(game.CurrentBoard(), boards.back());
  EXPECT_TRUE(boards.empty());
  EXPECT_EQ(PlayOut(game), "2\nX 2 12\nY 1 4\n");
}

TEST_P(Driving, AnInvalidMoveIsRefusedWithItsReasonAndChangesNothing) {
  constexpr std::string_view kBoard = "2 4  ABAC AXXY";
  EXPECT_EQ(Refuse(kBoard, {kA, 4}, Refusal::kNoSuchStack),
            "A 5 is not valid: the board has no stack 5");
  EXPECT_EQ(Refuse(kBoard, {kA, -1}, Refusal::kNoSuchStack),
            "A 0 is not valid: the board has no stack 0");
  EXPECT_EQ(Refuse(kBoard, {kA, std::numeric_limits<int>::max()}, Refusal::kNoSuchStack),
            "A 2147483648 is not valid: the board has no stack 2147483648");
  EXPECT_EQ(Refuse(kBoard, {kB, 0}, Refusal::kNothingToPick),
            "B 1 is not valid: no stack has B on top");
  EXPECT_EQ(Refuse(kBoard, {kY, 0}, Refusal::kOneSpecialCoin),
            "Y 1 is not valid: only one Y can be picked, and a special type needs two");
  EXPECT_EQ(Refuse(kBoard, {kX, 3}, Refusal::kNoOrdinaryTarget),
            "X 4 is not valid: after the pick, stack 4 has no ordinary coin on top");
  EXPECT_EQ(Refuse(kBoard, {kA, 0}, Refusal::kScoresNothing),
            "A 1 is not valid: it scores nothing, as the coins join no group of 5 or more");
}

TEST_P(Driving, TheRecordOfAnOrdinaryMoveShowsItsWaves) {
  const MoveRecord record = Start("2 2  AC BB").Record({kB, 0});
  EXPECT_EQ(record.picked, (Cells{{1, 0}, {1, 1}}));
  EXPECT_EQ(record.placed, (Cells{{1, 0}, {2, 0}}));
  ASSERT_EQ(record.waves.size(), 2);
  EXPECT_EQ(record.waves[0].groups, (std::vector<Group>{{kB, record.placed, kC}}));
  EXPECT_EQ(record.waves[1].active, (Cells{{0, 0}, {1, 0}}));
  EXPECT_TRUE(record.waves[1].groups.empty());
  EXPECT_EQ(record.score, 2);
}

TEST_P(Driving, TheRecordOfASpecialMoveShowsItsSweepAndFalls) {
  const MoveRecord record = Start("3 2  AF FA YY").Record({kY, 1});
  EXPECT_EQ(record.swept_type, kA);
  EXPECT_EQ(record.swept, (Cells{{0, 0}, {1, 1}}));
  EXPECT_EQ(record.refill, std::nullopt);
  EXPECT_EQ(record.opening_score, 4);
  ASSERT_EQ(record.waves.size(), 2);
  EXPECT_EQ(record.waves[0].activated, (Cells{{0, 1}, {1, 0}}));
  EXPECT_EQ(record.waves[0].falls, (std::vector<Fall>{{{1, 0}, 1, 1}}));
  EXPECT_EQ(record.waves[0].groups, (std::vector<Group>{{kF, {{0, 0}, {0, 1}}, std::nullopt}}));
  EXPECT_EQ(record.score, 6);
}

TEST_P(Driving, ACopyGoesItsOwnWayAndKeepsThePast) {
  Game game = Start(kSample);
  game.Play({kA, 0});
  const Board after_one = game.CurrentBoard();
  Game copy = Start("1 1  A");
  copy = game;
  EXPECT_TRUE(copy.Undo());
  EXPECT_EQ(copy.CurrentBoard(), ParseBoard(kSample));
  EXPECT_EQ(game.CurrentBoard(), after_one);
  Game moved = std::move(game);
  EXPECT_EQ(PlayOut(moved), kSampleGame);
}

TEST_P(Driving, SeparateGamesRunOnSeparateThreads) {
  const auto replay = [](Game game) {
    int right = 0;
    for (int i = 0; i < 50; ++i) {
      if (PlayOut(game) == kSampleGame) ++right;
      while (game.Undo()) continue;
    }
    return right;
  };
  const Game game = Start(kSample);
  std::vector<std::future<int>> threads(4);
  for (auto& thread : threads) thread = std::async(std::launch::async, replay, game);
  for (auto& thread : threads) EXPECT_EQ(thread.get(), 50);
}

TEST_P(Driving, StacksMayBeUnevenOrEmpty) {
  EXPECT_EQ(ToText(Referee(Board{{{}, {kA, kF, kF}, {}}}, {GetParam()})), "1\nF 1 2\n");
  EXPECT_EQ(ToText(Referee(Board{{{}, {}}}, {GetParam()})), "0\n");
}

TEST_P(Driving, ABoardThatCannotBePlayedIsRefused) {
  const std::vector<Board> boards = {Board{}, Board{std::vector<Stack>(kMaxStacks + 1)},
                                     Board{{Stack(kMaxCoins + 1)}},
                                     Board{{{static_cast<Coin>(8)}}}};
  for (const Board& board : boards) {
    EXPECT_THROW(Game(board, {GetParam()}), std::invalid_argument);
    EXPECT_THROW(Referee(board, {GetParam()}), std::invalid_argument);
  }
}

INSTANTIATE_TEST_SUITE_P(, Driving, Implementations());

}  // namespace
}  // namespace saintly::test
