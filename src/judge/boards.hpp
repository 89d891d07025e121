#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/kinds.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

// These are the boards that programs are tried on: the user's, and those that we make.
namespace saintly::judge {

// Up to this many coins, a board takes no program long, and the reference can play it too.
inline constexpr int kSmallBoardCoins = 400;

inline bool IsSmall(const Board& board) { return board.CoinCount() <= kSmallBoardCoins; }
inline generate::Size SizeOf(const Board& board) { return {board.Height(0), board.Width()}; }

struct NamedBoard {
  std::string name;  // This is its file, or its kind.
  Board board;
};

// Reads a board's file, or the tests in a folder or a zip: each NAME.in and board.txt. Throws if
// there is none, if the contest's form cannot hold one, or if a NAME.ans or NAME.out is for the
// other reading.
std::vector<NamedBoard> LoadTests(const std::string& path, Reading reading);

// Returns the name with each number made as long as any other, so that it sorts as people expect.
std::string SortingKey(std::string_view name);

// A series makes its boards on demand, by their number.
struct Series {
  std::size_t count = 0;
  std::function<Board(std::size_t)> board;
  std::function<std::string(std::size_t)> name = [](std::size_t) { return ""; };
};

Series SeriesOf(std::vector<Board> boards);
Series SeriesOf(const std::vector<NamedBoard>& boards);

// These kinds of board have the most rounds.
inline constexpr auto kSlowestKinds = std::to_array<std::string_view>({"long-game", "many-waves"});

std::vector<Board> SampleBoards(contest::Bounds bounds);
std::vector<Board> CatalogueBoards(contest::Bounds bounds);
Series SmallBoards(std::size_t count, contest::Bounds bounds, std::uint64_t seed);
Series NearCopies(Board board, std::size_t count, contest::Bounds bounds, std::uint64_t seed);
// In each turn, the boards grow from 10 rows to 200.
Series MediumBoards(double turns, contest::Bounds bounds, std::uint64_t seed);
// Each turn has one board of each kind, beginning with the slowest kinds.
Series FullSizeBoards(double turns, contest::Bounds bounds, std::uint64_t seed);
// These games have thousands of rounds, and never repeat themselves.
Series LongRandomGames(std::size_t count, contest::Bounds bounds, std::uint64_t seed);
Board FullSizeBoard(std::string_view kind, contest::Bounds bounds, std::uint64_t seed);
Board SmallRandomBoard(contest::Bounds bounds, generate::Random& random);

// Returns a generator whose numbers are unrelated to those for any other `index`.
generate::Random RandomFor(std::uint64_t seed, std::uint64_t index);

}  // namespace saintly::judge
