#pragma once

#include <array>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "position/position.hpp"

namespace saintly::package {

// Reads standard input, and trusts it as a contest's solution may. Nothing if it is cut short.
inline std::optional<Board> ReadInput() {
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

// Whether the cells that X or Y were picked from count as cleared.
inline constexpr bool kSpecialPicksActivate = false;

// Plays the best move until none is valid, and prints the game. Returns the exit code.
inline int Solve(std::unique_ptr<Position> (*make_position)(const Board&, Reading)) {
  const std::optional<Board> board = ReadInput();
  if (!board) return 1;
  const std::unique_ptr<Position> position = make_position(
      *board, kSpecialPicksActivate ? Reading::kSpecialPicksActivate : Reading::kStandard);
  int rounds = 0;
  std::string lines;
  while (const std::optional<Round> round = position->PlayBest()) {
    ++rounds;
    lines += {Letter(round->move.type), ' '};
    lines.append(std::to_string(round->move.stack + 1)) += ' ';
    lines.append(std::to_string(round->score)) += '\n';
  }
  std::printf("%d\n%s", rounds, lines.c_str());
  return 0;
}

}  // namespace saintly::package
