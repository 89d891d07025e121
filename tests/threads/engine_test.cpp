#include <gtest/gtest.h>
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

#include "engine/crew.hpp"
#include "engine/paths.hpp"
#include "saintly/game.hpp"
#include "saintly/generate.hpp"

namespace saintly::test {
namespace {

// Each move takes at least a millisecond, and scores `points` plus its stack.
class SlowBoard final : public engine::TrialBoard {
 public:
  explicit SlowBoard(Score points, std::size_t bytes = 1000) : points_(points), bytes_(bytes) {}

  Score Try(Move move, Score /*rival*/) override {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    ++counts_->tries;
    return points_ + move.stack;
  }
  std::unique_ptr<TrialBoard> Copy() const override {
    ++counts_->copies;
    return std::make_unique<SlowBoard>(*this);
  }
  std::size_t Bytes() const override { return bytes_; }

  // Has `crew` score a round, and returns how many copies of the board that took.
  int CopiesMadeBy(engine::Crew crew) {
    constexpr int kTrials = 12;
    std::vector<Round> trials(kTrials);
    for (int i = 0; i < kTrials; ++i) trials[i].move.stack = i;
    crew.TryAll(*this, trials, false);
    for (int i = 0; i < kTrials; ++i) EXPECT_EQ(trials[i].score, points_ + i);
    EXPECT_EQ(counts_->tries, kTrials);
    return counts_->copies;
  }

 private:
  struct Counts {
    std::atomic<int> tries = 0;
    std::atomic<int> copies = 0;
  };

  Score points_;
  std::size_t bytes_;
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

TEST(Crew, SharesOnlyAHeavyRoundAndOnlyIfItMay) {
  EXPECT_GT(SlowBoard(5000).CopiesMadeBy({.threads = 3}), 0);
  EXPECT_EQ(SlowBoard(5).CopiesMadeBy({.threads = 3}), 0);
  EXPECT_EQ(SlowBoard(5000).CopiesMadeBy({.threads = 1}), 0);
}

TEST(Crew, KeepsItsCopiesWithinItsMemory) {
  EXPECT_EQ(SlowBoard(5000, 40 << 20).CopiesMadeBy({.threads = 8, .eager = true}), 0);
  const int copies = SlowBoard(5000, 20 << 20).CopiesMadeBy({.threads = 8, .eager = true});
  EXPECT_TRUE(copies == 1 || copies == 2) << copies;
}

#ifdef __GLIBC__
TEST(Crew, PlaysOnOneThreadIfNoOtherCanStart) {
  pthread_attr_t attributes;
  ASSERT_EQ(pthread_getattr_default_np(&attributes), 0);
  std::size_t usual = 0;
  pthread_attr_getstacksize(&attributes, &usual);
  const auto set_stack = [&](std::size_t bytes) {
    pthread_attr_setstacksize(&attributes, bytes);
    EXPECT_EQ(pthread_setattr_default_np(&attributes), 0);
  };
  set_stack(SIZE_MAX / 4 + 1);
  EXPECT_EQ(SlowBoard(5000).CopiesMadeBy({.threads = 3}), 0);
  set_stack(usual);
  pthread_attr_destroy(&attributes);
}
#endif

TEST(EngineThreads, ThatShareEveryRoundPlayTheSameGame) {
  for (const char* kind : {"pairs", "fuses", "many-components", "specials-on-top", "avalanche"}) {
    const Board board = GenerateBoard(kind, 200, 24);
    const auto position = engine::ChosenPath().make_position(board, Reading::kStandard,
                                                             {.threads = 4, .eager = true});
    Transcript rounds;
    while (const std::optional<Round> round = position->PlayBest()) rounds.push_back(*round);
    EXPECT_EQ(rounds, Referee(board)) << kind;
  }
}

TEST(EngineThreads, LeaveAGameAndItsCopyAbleToUndo) {
  const Board board = GenerateBoard("pairs", 600, 20);
  Game alone(board);
  Game shared(board, {.threads = 3});
  for (int round = 0; round < 3; ++round) {
    const std::vector<Round> moves = alone.ValidMoves();
    ASSERT_EQ(shared.ValidMoves(), moves);
    ASSERT_EQ(Game(shared).ValidMoves(), moves);
    alone.Play(moves.back().move);
    shared.Play(moves.back().move);
  }
  while (shared.Undo()) continue;
  EXPECT_EQ(shared.CurrentBoard(), board);
}

TEST(EngineThreads, MustBeAtLeastOne) {
  const Board board = GenerateBoard("uniform", 3, 3);
  EXPECT_THROW(Referee(board, {.threads = 0}), std::invalid_argument);
  EXPECT_THROW(Game(board, {.threads = -1}), std::invalid_argument);
}

}  // namespace
}  // namespace saintly::test
