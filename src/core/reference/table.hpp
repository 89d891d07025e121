#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"

namespace saintly::reference {

using Cells = std::vector<Cell>;
using Groups = std::vector<Group>;

struct Slot {
  std::optional<Coin> coin;  // A gap has no coin.
  bool active = false;
};

// A Table is the board in the middle of a round, when it may have gaps and active coins. It knows
// no rules.
class Table {
 public:
  explicit Table(const Board& board);

  Board ToBoard() const;
  int Width() const { return static_cast<int>(columns_.size()); }
  int Height(int stack) const { return static_cast<int>(columns_[stack].slots.size()); }

  const Slot& operator[](Cell cell) const { return columns_[cell.stack].slots[cell.row]; }
  Slot& operator[](Cell cell) {
    Column& column = columns_[cell.stack];
    column.low = std::min(column.low, cell.row);
    column.high = std::max(column.high, cell.row + 1);
    return column.slots[cell.row];
  }
  // Returns nothing for a gap or a cell off the board.
  std::optional<Coin> CoinAt(Cell cell) const {
    const bool on_board =
        cell.stack >= 0 && cell.stack < Width() && cell.row >= 0 && cell.row < Height(cell.stack);
    return on_board ? (*this)[cell].coin : std::nullopt;
  }
  std::optional<Coin> Top(int stack) const { return CoinAt({Height(stack) - 1, stack}); }

  // Puts `slot` on top of a stack, and returns its cell.
  Cell Push(int stack, Slot slot);
  void Pop(int stack);
  // Returns the rows that were gaps, lowest first.
  std::vector<int> CloseGaps(int stack);

  // Returns the cells whose coins pass `test`. Like ActiveCells(), they come in no particular
  // order.
  template <class Test>
  Cells Where(Test test) const {
    Cells cells;
    for (Cell cell; cell.stack < Width(); ++cell.stack) {
      for (cell.row = 0; cell.row < Height(cell.stack); ++cell.row) {
        if (const std::optional<Coin> coin = CoinAt(cell); coin && test(*coin))
          cells.push_back(cell);
      }
    }
    return cells;
  }
  Cells ActiveCells() const;
  // Returns the groups that hold any of `cells`, each once, by least cell.
  Groups GroupsHolding(const Cells& cells, const Cells& directions) const;

  // This call changes nothing that can be seen. Later searches for gaps and active coins skip the
  // rows that are at rest now, so that thousands of small waves do not each read the whole board.
  void SkipRowsAtRest();

  static Cells Sorted(Cells cells);

  Cells cleared;      // The latest clearing emptied or refilled these cells.
  MoveRecord record;  // This is what the round has done so far, with its score.

 private:
  struct MarkedSlot : Slot {
    mutable bool seen = false;  // This is false outside GroupsHolding().
  };
  // Every gap and active coin is in a row from `low` up to, but not including, `high`.
  struct Column {
    std::vector<MarkedSlot> slots;
    int low = 0;
    int high = 0;
  };

  bool& Seen(Cell cell) const { return columns_[cell.stack].slots[cell.row].seen; }

  std::vector<Column> columns_;
};

inline Cell Step(Cell from, Cell direction) {
  return {from.row + direction.row, from.stack + direction.stack};
}

}  // namespace saintly::reference
