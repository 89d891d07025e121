#include <algorithm>
#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

bool PlacedOnSource(const MoveRecord& record) {
  return !record.placed.empty() &&
         std::any_of(record.picked.begin(), record.picked.end(),
                     [&](Cell cell) { return cell.stack == record.move.stack; });
}

void PickOnePerStack(Rules& rules) {
  Wrap(rules.pick_from, [](const auto& pick_from, const auto&... arguments) {
    Cells picked = pick_from(arguments...);
    if (!picked.empty()) picked.resize(1);
    return picked;
  });
}

void OrdinaryNeedsTwo(Rules& rules) {
  Forbid(rules, [](const MoveRecord& record) { return record.placed.size() == 1; });
}

void PicksActivate(Rules& rules) {
  Wrap(rules.pick_clears,
       [](const auto& clears, Coin type) { return !IsSpecial(type) || clears(type); });
}

void PlacingActivates(Rules& rules) {
  Wrap(rules.activate, [](const auto& activate, const Rules& all, Table& table) {
    const Cells& placed = table.record.placed;
    if (table.record.waves.size() == 1) {
      table.cleared.insert(table.cleared.end(), placed.begin(), placed.end());
    }
    activate(all, table);
  });
}

void NoEmptyTarget(Rules& rules) {
  Forbid(rules, [](const MoveRecord& record) {
    return !record.placed.empty() && record.placed.front().row == 0 && !PlacedOnSource(record);
  });
}

void NoSourceTarget(Rules& rules) { Forbid(rules, PlacedOnSource); }

constexpr std::array kPickingAndPlacing = {
    Misreading{
        .name = "pick-one-per-stack",
        .belief = Mark("Only the top coin of each stack is picked, for special types too."),
        .rule = Mark(
            "From the top of every stack, coins are picked for as long as they are of the type."),
        .board = "2 2  EF FF",
        .apply = PickOnePerStack,
    },
    Misreading{
        .name = "ordinary-needs-two",
        .belief = Mark("An ordinary type needs two coins picked, as a special type does."),
        .rule = Mark("One picked coin is enough for an ordinary type."),
        .board = "1 4  DBDB",
        .apply = OrdinaryNeedsTwo,
    },
    Misreading{
        .name = "picks-activate",
        .belief = Mark("The cells that ordinary coins were picked from count as cleared."),
        .rule = Mark(
            "The cells that picked coins leave do not count as cleared, so they activate nothing."),
        .board = "1 3  BBA",
        .apply = PicksActivate,
    },
    Misreading{
        .name = "placing-activates",
        .belief = Mark("The coins that are put on a stack activate their neighbours."),
        .rule = Mark("Only the placed coins are active: placing clears no cell, so it activates no "
                     "neighbour."),
        .board = "1 3  BBA",
        .apply = PlacingActivates,
    },
    Misreading{
        .name = "no-empty-target",
        .belief = Mark("Ordinary coins cannot be put on a stack that was empty before the pick."),
        .rule = Mark("Ordinary coins may be put on any stack, even an empty one."),
        .board = "2 3  FBF YBB",
        .apply = NoEmptyTarget,
    },
    Misreading{
        .name = "no-source-target",
        .belief = Mark("Ordinary coins cannot be put on a stack that they were picked from."),
        .rule = Mark("Ordinary coins may be put on any stack, even one just picked from."),
        .board = "1 2  FF",
        .apply = NoSourceTarget,
    },
};

}  // namespace

std::span<const Misreading> PickingAndPlacing() { return kPickingAndPlacing; }

}  // namespace saintly::misreadings
