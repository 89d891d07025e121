#include <algorithm>
#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

void TakeTheOtherSide(Rules& rules) {
  Wrap(rules.pick_clears,
       [](const auto& clears, Coin type) { return IsSpecial(type) != clears(type); });
}

void SingleSpecial(Rules& rules) {
  rules.enough_specials = [](const Cells&) { return true; };
}

void SpecialsFromTwoStacks(Rules& rules) {
  rules.enough_specials = [](const Cells& picked) {
    return std::any_of(picked.begin(), picked.end(),
                       [&](Cell cell) { return cell.stack != picked.front().stack; });
  };
}

void SpecialsMixed(Rules& rules) {
  rules.takes = [](Coin type, Coin top) { return IsSpecial(type) ? IsSpecial(top) : top == type; };
}

void SpecialTargetsSpecial(Rules& rules) {
  rules.target_type = [](const Board&, const Table& table, int stack) { return table.Top(stack); };
}

void TargetBeforePick(Rules& rules) {
  Wrap(rules.target_type, [](const auto& target_type, const Board& before, const Table&,
                             int stack) { return target_type(before, Table(before), stack); });
}

void LookUnderSpecial(Rules& rules) {
  rules.target_type = [](const Board&, const Table& table, int stack) {
    Cell cell{table.Height(stack) - 1, stack};
    while (cell.row >= 0 && IsSpecial(*table[cell].coin)) --cell.row;
    return table.CoinAt(cell);
  };
}

void XCannotTarget500(Rules& rules) {
  Forbid(rules, [](const MoveRecord& record) {
    return record.move.type == Coin::kX && record.swept_type == Coin::kF;
  });
}

void SpecialNeedsMerge(Rules& rules) {
  Forbid(rules, [](const MoveRecord& record) { return record.waves.front().groups.empty(); });
}

void SpecialsMerge(Rules& rules) {
  rules.can_be_active = [](Coin) { return true; };
  Wrap(rules.merge_size, [](const auto& merge_size, Coin type) {
    return merge_size(IsSpecial(type) ? Coin::kF : type);
  });
}

constexpr std::array kSpecialCoins = {
    Misreading{
        .name = kOpenReading,
        .belief = Mark("The cells that special coins were picked from count as cleared."),
        .rule = Mark(
            "Picked coins go to the hand, and the cells that they leave do not count as cleared."),
        .board = "1 5  FFXEX",
        .apply = TakeTheOtherSide,
        .open = true,
    },
    Misreading{
        .name = "single-special",
        .belief = Mark("One special coin is enough."),
        .rule = Mark("A special type needs at least two coins picked."),
        .board = "1 2  XE",
        .apply = SingleSpecial,
    },
    Misreading{
        .name = "specials-from-two-stacks",
        .belief = Mark("The special coins must come from at least two stacks."),
        .rule = Mark("The two special coins may come from one stack."),
        .board = "3 1  B Y Y",
        .apply = SpecialsFromTwoStacks,
    },
    Misreading{
        .name = "specials-mixed",
        .belief = Mark("Picking X or Y takes both kinds, and any two are enough."),
        .rule = Mark(
            "X and Y are different types: a pick takes one of them, and needs two of that one."),
        .board = "1 3  YAX",
        .apply = SpecialsMixed,
    },
    Misreading{
        .name = "special-targets-special",
        .belief = Mark("A special move may land on the other special type, and sweeps that away."),
        .rule = Mark("After the pick, the target must have an ordinary coin on top."),
        .board = "1 3  YXX",
        .apply = SpecialTargetsSpecial,
    },
    Misreading{
        .name = "target-before-pick",
        .belief = Mark("The target's top coin is looked at before the pick."),
        .rule = Mark("The target's top coin is looked at after the pick."),
        .board = "3 1  D X X",
        .apply = TargetBeforePick,
    },
    Misreading{
        .name = "look-under-special",
        .belief = Mark(
            "If the target has special coins on top, the first ordinary coin under them counts."),
        .rule = Mark("A stack that has a special coin on top after the pick cannot be the target."),
        .board = "2 2  DY XY",
        .apply = LookUnderSpecial,
    },
    Misreading{
        .name = "x-cannot-target-500",
        .belief = Mark("X cannot be played on F, which merges into nothing."),
        .rule =
            Mark("X may be played on F: the F coins are swept, and nothing refills their cells."),
        .board = "1 3  XXF",
        .apply = XCannotTarget500,
    },
    Misreading{
        .name = "special-needs-merge",
        .belief = Mark("A special move is valid only if some group merges."),
        .rule = Mark(
            "The picked and swept coins score, so a special move that is allowed is always valid."),
        .board = "1 3  YBY",
        .apply = SpecialNeedsMerge,
    },
    Misreading{
        .name = "specials-merge",
        .belief =
            Mark("Special coins are activated too. A group of two or more X, or Y, is removable "
                 "as a group of F is."),
        .rule = Mark("A special coin is never active, and never merges."),
        .board = "1 5  XXYYF",
        .apply = SpecialsMerge,
    },
};

}  // namespace

std::span<const Misreading> SpecialCoins() { return kSpecialCoins; }

}  // namespace saintly::misreadings
