#include "stress/search/boards.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "generate/random.hpp"
#include "misreadings/catalogue.hpp"
#include "saintly/text.hpp"
#include "words/embedded.hpp"

namespace saintly::stress {
namespace {

using contest::Bounds;
using generate::Random;
using generate::Size;

// These have the most rounds.
constexpr auto kSlowestKinds = std::to_array<std::string_view>({"long-game", "many-waves"});

Board MakeWithin(Bounds bounds, const generate::Kind& kind, Size size, std::uint64_t seed) {
  size = {std::min(size.rows, bounds.rows), std::min(size.stacks, bounds.stacks)};
  Board board = Generate(kind, FitSize(kind, size), seed);
  if (contest::CountSpecials(board) <= bounds.specials) return board;
  Random random(seed);
  return WithSpecials(std::move(board), bounds.specials, random);
}

// From 10 rows to 200.
Series MediumBoards(double turns, Bounds bounds, std::uint64_t seed) {
  constexpr int kTurn = 200;
  return {static_cast<std::size_t>(kTurn * turns), [=](std::size_t index) {
            Random random = RandomFor(seed, 3 * index + 1);
            const double growth = static_cast<double>(index % kTurn) / kTurn;
            const int stacks = random.OneIn(3) ? bounds.stacks : random.Between(1, bounds.stacks);
            const int rows = 10 + static_cast<int>(190 * growth * growth);
            const generate::Kind kind = random.Pick(generate::AllKinds());
            return MakeWithin(bounds, kind, {rows, stacks}, random.Next());
          }};
}

// After the slowest come the plainest, because their failures shrink fastest.
std::vector<std::string_view> FullSizeKinds() {
  std::vector<std::string_view> names;
  for (const generate::Kind& kind : generate::AllKinds()) {
    if (kind.size.rows > 1 && std::ranges::count(kSlowestKinds, kind.name) == 0) {
      names.insert(names.begin(), kind.name);
    }
  }
  names.insert(names.begin(), kSlowestKinds.begin(), kSlowestKinds.end());
  return names;
}

}  // namespace

Series SeriesOf(std::vector<Board> boards) {
  const std::size_t count = boards.size();
  return {count, [boards = std::move(boards)](std::size_t index) { return boards[index]; }};
}

Series SeriesOf(const std::vector<NamedBoard>& boards) {
  return {boards.size(), [&boards](std::size_t index) { return boards[index].board; },
          [&boards](std::size_t index) { return boards[index].name; }};
}

std::vector<Stage> PlanSearch(const std::vector<NamedBoard>& given, Bounds bounds,
                              std::uint64_t seed, double effort) {
  using enum Stage::Kind;
  const Series samples = SeriesOf(SampleBoards(bounds));
  const auto small_count = static_cast<std::size_t>(3000 * effort);
  std::vector<Stage> stages = {
      {kGiven, SeriesOf(given), 0.6, 1},
      {kSamples, samples, 0.5, samples.count},
      {kCatalogue, SeriesOf(CatalogueBoards(bounds)), 0.6},
      {kSmall, SmallBoards(small_count, bounds, seed), 0.25},
      {kMedium, MediumBoards(effort, bounds, seed), 0.2},
      {kFullSize, FullSizeBoards(effort, bounds, seed), 0.8, kSlowestKinds.size()}};
  std::erase_if(stages, [](const Stage& stage) { return stage.series.count == 0; });
  return stages;
}

std::vector<Board> SampleBoards(Bounds bounds) {
  std::vector<Board> boards;
  for (const EmbeddedFile& file : SampleFiles()) {
    if (file.name.ends_with(".in")) boards.push_back(ParseBoard(file.contents));
  }
  std::erase_if(boards, [&](const Board& board) { return !bounds.Allow(board); });
  return boards;
}

std::vector<Board> CatalogueBoards(Bounds bounds) {
  std::vector<Board> boards;
  for (const auto& misreading : misreadings::Catalogue()) {
    const Board board = ParseBoard(misreading.board);
    if (bounds.Allow(board) && std::ranges::count(boards, board) == 0) boards.push_back(board);
  }
  return boards;
}

Series SmallBoards(std::size_t count, Bounds bounds, std::uint64_t seed) {
  return {count, [=](std::size_t index) {
            Random random = RandomFor(seed, 3 * index);
            return SmallRandomBoard(bounds, random);
          }};
}

Series FullSizeBoards(double turns, Bounds bounds, std::uint64_t seed) {
  const std::vector<std::string_view> kinds = FullSizeKinds();
  return {static_cast<std::size_t>(static_cast<double>(kinds.size()) * turns),
          [=](std::size_t index) {
            return FullSizeBoard(kinds[index % kinds.size()], bounds, seed + index / kinds.size());
          },
          [=](std::size_t index) { return std::string(kinds[index % kinds.size()]); }};
}

Series LongRandomGames(std::size_t count, Bounds bounds, std::uint64_t seed) {
  return {count,
          [=](std::size_t index) { return FullSizeBoard("uniform", bounds, seed + 1 + index); }};
}

Board FullSizeBoard(std::string_view kind, Bounds bounds, std::uint64_t seed) {
  return MakeWithin(bounds, *generate::FindKind(kind), {bounds.rows, bounds.stacks}, seed);
}

Board SmallRandomBoard(Bounds bounds, Random& random) {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"small", "small", "small", "small-specials", "small-specials", "small-specials",
       "small-specials", "ties", "ties", "empty-stacks", "empty-stacks", "uniform", "avalanche",
       "one-stack", "one-row", "pile-up"});
  constexpr auto kLargest =
      std::to_array<Size>({{4, 4}, {6, 5}, {6, 5}, {9, 6}, {9, 6}, {3, 20}, {20, 3}});
  const Size largest = random.Pick(kLargest);
  const int rows = random.Between(largest.rows / 3, largest.rows);
  const int stacks = random.Between(largest.stacks / 3, largest.stacks);
  const generate::Kind& kind = *generate::FindKind(random.Pick(kKinds));
  return MakeWithin(bounds, kind, {rows, stacks}, random.Next());
}

Random RandomFor(std::uint64_t seed, std::uint64_t index) {
  return Random(Random(Random(seed).Next() + index).Next());
}

}  // namespace saintly::stress
