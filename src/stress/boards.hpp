#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "generate/change.hpp"
#include "generate/kinds.hpp"
#include "saintly/board.hpp"

namespace saintly::stress {

// Up to this many coins, a board takes no program long, and the reference can play it too.
inline constexpr int kSmallBoardCoins = 400;

inline bool IsSmall(const Board& board) { return board.CoinCount() <= kSmallBoardCoins; }
using contest::CountSpecials;
using generate::WithTypeChanged;

// Boards that are made on demand, by their number.
struct Series {
  std::size_t count = 0;
  std::function<Board(std::size_t)> board;
};

Series SeriesOf(std::vector<Board> boards);

// One step of the search.
struct Stage {
  std::string noun;  // "sample"
  Series series;
  double time_share = 0;  // Of the time that is left when it starts.
};

Stage SampleStage();
Stage CatalogueStage();
// Small, medium and full-size boards. `effort` multiplies their numbers.
std::vector<Stage> RandomStages(std::uint64_t seed, double effort);

// Unrelated numbers for each `index`.
generate::Random RandomFor(std::uint64_t seed, std::uint64_t index);

Board SmallRandomBoard(generate::Random& random);

}  // namespace saintly::stress
