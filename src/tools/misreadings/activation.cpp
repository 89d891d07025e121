#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

void ActivateIfAble(const Rules& rules, Table& table, Cell cell) {
  const std::optional<Coin> coin = table.CoinAt(cell);
  if (coin && rules.can_be_active(*coin)) table[cell].active = true;
}

void RefillsDoNotActivate(Rules& rules) {
  Wrap(rules.clear_cell,
       [](const auto& clear_cell, Table& table, Cell cell, std::optional<Coin> new_coin) {
         clear_cell(table, cell, new_coin);
         if (new_coin) table.cleared.pop_back();
       });
}

void RemovalsAccumulate(Rules& rules) {
  Wrap(rules.clear, [](const auto& clear, const Rules& all, Table& table, Groups removable) {
    Cells so_far = table.cleared;
    clear(all, table, std::move(removable));
    so_far.insert(so_far.end(), table.cleared.begin(), table.cleared.end());
    table.cleared = std::move(so_far);
  });
}

void ActivateWholeComponent(Rules& rules) {
  Wrap(rules.fall, [](const auto& fall, const Rules& all, Table& table) {
    for (const Group& group : table.GroupsHolding(table.ActiveCells(), all.directions)) {
      for (const Cell cell : group.cells) table[cell].active = true;
    }
    fall(all, table);
  });
}

void ActivateAfterFall(Rules& rules) {
  rules.settle = [](const Rules& all, Table& table) {
    all.fall(all, table);
    all.activate(all, table);
  };
}

void ActivityStaysInCell(Rules& rules) {
  Wrap(rules.fall, [](const auto& fall, const Rules& all, Table& table) {
    const Cells active = table.ActiveCells();
    for (const Cell cell : active) table[cell].active = false;
    fall(all, table);
    for (const Cell cell : active) ActivateIfAble(all, table, cell);
  });
}

void FallenCoinsActivate(Rules& rules) {
  Wrap(rules.fall, [](const auto& fall, const Rules& all, Table& table) {
    fall(all, table);
    for (const auto& [from, count, distance] : table.record.waves.back().falls) {
      for (int i = 0; i < count; ++i)
        ActivateIfAble(all, table, {from.row - distance + i, from.stack});
    }
  });
}

void DeactivateBeforeFall(Rules& rules) {
  Wrap(rules.fall, [](const auto& fall, const Rules& all, Table& table) {
    all.deactivate(table, all.removable_groups(all, table));
    fall(all, table);
  });
}

void NeverDeactivate(Rules& rules) {
  rules.deactivate = [](Table&, const Groups&) {};
}

void NoActiveNeeded(Rules& rules) {
  rules.triggers = [](const Rules& all, const Table& table) {
    return table.Where(all.can_be_active);
  };
}

constexpr std::array kActivation = {
    Misreading{
        .name = "refills-do-not-activate",
        .belief =
            Mark("A cell that got a new coin, from X or from a merge, does not count as cleared."),
        .rule = Mark(
            "A cell that got a new coin still counts as cleared, and activates its neighbours."),
        .board = "1 4  DFFD",
        .apply = RefillsDoNotActivate,
    },
    Misreading{
        .name = "removals-accumulate",
        .belief =
            Mark("Every cell cleared so far in the round activates its neighbours in every wave."),
        .rule = Mark("Only the latest clearing activates its neighbours."),
        .board = "4 4  DDBD DFDF DBBF YFYB",
        .apply = RemovalsAccumulate,
    },
    Misreading{
        .name = "activate-whole-component",
        .belief =
            Mark("Before the fall, activation spreads through each active coin's whole group."),
        .rule = Mark("Only the neighbours of a cleared cell become active. The rest of their "
                     "groups do not."),
        .board = "4 3  AAB ABA ABB AAB",
        .apply = ActivateWholeComponent,
    },
    Misreading{
        .name = "activate-after-fall",
        .belief = Mark("Coins fall first; then the neighbours of the cleared cells are activated."),
        .rule = Mark("The neighbours of the cleared cells are activated first; then coins fall."),
        .board = "3 4  EABC ABFC YFCY",
        .apply = ActivateAfterFall,
    },
    Misreading{
        .name = "activity-stays-in-cell",
        .belief = Mark("Activity belongs to a cell: when coins fall, it stays where it was."),
        .rule = Mark("An active coin stays active as it falls."),
        .board = "2 3  DDD DFF",
        .apply = ActivityStaysInCell,
    },
    Misreading{
        .name = "fallen-coins-activate",
        .belief = Mark("Every coin that falls becomes active."),
        .rule =
            Mark("Falling activates nothing: only a coin next to a cleared cell becomes active."),
        .board = "3 4  EEFF EFEE EEFF",
        .apply = FallenCoinsActivate,
    },
    Misreading{
        .name = "deactivate-before-fall",
        .belief = Mark(
            "Coins outside removable groups are deactivated before the fall as well as after it."),
        .rule =
            Mark("Coins are deactivated only after the fall, which may bring them into a removable "
                 "group."),
        .board = "3 2  AA AB AA",
        .apply = DeactivateBeforeFall,
    },
    Misreading{
        .name = "never-deactivate",
        .belief = Mark("A coin stays active until the round ends."),
        .rule =
            Mark("After each fall, every coin that is not in a removable group is deactivated."),
        .board = "5 2  BB FC CF BC XX",
        .apply = NeverDeactivate,
    },
    Misreading{
        .name = "no-active-needed",
        .belief = Mark("A group is removable by its size alone."),
        .rule = Mark("A removable group must also hold an active coin."),
        .board = "1 3  CBB",
        .apply = NoActiveNeeded,
    },
};

}  // namespace

std::span<const Misreading> Activation() { return kActivation; }

}  // namespace saintly::misreadings
