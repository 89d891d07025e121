#include "reference/rules.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace saintly::reference {
namespace {

// A cleared cell may get a new coin, which is active. The cell still counts as cleared.
void ClearCell(Table& table, Cell cell, std::optional<Coin> new_coin) {
  table[cell] = {new_coin, new_coin.has_value()};
  table.cleared.push_back(cell);
}

// From the top of a stack, take coins for as long as they are of the type.
Cells PickFrom(const Rules& rules, const Table& table, Coin type, int stack) {
  Cells picked;
  for (Cell cell{table.Height(stack) - 1, stack}; cell.row >= 0; --cell.row) {
    if (!rules.takes(type, *table[cell].coin)) break;
    picked.push_back(cell);
  }
  return picked;
}

// After the pick, the stack must have an ordinary coin on top.
std::optional<Coin> TargetType(const Board& /*before*/, const Table& table, int stack) {
  const std::optional<Coin> top = table.Top(stack);
  return top && !IsSpecial(*top) ? top : std::nullopt;
}

// After X, a swept cell gets the type that its coin merges into.
std::optional<Coin> Refill(Coin special, Coin swept) {
  return special == Coin::kX ? MergesInto(swept) : std::nullopt;
}

// Every coin of the target's type is swept away.
void Sweep(const Rules& rules, Table& table) {
  MoveRecord& record = table.record;
  record.swept = Table::Sorted(table.Where([&](Coin coin) { return coin == record.swept_type; }));
  for (const Cell cell : record.swept) rules.clear_cell(table, cell, record.refill);
}

// 1. Activate every ordinary coin that is a neighbour of a cleared cell.
void Activate(const Rules& rules, Table& table) {
  Cells activated;
  for (const Cell cleared : table.cleared) {
    for (const Cell direction : rules.directions) {
      const Cell cell = Step(cleared, direction);
      const std::optional<Coin> coin = table.CoinAt(cell);
      if (!coin || !rules.can_be_active(*coin) || table[cell].active) continue;
      table[cell].active = true;
      activated.push_back(cell);
    }
  }
  table.record.waves.back().activated = Table::Sorted(std::move(activated));
}

// 2. Coins fall until no stack has a gap. An active coin stays active as it falls.
void LetFall(const Rules& /*rules*/, Table& table) {
  std::vector<Fall>& falls = table.record.waves.back().falls;
  for (int stack = 0; stack < table.Width(); ++stack) {
    const int height = table.Height(stack);
    const std::vector<int> gaps = table.CloseGaps(stack);
    for (int below = 1; below <= std::ssize(gaps); ++below) {
      const int from = gaps[below - 1] + 1;
      const int to = below < std::ssize(gaps) ? gaps[below] : height;
      if (from < to) falls.push_back({{from, stack}, to - from, below});
    }
  }
}

void Settle(const Rules& rules, Table& table) {
  rules.activate(rules, table);
  rules.fall(rules, table);
}

// A group is removable if it reaches its type's size and holds an active coin.
Groups RemovableGroups(const Rules& rules, const Table& table) {
  Groups groups = table.GroupsHolding(rules.triggers(rules, table), rules.directions);
  std::erase_if(groups, [&](const Group& group) {
    return std::ssize(group.cells) < rules.merge_size(group.type);
  });
  return groups;
}

// 3. Deactivate every coin that is not in a removable group.
void Deactivate(Table& table, const Groups& removable) {
  Cells still_active;
  for (const Group& group : removable) {
    for (const Cell cell : group.cells) {
      if (table[cell].active) still_active.push_back(cell);
    }
  }
  for (const Cell cell : table.ActiveCells()) table[cell].active = false;
  for (const Cell cell : still_active) table[cell].active = true;
}

// 4. Clear all removable groups at once. Each scores, and leaves its coin in its least cell.
void Clear(const Rules& rules, Table& table, Groups removable) {
  table.cleared.clear();
  for (const Group& group : removable) {
    table.record.score += rules.score_group(group);
    for (const Cell cell : group.cells) {
      rules.clear_cell(table, cell, cell == group.cells.front() ? group.leaves : std::nullopt);
    }
  }
  table.record.waves.back().groups = std::move(removable);
}

// A special type ranks first; then the higher score, the earlier type and the lower stack.
Rank RankOf(const MoveRecord& record) {
  const auto [type, stack] = record.move;
  const auto place = std::find(kTieOrder.begin(), kTieOrder.end(), type) - kTieOrder.begin();
  return {IsSpecial(type) ? 1 : 0, record.score, -static_cast<int>(place), -stack};
}

}  // namespace

Rules LiteralRules(Reading reading) {
  const bool special_picks_clear = reading == Reading::kSpecialPicksActivate;
  return {
      .before_game = [](Board&) {},
      .after_round = [](Board&) {},
      .directions = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}},
      .merge_size = MergeSize,
      .can_be_active = [](Coin coin) { return !IsSpecial(coin); },
      .clear_cell = ClearCell,
      .takes = [](Coin type, Coin top) { return top == type; },
      .pick_from = PickFrom,
      .enough_specials = [](const Cells& picked) { return picked.size() >= 2; },
      .pick_clears = [=](Coin type) { return special_picks_clear && IsSpecial(type); },
      .target_type = TargetType,
      .refill = Refill,
      .sweep = Sweep,
      .score_picked = [](const MoveRecord& record) { return std::ssize(record.picked); },
      .score_swept = [](const MoveRecord& record) { return std::ssize(record.swept); },
      .activate = Activate,
      .fall = LetFall,
      .settle = Settle,
      .triggers = [](const Rules&, const Table& table) { return table.ActiveCells(); },
      .removable_groups = RemovableGroups,
      .deactivate = Deactivate,
      .clear = Clear,
      .score_group = [](const Group& group) { return std::ssize(group.cells); },
      .is_valid = [](const MoveRecord& record) { return record.score >= 1; },
      .rank = RankOf,
  };
}

}  // namespace saintly::reference
