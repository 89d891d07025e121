#include "reference/table.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace saintly::reference {

Table::Table(const Board& board) : stacks(board.stacks.size()) {
  for (int stack = 0; stack < Width(); ++stack) {
    stacks[stack].resize(board.stacks[stack].size());
    for (int row = 0; row < Height(stack); ++row) {
      stacks[stack][row].coin = board.stacks[stack][row];
    }
  }
}

Board Table::ToBoard() const {
  Board board{std::vector<Stack>(stacks.size())};
  for (int stack = 0; stack < Width(); ++stack) {
    board.stacks[stack].reserve(stacks[stack].size());
    for (const Slot& slot : stacks[stack]) {
      if (slot.coin) board.stacks[stack].push_back(*slot.coin);
    }
  }
  return board;
}

Groups Table::GroupsHolding(const Cells& cells, const Cells& directions) const {
  std::vector<std::vector<bool>> seen;
  seen.reserve(stacks.size());
  for (const auto& stack : stacks) seen.emplace_back(stack.size());

  Groups groups;
  for (const Cell start : cells) {
    const std::optional<Coin> type = CoinAt(start);
    if (!type || seen[start.stack][start.row]) continue;
    Cells group = {start};
    seen[start.stack][start.row] = true;
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const Cell direction : directions) {
        const Cell cell = Step(group[next], direction);
        if (CoinAt(cell) != type || seen[cell.stack][cell.row]) continue;
        seen[cell.stack][cell.row] = true;
        group.push_back(cell);
      }
    }
    groups.push_back({*type, Sorted(std::move(group)), MergesInto(*type)});
  }
  std::sort(groups.begin(), groups.end(),
            [](const Group& a, const Group& b) { return a.cells.front() < b.cells.front(); });
  return groups;
}

Cells Table::Sorted(Cells cells) {
  std::sort(cells.begin(), cells.end());
  return cells;
}

}  // namespace saintly::reference
