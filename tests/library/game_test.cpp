#include <future>
#include <limits>
#include <map>
#include <set>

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
    EXPECT_EQ(game.TryPlay(move), std::nullopt);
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

TEST_P(Driving, ListMovesReplacesWhatTheVectorHeldAndKeepsItsMemory) {
  const Game game = Start("2 3  ADF BBF");
  std::vector<Round> moves(50);
  const Round* const memory = moves.data();
  game.ListMoves(moves);
  EXPECT_EQ(moves, game.ValidMoves());
  EXPECT_EQ(moves.data(), memory);
}

TEST_P(Driving, TheTotalFollowsPlayAndUndo) {
  Game game = Start(kSample);
  EXPECT_EQ(game.TryPlay({kA, 0}), (Round{{kA, 0}, 12}));
  game.Play({kD, 1});
  EXPECT_EQ(Game(game).Total(), 19);
  game.Undo();
  EXPECT_EQ(game.Total(), 12);
}

TEST_P(Driving, ForgottenRoundsStayPlayed) {
  Game game = Start(kSample);
  const std::uint64_t start = game.Hash();
  game.Play({kA, 0});
  const Game after_one = game;
  game.ForgetUndo();
  game.Play({kD, 1});
  EXPECT_TRUE(game.Undo());
  EXPECT_FALSE(game.Undo());
  EXPECT_FALSE(Game(game).Undo());
  EXPECT_EQ(game.CurrentBoard(), after_one.CurrentBoard());
  EXPECT_EQ(game.Hash(), after_one.Hash());
  EXPECT_NE(game.Hash(), start);
  EXPECT_EQ(PlayOut(game), kSampleGame);
  EXPECT_EQ(game.Total(), 21);
}

TEST_P(Driving, NothingLiesOffTheBoard) {
  const Game game = Start(kSample);
  EXPECT_EQ(game.Width(), 3);
  EXPECT_EQ(game.Height(-1), 0);
  EXPECT_EQ(game.Height(3), 0);
  for (const Cell cell : Cells{{-1, 0}, {6, 0}, {0, -1}, {0, 3}, {1 << 30, 1 << 30}}) {
    EXPECT_EQ(game.CoinAt(cell), std::nullopt);
  }
}

TEST_P(Driving, CellsAndCountsShowTheBoard) {
  Stack tall;
  for (int i = 0; i < 30; ++i) tall.insert(tall.end(), {kX, kA, kY, kY, kC});
  Game game(Board{{tall, {kB, kY, kF, kX, kX}, {}, {kA, kF}}}, {GetParam()});
  for (std::optional<Round> best = game.BestMove(); best; best = game.BestMove()) {
    game.Play(best->move);
    Board seen{std::vector<Stack>(game.Width())};
    std::map<Coin, int> counts;
    for (int stack = 0; stack < game.Width(); ++stack) {
      for (int row = 0; row < game.Height(stack); ++row) {
        ++counts[seen.stacks[stack].emplace_back(game.CoinAt({row, stack}).value())];
      }
    }
    EXPECT_EQ(seen, game.CurrentBoard());
    for (const Coin type : kCoins) EXPECT_EQ(game.Count(type), counts[type]);
  }
  EXPECT_GE(game.History().size(), 2);
}

using Bytes = std::vector<std::uint8_t>;

void ExpectTopRows(const Game& game, int rows) {
  const int width = game.Width();
  int hidden = 0;
  for (int stack = 0; stack < width; ++stack) hidden = std::max(hidden, game.Height(stack) - rows);
  Bytes coins(rows * width + width - 1);  // The part of a row stays empty.
  for (int i = 0; i < rows * width; ++i) {
    if (const auto coin = game.CoinAt({hidden + i / width, i % width}))
      coins[i] = static_cast<int>(*coin) + 1;
  }
  Bytes cells(coins.size(), 9);
  game.WriteCells(cells);
  EXPECT_EQ(cells, coins) << rows << " rows of " << width << " stacks";
}

TEST_P(Driving, TheMaskAndTheTopRowsAgreeWithTheMovesAndTheCoins) {
  for (const std::string_view kind : {"uniform", "avalanche", "low-coins", "empty-stacks"}) {
    for (const int width : {1, 5, 17, 37}) {
      Game game(GenerateBoard(kind, width == 5 ? 70 : 9, width, width), {GetParam()});
      for (int round = 0; round < 6; ++round) {
        const std::vector<Round> moves = game.ValidMoves();
        Bytes valid(8 * width);
        for (const auto& [move, score] : moves)
          valid[static_cast<int>(move.type) * width + move.stack] = 1;
        Bytes mask(valid.size(), 9);
        game.WriteMask(mask);
        ASSERT_EQ(mask, valid) << kind << width;

        for (const int rows : {0, 3, 40, 200}) ExpectTopRows(game, rows);
        if (!moves.empty()) game.Play(moves[round % moves.size()].move);
      }
    }
  }
  EXPECT_THROW(Start(kSample).WriteMask({}), std::invalid_argument);
}

// Visits every game, and returns how many positions were met again.
int CollectHashes(Game& game, std::map<std::uint64_t, Board>& boards) {
  const auto [known, is_new] = boards.emplace(game.Hash(), game.CurrentBoard());
  EXPECT_EQ(known->second, game.CurrentBoard());
  EXPECT_EQ(game.Hash(), Game(game.CurrentBoard()).Hash());
  if (!is_new) return 1;
  int again = 0;
  for (const Round& round : game.ValidMoves()) {
    game.Play(round.move);
    again += CollectHashes(game, boards);
    game.Undo();
  }
  EXPECT_EQ(game.Hash(), known->first);
  return again;
}

TEST_P(Driving, TheHashDependsOnTheBoardAlone) {
  Game game = Start("4 4  XABA AXYB BDFD FBXX");
  std::map<std::uint64_t, Board> boards;
  EXPECT_GT(CollectHashes(game, boards), 5);
  EXPECT_GT(boards.size(), 20);
}

TEST_P(Driving, BoardsThatAreAlmostAlikeHashApart) {
  const std::vector<Board> boards = {{{{}}},         {{{}, {}}},     {{{kX}}},      {{{kY}}},
                                     {{{kX, kY}}},   {{{kY, kX}}},   {{{kA}, {}}},  {{{}, {kA}}},
                                     {{{kA}, {kB}}}, {{{kB}, {kA}}}, {{Stack(64)}}, {{Stack(128)}}};
  std::set<std::uint64_t> hashes;
  for (const Board& board : boards) hashes.insert(Game(board, {GetParam()}).Hash());
  EXPECT_EQ(hashes.size(), boards.size());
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
