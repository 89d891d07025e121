#include <gtest/gtest.h>

#include <filesystem>
#include <iterator>
#include <stdexcept>
#include <thread>
#include <utility>

#include "saintly/generate.hpp"
#include "saintly/search.hpp"
#include "tests/search/games.hpp"

namespace saintly::test {
namespace {

TEST(SearchThreads, AWidthGivesOneGameOnAnyNumber) {
  for (const auto& [board, width] : {std::pair(GenerateBoard("uniform", 30, 20), 1),
                                     std::pair(GenerateBoard("avalanche", 55, 20), 1),
                                     std::pair(GenerateBoard("avalanche", 12, 10), 3),
                                     std::pair(GenerateBoard("pairs", 10, 10), 20),
                                     std::pair(GenerateBoard("uniform", 3, 12, 2), 600)}) {
    const SearchResult alone = Search(board, {.width = width});
    ExpectSound(board, alone);
    for (const int threads : {2, 5}) {
      EXPECT_EQ(Search(board, {.width = width, .threads = threads}), alone) << width;
    }
  }
}

TEST(SearchThreads, ProveTheSameTotalAsOne) {
  for (int seed = 1; seed <= 12; ++seed) {
    const Board board = GenerateBoard(seed % 2 == 0 ? "uniform" : "avalanche", 3, 10, seed);
    const SearchResult result = Search(board, {.seconds = kAges, .threads = 4});
    ExpectSound(board, result);
    EXPECT_TRUE(result.proved_best);
    EXPECT_EQ(result.upper_bound, Search(board, {.seconds = kAges}).upper_bound);
  }
}

// The small board spends its time in the proof, and the large one in the beam.
TEST(SearchThreads, StopAtTheLimitAtTheObserversWordAndAtItsException) {
  for (const Board& board : {GenerateBoard("uniform", 2, 30), GenerateBoard("uniform", 99, 20)}) {
    ExpectSound(board, Search(board, {.seconds = 0.2, .threads = 3}));

    const SearchOptions endless{.seconds = kAges, .threads = 3};
    int calls = 0;
    const auto stop = [&, caller = std::this_thread::get_id()](const SearchResult&, double) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      return ++calls % 10 != 0;
    };
    ExpectSound(board, Search(board, endless, stop));
    const auto fail = [&](const SearchResult& best, double done) {
      if (!stop(best, done)) throw std::range_error("from the observer");
      return true;
    };
    EXPECT_THROW(Search(board, endless, fail), std::range_error);
  }
}

TEST(SearchThreads, OneStartsNone) {
  const auto running = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  const auto before = running();
  const auto started_by = [&](int threads) {
    auto during = before;
    Search(GenerateBoard("uniform", 20, 10), {.threads = threads},
           [&](const SearchResult&, double) {
             during = running();
             return false;
           });
    return during - before;
  };
  EXPECT_LE(started_by(1), 0);  // An earlier test's thread may be listed a moment after its end.
  EXPECT_GT(started_by(8), 0);
}

}  // namespace
}  // namespace saintly::test
