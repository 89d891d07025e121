#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <string>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "tests/engine/comparison.hpp"

namespace saintly::test {
namespace {

using generate::Random;

constexpr std::array<std::string_view, 10> kPalettes = {
    "ABCDEF", "BDF", "AAABBC", "AB", "ACE", "AAAAAAAAB", "ABCDEFXY", "BCXXY", "EEFF", "BBDDFFCEX"};

// SAINTLY_FUZZ=N turns these tests into a long fuzz: N times the boards, from other seeds.
int Scale() {
  const char* const scale = std::getenv("SAINTLY_FUZZ");
  return scale ? std::stoi(scale) : 1;
}

// Each board is played for up to `max_rounds`, and most must really play.
void CompareMany(int boards, int max_rounds, const std::function<Board(Random&)>& make) {
  Random random(Scale());
  int playing = 0;
  for (int i = 0; i < boards * Scale() && !testing::Test::HasFailure(); ++i) {
    const Reading reading = i % 3 == 0 ? Reading::kSpecialPicksActivate : Reading::kStandard;
    playing += Compare(make(random), reading, random, max_rounds) > 0 ? 1 : 0;
  }
  EXPECT_GT(playing, boards * Scale() * 2 / 3);
}

// Stacks of the given heights, in runs of up to `longest_run` equal coins.
Board Ragged(Random& random, int width, const std::function<int()>& height, int longest_run = 1) {
  const std::string_view palette = random.Pick(kPalettes);
  Board board{std::vector<Stack>(width)};
  for (Stack& stack : board.stacks) {
    const auto size = static_cast<std::size_t>(height());
    while (stack.size() < size) {
      const int run = random.OneIn(3) ? random.Between(1, longest_run) : 1;
      stack.insert(stack.end(), run, generate::PickCoin(palette, random));
    }
    stack.resize(size);
  }
  return board;
}

Board Level(Random& random, int rows, int width) {
  return generate::Scatter({rows, width}, random.Pick(kPalettes), random);
}

// Every board of a shape over some letters. Returns how many have a move.
int CompareAll(int rows, int width, std::string_view letters) {
  Random random(1);
  std::vector<std::size_t> digits(rows * width);
  int playing = 0;
  for (bool more = true; more && !testing::Test::HasFailure();) {
    Board board{std::vector<Stack>(width)};
    for (std::size_t i = 0; i < digits.size(); ++i) {
      board.stacks[i % width].push_back(*CoinOf(letters[digits[i]]));
    }
    const Reading reading = random.OneIn(2) ? Reading::kSpecialPicksActivate : Reading::kStandard;
    playing += Compare(board, reading, random) > 0 ? 1 : 0;
    more = false;
    for (std::size_t i = 0; i < digits.size() && !more; ++i) {
      digits[i] = (digits[i] + 1) % letters.size();
      more = digits[i] != 0;
    }
  }
  return playing;
}

class Comparison : public testing::Test {
  void SetUp() override {
    if (PathsToTest().empty()) GTEST_SKIP() << "this CPU has no path for this program to test";
  }
};

TEST_F(Comparison, EveryBoardOfUpToFourCoins) {
  int playing = 0;
  for (int rows = 1; rows <= 4; ++rows) {
    for (int width = 1; rows * width <= 4; ++width) playing += CompareAll(rows, width, "ABCDEFXY");
  }
  EXPECT_GT(playing, 2500);
}

TEST_F(Comparison, EveryBoardOfSixToNineCoinsOfFewTypes) {
  EXPECT_GT(CompareAll(2, 3, "ABXY"), 2000);
  EXPECT_GT(CompareAll(3, 2, "EFX"), 300);
  EXPECT_GT(CompareAll(3, 3, "AB"), 400);
}

TEST_F(Comparison, SmallBoards) {
  CompareMany(800, 100, [](Random& random) {
    const int rows = random.Between(2, 9);
    return Level(random, rows, random.Between(2, 9));
  });
}

TEST_F(Comparison, OneStackOrOneRow) {
  CompareMany(100, 8, [](Random& random) {
    return Ragged(
        random, 1, [&] { return random.Between(1, 300); }, 90);
  });
  CompareMany(40, 4, [](Random& random) { return Level(random, 1, random.Between(4, 70)); });
}

TEST_F(Comparison, EmptyAndVeryUnevenStacks) {
  CompareMany(60, 6, [](Random& random) {
    const auto height = [&] { return random.Below(random.Pick(std::array{1, 4, 40, 200})); };
    return Ragged(random, random.Between(2, 14), height, 3);
  });
}

TEST_F(Comparison, TopsAtTheEdgesOfWordsAndWindows) {
  CompareMany(50, 4, [](Random& random) {
    const int rows = random.Pick(std::array{32, 64, 128});
    return Ragged(random, random.Between(2, 9), [&] { return rows + random.Between(-3, 3); });
  });
}

TEST_F(Comparison, WidthsAtTheEdgesOfVectorsAndWindows) {
  CompareMany(40, 3, [](Random& random) {
    const int width = random.Pick(std::array{4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64}) +
                      random.Between(-1, 1);
    return Level(random, random.Between(2, 14), width);
  });
}

TEST_F(Comparison, MoreStacksThanLanes) {
  CompareMany(3, 2, [](Random& random) {
    const int width = random.Pick(std::array{65, 200, kMaxStacks});
    return Level(random, random.Between(2, 6), width);
  });
  CompareMany(3, 1, [](Random& random) { return Level(random, 70, random.Between(25, 50)); });
}

TEST_F(Comparison, GroupsPilesAndFallsAcrossTiles) {
  CompareMany(50, 5, [](Random& random) {
    return Ragged(
        random, random.Between(2, 12), [&] { return random.Between(100, 260); }, 80);
  });
}

// These cascades are long enough to leave a window at its bottom, top, left and right.
TEST_F(Comparison, CascadesThatLeaveTheirWindow) {
  CompareMany(20, 3, [](Random& random) {
    const generate::Size size{random.Between(40, 140), random.Between(5, 26)};
    return generate::Generate(random.Pick(generate::BenchmarkKinds()), size, random.Next());
  });
}

// On these the front of a cascade is wider than any rectangle, and slopes.
TEST_F(Comparison, CascadesThatNeedABand) {
  CompareMany(6, 2, [](Random& random) {
    const auto kinds =
        std::to_array<std::string_view>({"pairs", "low-coins", "thin-chain", "many-components"});
    const int width = random.Pick(std::array{20, 24, 32, 40, 48, 64}) + random.Between(-1, 1);
    return generate::Generate(*generate::FindKind(random.Pick(kinds)),
                              {random.Between(50, 110), width}, random.Next());
  });
}

// These descend far enough for a sliding window to fill its overflow, and for the memo to be used.
TEST_F(Comparison, CascadesThatNeedASlidingWindow) {
  CompareMany(3, 1, [](Random& random) {
    const auto kinds = std::to_array<std::string_view>({"pairs", "low-coins", "many-components"});
    const int width = random.Pick(std::array{12, 20, 24, 32}) + random.Between(-1, 1);
    return generate::Generate(*generate::FindKind(random.Pick(kinds)),
                              {random.Between(150, 260), width}, random.Next());
  });
}

// Fronts burn in different tiles, with coins between them that only fall.
TEST_F(Comparison, FrontsFarApart) {
  CompareMany(4, 1, [](Random& random) {
    const generate::Size size{random.Between(130, 260), random.Between(9, 24)};
    return generate::Generate(random.Pick(generate::WorstCaseKinds()), size, random.Next());
  });
  // A stack of one type lights its neighbours wherever they have a pair.
  CompareMany(20, 2, [](Random& random) {
    Board board = Level(random, random.Between(130, 330), random.Between(3, 10));
    for (Stack& stack : board.stacks) {
      if (!random.OneIn(3)) continue;
      std::fill(stack.begin() + random.Below(130), stack.end() - 1,
                generate::PickCoin("AF", random));
    }
    return board;
  });
}

// The best move's search gives up on the sweeps that cannot win.
TEST_F(Comparison, SweepsThatFitNoWindow) {
  CompareMany(20, 2, [](Random& random) {
    Board board = Level(random, random.Between(60, 130), random.Between(4, 12));
    for (const Coin special : {Coin::kX, Coin::kX, Coin::kY, Coin::kY}) {
      board.stacks[random.Below(board.Width())].push_back(special);
    }
    return board;
  });
}

TEST_F(Comparison, AChainThatClimbsAStack) {
  Random random(1);
  std::string rungs;
  for (int i = 0; i < 100; ++i) rungs += "FFBB";
  EXPECT_GT(Compare(Stacks(rungs + "A F - " + rungs + "XX"), Reading::kStandard, random, 5), 1);
}

TEST_F(Comparison, ManySpecialCoins) {
  CompareMany(30, 6, [](Random& random) {
    const generate::Size size{random.Between(30, 140), random.Between(2, 10)};
    return generate::Scatter(size, "ABCDEFXXXXYYYY", random);
  });
}

}  // namespace
}  // namespace saintly::test
