#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

void SweepOneGroup(Rules& rules) {
  rules.sweep = [](const Rules& all, Table& table) {
    MoveRecord& record = table.record;
    Cell top{table.Height(record.move.stack) - 1, record.move.stack};
    while (top.row >= 0 && table[top].coin != record.swept_type) --top.row;
    for (Group& group : table.GroupsHolding({top}, all.directions))
      record.swept = std::move(group.cells);
    for (const Cell cell : record.swept) all.clear_cell(table, cell, record.refill);
  };
}

void SweepDoesNotActivate(Rules& rules) {
  Wrap(rules.sweep, [](const auto& sweep, const Rules& all, Table& table) {
    Cells cleared_before = table.cleared;
    sweep(all, table);
    table.cleared = std::move(cleared_before);
  });
}

void PickedSpecialsUnscored(Rules& rules) {
  rules.score_picked = [](const MoveRecord&) { return 0; };
}

void SweptCoinsUnscored(Rules& rules) {
  rules.score_swept = [](const MoveRecord&) { return 0; };
}

void XKeeps500(Rules& rules) {
  Wrap(rules.refill, [](const auto& refill, Coin special, Coin swept) {
    return special == Coin::kX && swept == Coin::kF ? swept : refill(special, swept);
  });
}

void YRefills(Rules& rules) {
  Wrap(rules.refill, [](const auto& refill, Coin, Coin swept) { return refill(Coin::kX, swept); });
}

void XDoesNotRefill(Rules& rules) {
  Wrap(rules.refill, [](const auto& refill, Coin special, Coin swept) {
    return special == Coin::kX ? std::nullopt : refill(special, swept);
  });
}

constexpr std::array kTheSweep = {
    Misreading{
        .name = "sweep-one-group",
        .belief = Mark("Only the group of the target's top coin is swept."),
        .rule = Mark("Every coin of the target's type is swept, wherever it is on the board."),
        .board = "1 4  XAXA",
        .apply = SweepOneGroup,
    },
    Misreading{
        .name = "sweep-does-not-activate",
        .belief = Mark("The swept cells do not count as cleared."),
        .rule =
            Mark("The swept cells count as cleared, so the first wave activates their neighbours."),
        .board = "1 5  YYBBA",
        .apply = SweepDoesNotActivate,
    },
    Misreading{
        .name = "picked-specials-unscored",
        .belief = Mark("The picked special coins score nothing."),
        .rule = Mark("Each picked special coin scores one point."),
        .board = "1 3  YCY",
        .apply = PickedSpecialsUnscored,
    },
    Misreading{
        .name = "swept-coins-unscored",
        .belief = Mark("The swept coins score nothing."),
        .rule = Mark("Each swept coin scores one point."),
        .board = "1 3  XCX",
        .apply = SweptCoinsUnscored,
    },
    Misreading{
        .name = "x-keeps-500",
        .belief = Mark("X refills swept F coins with active F coins."),
        .rule = Mark("F merges into nothing, so X leaves the cells of swept F coins empty."),
        .board = "1 4  FFXX",
        .apply = XKeeps500,
    },
    Misreading{
        .name = "y-refills",
        .belief = Mark("Y refills the swept cells, as X does."),
        .rule = Mark("Only X refills. Y leaves the swept cells empty."),
        .board = "1 4  YYAA",
        .apply = YRefills,
    },
    Misreading{
        .name = "x-does-not-refill",
        .belief = Mark("X leaves the swept cells empty, as Y does."),
        .rule = Mark(
            "After X, each swept cell gets an active coin of the type that its coin merges into."),
        .board = "1 4  XXAA",
        .apply = XDoesNotRefill,
    },
};

}  // namespace

std::span<const Misreading> TheSweep() { return kTheSweep; }

}  // namespace saintly::misreadings
