#pragma once

#include <optional>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"

namespace saintly::reference {

using Cells = std::vector<Cell>;
using Groups = std::vector<Group>;

struct Slot {
  std::optional<Coin> coin;  // Nothing in a gap.
  bool active = false;
};

// The board in the middle of a round, when it may have gaps and active coins.
struct Table {
  explicit Table(const Board& board);

  Board ToBoard() const;
  int Width() const { return static_cast<int>(stacks.size()); }
  int Height(int stack) const { return static_cast<int>(stacks[stack].size()); }
  Slot& operator[](Cell cell) { return stacks[cell.stack][cell.row]; }
  const Slot& operator[](Cell cell) const { return stacks[cell.stack][cell.row]; }

  // Nothing for a gap or a cell off the board.
  std::optional<Coin> CoinAt(Cell cell) const {
    const bool on_board =
        cell.stack >= 0 && cell.stack < Width() && cell.row >= 0 && cell.row < Height(cell.stack);
    return on_board ? (*this)[cell].coin : std::nullopt;
  }
  std::optional<Coin> Top(int stack) const { return CoinAt({Height(stack) - 1, stack}); }

  // The cells whose slots pass `test`, least first.
  template <class Test>
  Cells Where(Test test) const {
    Cells cells;
    for (int stack = 0; stack < Width(); ++stack) {
      for (int row = 0; row < Height(stack); ++row) {
        if (test(stacks[stack][row])) cells.push_back({row, stack});
      }
    }
    return Sorted(std::move(cells));
  }
  Cells ActiveCells() const {
    return Where([](const Slot& slot) { return slot.active; });
  }
  // The groups that hold any of `cells`, each once, by least cell.
  Groups GroupsHolding(const Cells& cells, const Cells& directions) const;

  static Cells Sorted(Cells cells);

  std::vector<std::vector<Slot>> stacks;
  Cells cleared;      // The latest clearing.
  MoveRecord record;  // What the round has done so far, with its score.
};

inline Cell Step(Cell from, Cell direction) {
  return {from.row + direction.row, from.stack + direction.stack};
}

}  // namespace saintly::reference
