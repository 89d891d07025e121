#include "reference/rules.hpp"

#include <utility>

namespace saintly::reference {
namespace {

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

Score OnePointEach(const Cells& cells) { return static_cast<Score>(cells.size()); }

// 1. Activate every ordinary coin that is a neighbour of a cleared cell.
void Activate(const Rules& rules, Table& table) {
  Cells activated;
  for (const Cell cleared : table.cleared) {
    for (const Cell cell : Neighbours(cleared)) {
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
    std::vector<Slot>& slots = table.stacks[stack];
    int gaps = 0;
    for (int row = 0; row < table.Height(stack); ++row) {
      if (!slots[row].coin) {
        ++gaps;
      } else if (gaps > 0) {
        if (!slots[row - 1].coin) falls.push_back({{row, stack}, 0, gaps});
        ++falls.back().count;
      }
    }
    if (gaps > 0) std::erase_if(slots, [](const Slot& slot) { return !slot.coin; });
  }
}

void Settle(const Rules& rules, Table& table) {
  rules.activate(rules, table);
  rules.fall(rules, table);
}

// A group is removable if it reaches its type's size and holds an active coin.
std::vector<Group> RemovableGroups(const Table& table) {
  std::vector<Group> groups = table.GroupsHolding(table.ActiveCells());
  std::erase_if(groups, [](const Group& group) {
    return static_cast<int>(group.cells.size()) < MergeSize(group.type);
  });
  return groups;
}

// 3. Deactivate every coin that is not in a removable group.
void Deactivate(Table& table, const std::vector<Group>& removable) {
  Cells still_active;
  for (const Group& group : removable) {
    for (const Cell cell : group.cells) {
      if (table[cell].active) still_active.push_back(cell);
    }
  }
  for (const Cell cell : table.ActiveCells()) table[cell].active = false;
  for (const Cell cell : still_active) table[cell].active = true;
}

// 4. Clear all removable groups at once. Each scores its size and, unless it is of type F, leaves
// an active coin in its least cell. That cell still counts as cleared.
void Clear(Table& table, std::vector<Group> removable) {
  table.cleared.clear();
  for (const Group& group : removable) {
    for (const Cell cell : group.cells) {
      table[cell] = {};
      table.cleared.push_back(cell);
    }
    table.record.score += OnePointEach(group.cells);
    if (group.leaves) table[group.cells.front()] = {group.leaves, true};
  }
  table.record.waves.back().groups = std::move(removable);
}

}  // namespace

Rules LiteralRules(Reading reading) {
  const bool special_picks_clear = reading == Reading::kSpecialPicksActivate;
  return {
      .before_game = [](Board&) {},
      .after_round = [](Board&) {},
      .takes = [](Coin type, Coin top) { return top == type; },
      .pick_from = PickFrom,
      .enough_specials = [](const Cells& picked) { return picked.size() >= 2; },
      .pick_clears = [=](Coin type) { return special_picks_clear && IsSpecial(type); },
      .may_place_on = [](const Board&, const Table&, int) { return true; },
      .target_type = TargetType,
      .refill = Refill,
      .score_picked = OnePointEach,
      .score_swept = OnePointEach,
      .can_be_active = [](Coin coin) { return !IsSpecial(coin); },
      .activate = Activate,
      .fall = LetFall,
      .settle = Settle,
      .removable_groups = RemovableGroups,
      .deactivate = Deactivate,
      .clear = Clear,
      .is_valid = [](const MoveRecord& record) { return record.score >= 1; },
      .ranks_before =
          [](const Candidate& a, const Candidate& b) {
            return RanksBefore({a.move, a.score}, {b.move, b.score});
          },
  };
}

}  // namespace saintly::reference
