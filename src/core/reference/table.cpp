#include "reference/table.hpp"

#include <cstddef>

namespace saintly::reference {

Table::Table(const Board& board) : piles_(board.stacks.size()) {
  for (int stack = 0; stack < Width(); ++stack) {
    Pile& pile = piles_[stack];
    pile.high = board.Height(stack);
    pile.slots.resize(pile.high);
    for (int row = 0; row < pile.high; ++row) pile.slots[row].coin = board.stacks[stack][row];
  }
}

Board Table::ToBoard() const {
  Board board{std::vector<Stack>(piles_.size())};
  for (int stack = 0; stack < Width(); ++stack) {
    board.stacks[stack].reserve(Height(stack));
    for (const Slot& slot : piles_[stack].slots) {
      if (slot.coin) board.stacks[stack].push_back(*slot.coin);
    }
  }
  return board;
}

Cell Table::Push(int stack, Slot slot) {
  const Cell cell{Height(stack), stack};
  piles_[stack].slots.emplace_back();
  (*this)[cell] = slot;
  return cell;
}

void Table::Pop(int stack) {
  Pile& pile = piles_[stack];
  pile.slots.pop_back();
  pile.high = std::min(pile.high, Height(stack));
}

std::vector<int> Table::CloseGaps(int stack) {
  Pile& pile = piles_[stack];
  std::vector<int> gaps;
  for (int row = pile.low; row < pile.high; ++row) {
    if (!pile.slots[row].coin) gaps.push_back(row);
  }
  if (gaps.empty()) return gaps;
  const auto is_gap = [](const Slot& slot) { return !slot.coin; };
  const auto end = pile.slots.begin() + pile.high;
  pile.slots.erase(std::remove_if(pile.slots.begin() + pile.low, end, is_gap), end);
  pile.high -= static_cast<int>(gaps.size());
  return gaps;
}

Cells Table::ActiveCells() const {
  Cells cells;
  for (int stack = 0; stack < Width(); ++stack) {
    const Pile& pile = piles_[stack];
    for (int row = pile.low; row < pile.high; ++row) {
      if (pile.slots[row].active) cells.push_back({row, stack});
    }
  }
  return cells;
}

Groups Table::GroupsHolding(const Cells& cells, const Cells& directions) const {
  Groups groups;
  Cells found;
  for (const Cell start : cells) {
    const std::optional<Coin> type = CoinAt(start);
    if (!type || std::exchange(Seen(start), true)) continue;
    found = {start};
    for (std::size_t next = 0; next < found.size(); ++next) {
      for (const Cell direction : directions) {
        const Cell cell = Step(found[next], direction);
        if (CoinAt(cell) == type && !std::exchange(Seen(cell), true)) found.push_back(cell);
      }
    }
    groups.push_back({*type, Sorted(found), MergesInto(*type)});
  }
  for (const Group& group : groups) {
    for (const Cell cell : group.cells) Seen(cell) = false;
  }
  std::sort(groups.begin(), groups.end(),
            [](const Group& a, const Group& b) { return a.cells.front() < b.cells.front(); });
  return groups;
}

void Table::SkipRowsAtRest() {
  const auto at_rest = [](const Slot& slot) { return slot.coin && !slot.active; };
  for (Pile& pile : piles_) {
    while (pile.low < pile.high && at_rest(pile.slots[pile.low])) ++pile.low;
    while (pile.low < pile.high && at_rest(pile.slots[pile.high - 1])) --pile.high;
    if (pile.low < pile.high) continue;
    pile.low = static_cast<int>(pile.slots.size());
    pile.high = 0;
  }
}

Cells Table::Sorted(Cells cells) {
  std::sort(cells.begin(), cells.end());
  return cells;
}

}  // namespace saintly::reference
