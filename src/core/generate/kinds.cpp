#include "generate/kinds.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "generate/random.hpp"
#include "saintly/generate.hpp"
#include "text/characters.hpp"
#include "text/sentence.hpp"

namespace saintly::generate {
namespace {

// Repeats `tile`, bottom row first, upwards and sideways. Then changes one coin in a hundred rows.
Board Tiled(Size size, const std::vector<std::string_view>& tile, Random& random) {
  Board board{std::vector<Stack>(size.stacks)};
  for (int row = 0; row < size.rows; ++row) {
    const std::string_view letters = tile[row % tile.size()];
    for (int stack = 0; stack < size.stacks; ++stack) {
      board.stacks[stack].push_back(*CoinOf(letters[stack % letters.size()]));
    }
  }
  for (int covered = 0; covered < size.rows; covered += 100) {
    Stack& stack = board.stacks[random.Below(size.stacks)];
    Coin& coin = stack[random.Below(size.rows)];
    for (const Coin old = coin; coin == old;) coin = PickCoin(kOrdinaryLetters, random);
  }
  return board;
}

Board Uniform(Size size, Random& random) { return Scatter(size, kOrdinaryLetters, random); }
Board Pairs(Size size, Random& random) { return Scatter(size, "BDF", random); }
Board LowCoins(Size size, Random& random) { return Scatter(size, "AAABBC", random); }

Board Avalanche(Size size, Random& random) {
  Board board = Uniform(size, random);
  AddSpecials(board, contest::kMaxSpecialCoins, size.rows, random);
  return board;
}

Board SpecialsOnTop(Size size, Random& random) {
  Board board = Uniform(size, random);
  AddSpecials(board, contest::kMaxSpecialCoins, 3, random);
  return board;
}

Board LongGame(Size size, Random& random) {
  return Tiled(size, {"ACFADCFADADBACFADEDE", "FBCEFBEBFBEDFBCBFBED"}, random);
}

Board ManyWaves(Size size, Random& random) {
  return Tiled(size, {"DEFADFEADEFADEFADEFA", "FBDEFBCEFBCEFBCEFBCE"}, random);
}

Board ThinChain(Size size, Random& random) {
  return Tiled(size, {"DADADADADADADADADADC", "EBEBEBEBEBEBEBEBEBEB", "DBDBDBDBDBDBDBDBDBDB"},
               random);
}

Board ManyComponents(Size size, Random& random) {
  return Tiled(size, {"EDBBDDBBDDBBDDEBBDBB", "BBDDBBDDBBDDBBDDDFFD"}, random);
}

Board GiantComponent(Size size, Random& random) {
  return Tiled(size, {"CAABAAAAAAAEAEEEEEDF"}, random);
}

// A stack of BBDD... burns one pair a wave, like a fuse. Walls of AF... keep the fuses apart, but
// each wall has one F too many, which lights the next fuse. So several fronts burn far apart.
Board Fuses(Size size, Random& random) {
  // The lid's rows go from the top down. Most moves on these rows light a fuse.
  constexpr auto kLid = std::to_array<std::string_view>(
      {"AADDDBAAAAFFCCCCDDDF", "FAAAEBEABBFEBFCAADEF", "FEEACCDBCADDAFBBCDDD", "A",
       "ECECBCECBCECECECECEC", "CFCFBFCFBFCFCFCFCFCF"});
  constexpr auto kBody = std::to_array<std::string_view>({"DA", "DF", "BA", "BF"});
  constexpr int kLidRows = kLid.size();
  Board board{std::vector<Stack>(size.stacks, Stack(size.rows))};
  for (int depth = 0; depth < size.rows; ++depth) {
    const std::string_view letters =
        depth < kLidRows ? kLid[depth] : kBody[(depth - kLidRows) % kBody.size()];
    for (int stack = 0; stack < size.stacks; ++stack) {
      board.stacks[stack][size.rows - 1 - depth] = *CoinOf(letters[stack % letters.size()]);
    }
  }
  // A fuse burns downwards, so the further a wall is from the fuse that the lid lights, the lower
  // its extra F must lie.
  constexpr int kLitStack = 8;
  constexpr int kLevels = 6;
  const int a_coins = (size.rows - kLidRows + 1) / 2;  // A wall has this many coins of A.
  for (int wall = 1; wall < size.stacks && a_coins > 0; wall += 2) {
    const int level = std::abs(wall % contest::kMaxStacks - kLitStack) / 2;
    const int passed = (level * a_coins + random.Below(a_coins)) / kLevels;
    board.stacks[wall][size.rows - 1 - kLidRows - 2 * passed] = Coin::kF;
  }
  return board;
}

constexpr auto kBenchmarkKinds = std::to_array<Kind>({
    {"uniform", Mark("Random A to F: many short rounds"), Uniform},
    {"avalanche", Mark("The same with 20 special coins anywhere: board-wide cascades"), Avalanche},
    {"specials-on-top", Mark("The same with them in the top three rows: early sweeps"),
     SpecialsOnTop},
    {"pairs", Mark("Random B, D and F: long cascades"), Pairs},
    {"low-coins", Mark("Random A, B and C in the ratio 3:2:1: large groups"), LowCoins},
    {"long-game", Mark("A tile that gives thousands of rounds"), LongGame},
    {"many-waves", Mark("A tile whose rounds have several waves"), ManyWaves},
    {"thin-chain", Mark("A tile with thousands of tiny waves in one move"), ThinChain},
    {"many-components", Mark("A tile with many groups a wave"), ManyComponents},
    {"giant-component", Mark("A tile with one huge group"), GiantComponent},
});

constexpr auto kWorstCaseKinds = std::to_array<Kind>({
    {"fuses", Mark("Stacks that burn one pair a wave, at heights far apart"), Fuses},
});

}  // namespace

std::span<const Kind> BenchmarkKinds() { return kBenchmarkKinds; }
std::span<const Kind> WorstCaseKinds() { return kWorstCaseKinds; }

namespace {

// Each palette has few types, or types that merge into each other, so that cascades go on.
constexpr auto kPalettes = std::to_array<std::string_view>(
    {"ABCDEF", "ABBCDDEFF", "BDF", "AAABBC", "AABD", "BCCD", "CCDEE", "DEEF", "BBCDDF", "AACCEEB"});

void PutPairOnTop(Board& board, Coin type, Random& random) {
  const int first = random.Below(board.Width());
  Stack& stack = board.stacks[first];
  stack.back() = type;
  if (board.Width() > 1) {
    board.stacks[(first + random.Between(1, board.Width() - 1)) % board.Width()].back() = type;
  } else if (stack.size() > 1) {
    stack[stack.size() - 2] = type;
  }
}

Board Playable(Size size, Random& random) {
  const std::string_view palette = random.Pick(kPalettes);
  Board board = Scatter(size, palette, random);
  PutPairOnTop(board, PickCoin("BDF", random), random);  // The pair makes sure of a first move.
  return board;
}

Board Sweeps(Size size, Random& random) {
  Board board = Playable(size, random);
  const int depth = random.Between(1, 3);
  AddSpecials(board, random.Between(2, 2 + depth * size.stacks / 2), depth, random);
  return board;
}

// The right half mirrors the left, with two types that merge alike swapped, and X with Y.
Board Mirrored(Size size, Random& random) {
  Board board = Playable({size.rows, (size.stacks + 1) / 2}, random);
  if (random.OneIn(2)) AddSpecials(board, random.Between(2, 4), 2, random);
  const std::string_view swapped = random.Pick(std::to_array<std::string_view>(
      {"ABCDEFYX", "ADCBEFYX", "AFCDEBYX", "ABCFEDYX", "CBADEFYX", "ABEDCFYX"}));
  for (int left = size.stacks / 2 - 1; left >= 0; --left) {
    Stack image = board.stacks[left];
    for (Coin& coin : image) coin = *CoinOf(swapped[static_cast<int>(coin)]);
    board.stacks.push_back(image);
  }
  return board;
}

// Every type can merge in fives, so runs of five make ties between any two types.
Board RunsOfFive(Size size, Random& random) {
  Board board = Scatter(size, kOrdinaryLetters, random);
  for (Stack& stack : board.stacks) {
    for (int top = size.rows; top > 0; top -= 5) {
      std::fill(stack.begin() + std::max(top - 5, 0), stack.begin() + top, stack[top - 1]);
    }
  }
  return board;
}

Board Ties(Size size, Random& random) {
  return size.rows >= 5 && random.OneIn(3) ? RunsOfFive(size, random) : Mirrored(size, random);
}

// Every other stack is one or two runs, which go in as many picks. The stacks between keep them
// from merging all at once.
Board EmptyStacks(Size size, Random& random) {
  Board board = Scatter(size, "AABCCDEEF", random);
  for (int index = random.Below(2); index < size.stacks; index += 2) {
    Stack& stack = board.stacks[index];
    const auto middle = stack.begin() + (random.OneIn(2) ? 0 : random.Below(size.rows));
    std::fill(middle, stack.end(), PickCoin("ABDDFF", random));
    std::fill(stack.begin(), middle, PickCoin("BDF", random));
  }
  if (random.OneIn(3)) AddSpecials(board, random.Between(2, 4), 2, random);
  return board;
}

// The stack is made of runs that merge, so that the game goes on down it.
Board OneStack(Size size, Random& random) {
  Stack stack;
  while (std::ssize(stack) < size.rows) {
    const Coin type = PickCoin(kOrdinaryLetters, random);
    stack.insert(stack.end(), MergeSize(type) + random.Between(-1, 2), type);
  }
  Board board{{Stack(stack.rend() - size.rows, stack.rend())}};  // The first run is on top.
  if (size.rows > 2 && random.OneIn(3)) {
    std::fill_n(board.stacks[0].end() - 2, 2, PickCoin("XY", random));
  }
  return board;
}

Board OneRow(Size size, Random& random) {
  return random.OneIn(2) ? Playable(size, random) : Sweeps(size, random);
}

// One pick takes all but the lowest rows, or the whole board.
Board PileUp(Size size, Random& random) {
  Board board = Playable(size, random);
  const Coin type = PickCoin(kOrdinaryLetters, random);
  const int deepest = random.OneIn(3) ? 0 : std::min(size.rows - 1, 5);
  for (Stack& stack : board.stacks) {
    std::fill(stack.begin() + random.Between(0, deepest), stack.end(), type);
  }
  return board;
}

// X sweeps the whole board, and the refills merge: each coin scores twice in one move.
Board HighScore(Size size, Random& random) {
  const Coin type = PickCoin("ABCDE", random);
  Board board{std::vector<Stack>(size.stacks, Stack(size.rows, type))};
  PutPairOnTop(board, Coin::kX, random);
  return board;
}

constexpr auto kBugFindingKinds = std::to_array<Kind>({
    {"small", Mark("Small and lively: few types, and always a first move"), Playable, {8, 5}},
    {"small-specials", Mark("The same with special coins near the top"), Sweeps, {8, 5}},
    {"ties", Mark("Mirror images and equal runs: moves that tie on score"), Ties},
    {"empty-stacks", Mark("Stacks of one or two runs, which soon run empty"), EmptyStacks},
    {"one-stack", Mark("A single stack of runs that merge"), OneStack, {.stacks = 1}},
    {"one-row", Mark("A single row, so that every pick empties stacks"), OneRow, {.rows = 1}},
    {"pile-up", Mark("Nearly every coin is picked at once and put on one stack"), PileUp},
    {"high-score", Mark("X sweeps a board of one type: a score past 16 bits"), HighScore},
});

}  // namespace

std::span<const Kind> BugFindingKinds() { return kBugFindingKinds; }

namespace {

auto Families() { return std::array{BenchmarkKinds(), BugFindingKinds(), WorstCaseKinds()}; }

}  // namespace

std::vector<Kind> AllKinds() {
  std::vector<Kind> all;
  for (const std::span<const Kind> kinds : Families()) {
    all.insert(all.end(), kinds.begin(), kinds.end());
  }
  return all;
}

const Kind* FindKind(std::string_view name) {
  for (const std::span<const Kind> kinds : Families()) {
    for (const Kind& kind : kinds) {
      if (kind.name == name) return &kind;
    }
  }
  return nullptr;
}

Size FitSize(const Kind& kind, Size wanted) {
  return {kind.size.rows == 1 ? 1 : wanted.rows, kind.size.stacks == 1 ? 1 : wanted.stacks};
}

Board Generate(const Kind& kind, Size size, std::uint64_t seed) {
  if (size.rows < 1 || size.stacks < 1 || size.stacks > kMaxStacks ||
      size.rows > kMaxCoins / size.stacks) {
    throw text::Worded<std::invalid_argument>(Sentence(
        "cannot make a board of {0} x {1}: the limits are 1 to {2} stacks and 1 to {3} coins",
        size.rows, size.stacks, kMaxStacks, kMaxCoins));
  }
  if (FitSize(kind, size).rows != size.rows) {
    throw text::Worded<std::invalid_argument>(
        Sentence("a {0} board cannot have {1} rows", kind.name, size.rows));
  }
  if (FitSize(kind, size).stacks != size.stacks) {
    throw text::Worded<std::invalid_argument>(
        Sentence("a {0} board cannot have {1} stacks", kind.name, size.stacks));
  }
  Random random(seed);
  return kind.make(size, random);
}

}  // namespace saintly::generate

namespace saintly {

std::vector<std::string_view> BoardKinds() {
  std::vector<std::string_view> names;
  for (const generate::Kind& kind : generate::AllKinds()) names.push_back(kind.name);
  return names;
}

Board GenerateBoard(std::string_view kind, int rows, int stacks, std::uint64_t seed) {
  if (const generate::Kind* const found = generate::FindKind(kind)) {
    return generate::Generate(*found, {rows, stacks}, seed);
  }
  throw text::Worded<std::invalid_argument>(
      Sentence("no kind of board is called {0}", text::Quote(kind)));
}

}  // namespace saintly
