#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "check/strict.hpp"
#include "generate/random.hpp"
#include "judge/boards.hpp"
#include "misreadings/catalogue.hpp"
#include "os/files.hpp"
#include "package/stored.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/embedded.hpp"

namespace saintly::judge {
namespace {

using contest::Bounds;
using generate::Random;
using generate::Size;

Board MakeWithin(Bounds bounds, const generate::Kind& kind, Size size, std::uint64_t seed) {
  size = {std::min(size.rows, bounds.rows), std::min(size.stacks, bounds.stacks)};
  Board board = Generate(kind, FitSize(kind, size), seed);
  if (contest::CountSpecials(board) <= bounds.specials) return board;
  Random random(seed);
  return WithSpecials(std::move(board), bounds.specials, random);
}

// After the slowest kinds come the plainest, because their failures shrink fastest.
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

Series NearCopies(Board board, std::size_t count, Bounds bounds, std::uint64_t seed) {
  return {count, [=, board = std::move(board)](std::size_t index) {
            Random random = RandomFor(seed, index);
            return Mutate(board, random, bounds);
          }};
}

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

namespace {

[[noreturn]] void RefuseInput(const Sentence& sentence) {
  throw text::Worded<std::runtime_error>(sentence);
}

NamedBoard EvenBoard(const std::string& path, Board board) {
  const auto as_high = [&](const Stack& stack) { return std::ssize(stack) == board.Height(0); };
  if (board.Height(0) == 0 || !std::ranges::all_of(board.stacks, as_high)) {
    RefuseInput(Sentence("{0} has uneven or empty stacks, which a solution's input cannot hold",
                         text::Quote(path, 256)));
  }
  return {path, std::move(board)};
}

void CheckAnswerBeside(const NamedBoard& test, os::Path file, const package::Tree& files,
                       Reading reading) {
  for (const char* extension : {".ans", ".out"}) {
    const auto found = files.find(file.replace_extension(extension).generic_string());
    if (found == files.end()) continue;
    const os::Path path = os::Path(test.name).replace_extension(extension);
    const std::string answer = found->second();
    const auto holds = [&](Reading side) {
      return !FirstDifference(ToText(Referee(test.board, {.reading = side})), answer);
    };
    if (holds(reading) || !holds(misreadings::OtherSide(reading))) return;
    RefuseInput(Sentence("{0} takes the other side of the open reading: add or drop --reading {1}",
                         text::Quote(path.string(), 256), misreadings::kOpenReading));
  }
}

// A package keeps what its validator must refuse in a folder such as invalid_input.
bool IsTestFile(const os::Path& file) {
  return (file.extension() == ".in" || file.filename() == "board.txt") &&
         !file.parent_path().filename().string().starts_with("invalid_");
}

}  // namespace

std::string SortingKey(std::string_view name) {
  constexpr std::size_t kDigits = 20;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0) key.append(kDigits - std::min(digits, kDigits), '0');
    key += name.substr(0, std::max<std::size_t>(digits, 1));
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

std::vector<NamedBoard> LoadTests(const std::string& path, Reading reading) {
  const std::optional<package::Tree> files = package::FilesIn(path);
  if (!files) return {EvenBoard(path, os::ReadWith(ReadBoard, path))};
  std::vector<NamedBoard> tests;
  for (const auto& [file, read] : *files) {
    const os::Path whole = path / os::Path(file).make_preferred();
    if (!IsTestFile(whole)) continue;
    const std::string name = whole.string();
    tests.push_back(EvenBoard(name, ParseBoard(read(), name)));
    if (contest::CountSpecials(tests.back().board) > 1) {
      CheckAnswerBeside(tests.back(), file, *files, reading);
    }
  }
  std::ranges::sort(tests, {}, [](const NamedBoard& test) { return SortingKey(test.name); });
  if (tests.empty()) {
    RefuseInput(
        Sentence("found no test in {0}; expected files such as 1.in", text::Quote(path, 256)));
  }
  return tests;
}

}  // namespace saintly::judge
