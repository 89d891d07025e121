#include <array>
#include <vector>

#include "generate/kinds.hpp"
#include "generate/paint.hpp"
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

}  // namespace

std::span<const Kind> BenchmarkKinds() { return kBenchmarkKinds; }

}  // namespace saintly::generate
