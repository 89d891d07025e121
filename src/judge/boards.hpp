#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/kinds.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::stress {

// Up to this many coins, a board takes no program long, and the reference can play it too.
inline constexpr int kSmallBoardCoins = 400;

inline bool IsSmall(const Board& board) { return board.CoinCount() <= kSmallBoardCoins; }
inline generate::Size SizeOf(const Board& board) { return {board.Height(0), board.Width()}; }

struct NamedBoard {
  std::string name;  // Its file, or its kind.
  Board board;
};

// Boards that are made on demand, by their number.
struct Series {
  std::size_t count = 0;
  std::function<Board(std::size_t)> board;
  std::function<std::string(std::size_t)> name = [](std::size_t) { return ""; };
};

Series SeriesOf(std::vector<Board> boards);
Series SeriesOf(const std::vector<NamedBoard>& boards);

// One step of the search.
struct Stage {
  enum class Kind { kGiven, kSamples, kCatalogue, kSmall, kMedium, kFullSize, kPackage };

  Kind kind;
  Series series;
  double time_share = 0;     // Of the time that is left when it starts.
  std::size_t required = 0;  // So many are tried however short the time.
  std::size_t tried = 0;
};

// All but the given boards keep to `bounds`. `effort` multiplies the numbers of random ones.
std::vector<Stage> PlanSearch(const std::vector<NamedBoard>& given, contest::Bounds bounds,
                              std::uint64_t seed, double effort);

std::vector<Board> SampleBoards(contest::Bounds bounds);
std::vector<Board> CatalogueBoards(contest::Bounds bounds);
Series SmallBoards(std::size_t count, contest::Bounds bounds, std::uint64_t seed);
// One of each kind in turn, beginning with the two on which programs are slowest.
Series FullSizeBoards(double turns, contest::Bounds bounds, std::uint64_t seed);
// Games of thousands of rounds that never repeat themselves.
Series LongRandomGames(std::size_t count, contest::Bounds bounds, std::uint64_t seed);
Board FullSizeBoard(std::string_view kind, contest::Bounds bounds, std::uint64_t seed);
Board SmallRandomBoard(contest::Bounds bounds, generate::Random& random);

// Unrelated numbers for each `index`.
generate::Random RandomFor(std::uint64_t seed, std::uint64_t index);

// What the user names on the command line.

// With each number made as long as any other, so that text sorts as people expect.
std::string SortingKey(std::string_view name);

// A board's file, or a folder of tests: each NAME.in and board.txt. Throws if there is none, if the
// contest's form cannot hold one, or if a NAME.ans or NAME.out is for the other reading.
std::vector<NamedBoard> LoadTests(const std::string& path, Reading reading);

}  // namespace saintly::stress
