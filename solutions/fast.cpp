// A solution to Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final, in C++20.
// It is Saintly's engine (MIT licence), packed into one file by `saintly submission --fast`.
// To learn the solution, read `saintly submission` instead.
// Build: g++ -std=c++20 -O2 FILE

#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "engine/portable.hpp"

namespace saintly {
namespace {

// The open reading: do the cells that X or Y were picked from activate their neighbours?
constexpr bool kSpecialPicksActivate = false;

// Trusts the input, as a contest's solution may. Nothing if it is cut short.
std::optional<Board> ReadInput() {
  int rows = 0;
  int stacks = 0;
  if (std::scanf("%d %d", &rows, &stacks) != 2 || rows < 1 || stacks < 1) return std::nullopt;
  Board board{std::vector<Stack>(stacks, Stack(rows))};
  Cell next;
  std::array<char, 16384> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
    for (std::size_t i = 0; i < size; ++i) {
      const std::optional<Coin> coin = CoinOf(buffer[i]);
      if (!coin) continue;
      board.stacks[next.stack][next.row] = *coin;
      if (++next.stack == stacks) next = {next.row + 1, 0};
      if (next.row == rows) return board;
    }
  }
  return std::nullopt;
}

void PrintGame(const Board& board) {
  engine::portable::Engine game(
      board, kSpecialPicksActivate ? Reading::kSpecialPicksActivate : Reading::kStandard);
  int rounds = 0;
  std::string lines;
  while (const std::optional<Round> round = game.PlayBest()) {
    ++rounds;
    lines += {Letter(round->move.type), ' '};
    lines.append(std::to_string(round->move.stack + 1)) += ' ';
    lines.append(std::to_string(round->score)) += '\n';
  }
  std::printf("%d\n%s", rounds, lines.c_str());
}

}  // namespace
}  // namespace saintly

int main() {
  const auto board = saintly::ReadInput();
  if (!board) return 1;
  saintly::PrintGame(*board);
}
