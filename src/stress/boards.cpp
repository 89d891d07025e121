#include "stress/boards.hpp"

#include <algorithm>
#include <array>

#include "embedded/embedded.hpp"
#include "generate/paint.hpp"
#include "misreadings/catalogue.hpp"
#include "saintly/text.hpp"

namespace saintly::stress {
namespace {

using generate::Random;
using generate::Size;

Board Make(const generate::Kind& kind, Size size, Random& random) {
  return Generate(kind, FitSize(kind, size), random.Next());
}

// From 10 rows to 200, by `growth` from 0 to 1.
Board MediumRandomBoard(double growth, Random& random) {
  const int stacks = random.OneIn(3) ? contest::kMaxStacks : random.Between(2, contest::kMaxStacks);
  const int rows = 10 + static_cast<int>(190 * growth * growth);
  return Make(random.Pick(generate::AllKinds()), {rows, stacks}, random);
}

// The plainest come first, because their failures shrink fastest.
std::vector<generate::Kind> FullSizeKinds() {
  std::vector<generate::Kind> kinds = generate::AllKinds();
  std::erase_if(kinds, [](const generate::Kind& kind) { return kind.size.rows == 1; });
  std::ranges::reverse(kinds);
  return kinds;
}

}  // namespace

Series SeriesOf(std::vector<Board> boards) {
  const std::size_t count = boards.size();
  return {count, [boards = std::move(boards)](std::size_t index) { return boards[index]; }};
}

Stage SampleStage() {
  std::vector<Board> boards;
  for (const EmbeddedFile& file : SampleFiles()) {
    if (file.name.ends_with(".in")) boards.push_back(ParseBoard(file.contents));
  }
  return {"sample", SeriesOf(boards), 0.5};
}

Stage CatalogueStage() {
  std::vector<Board> boards;
  for (const auto& misreading : misreadings::Catalogue()) {
    const Board board = ParseBoard(misreading.board);
    if (std::ranges::count(boards, board) == 0) boards.push_back(board);
  }
  return {"catalogue board", SeriesOf(boards), 0.6};
}

std::vector<Stage> RandomStages(std::uint64_t seed, double effort) {
  constexpr int kSmall = 3000;
  constexpr int kMedium = 200;
  const auto small = [=](std::size_t index) {
    Random random = RandomFor(seed, 3 * index);
    return SmallRandomBoard(random);
  };
  const auto medium = [=](std::size_t index) {
    Random random = RandomFor(seed, 3 * index + 1);
    return MediumRandomBoard(static_cast<double>(index % kMedium) / kMedium, random);
  };
  const std::vector<generate::Kind> kinds = FullSizeKinds();
  const auto full_size = [=](std::size_t index) {
    Random random = RandomFor(seed, 3 * index + 2);
    return Make(kinds[index % kinds.size()], {}, random);
  };
  const auto scaled = [&](double count) { return static_cast<std::size_t>(count * effort); };
  return {{"small board", {scaled(kSmall), small}, 0.3},
          {"medium board", {scaled(kMedium), medium}, 0.25},
          {"full-size board", {scaled(kinds.size()), full_size}, 0.8}};
}

Random RandomFor(std::uint64_t seed, std::uint64_t index) {
  return Random(Random(Random(seed).Next() + index).Next());
}

Board SmallRandomBoard(Random& random) {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"small", "small", "small", "small-specials", "small-specials", "small-specials",
       "small-specials", "ties", "ties", "empty-stacks", "empty-stacks", "uniform", "avalanche",
       "one-stack", "one-row", "pile-up"});
  constexpr auto kLargest =
      std::to_array<Size>({{4, 4}, {6, 5}, {6, 5}, {9, 6}, {9, 6}, {3, 20}, {20, 3}});
  const Size largest = random.Pick(kLargest);
  const int rows = random.Between(largest.rows / 3, largest.rows);
  const int stacks = random.Between(largest.stacks / 3, largest.stacks);
  return Make(*generate::FindKind(random.Pick(kKinds)), {rows, stacks}, random);
}

}  // namespace saintly::stress
