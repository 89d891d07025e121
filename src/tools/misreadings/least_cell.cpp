#include <algorithm>
#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

// Sorts the cells of each removable group by `before`, and then the groups by their first cells.
// Ties keep the order that they had.
void OrderCells(Rules& rules, bool (*before)(Cell, Cell)) {
  Wrap(rules.removable_groups, [before](const auto& removable_groups, const auto&... arguments) {
    Groups groups = removable_groups(arguments...);
    for (Group& group : groups) std::stable_sort(group.cells.begin(), group.cells.end(), before);
    std::stable_sort(groups.begin(), groups.end(), [before](const Group& a, const Group& b) {
      return before(a.cells.front(), b.cells.front());
    });
    return groups;
  });
}

void LeastCellRightmost(Rules& rules) {
  OrderCells(rules,
             [](Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.stack > b.stack; });
}

void LeastCellHighest(Rules& rules) {
  OrderCells(rules, [](Cell a, Cell b) { return a.row > b.row; });
}

void LeastColumnFirst(Rules& rules) {
  OrderCells(rules, [](Cell a, Cell b) { return a.stack < b.stack; });
}

constexpr std::array kTheLeastCell = {
    Misreading{
        .name = "least-cell-rightmost",
        .belief = Mark("The least cell is the lowest, then the rightmost."),
        .rule = Mark("The least cell is the lowest, then the leftmost."),
        .board = "1 6  CCYXYX",
        .apply = LeastCellRightmost,
    },
    Misreading{
        .name = "least-cell-highest",
        .belief = Mark("The least cell is the highest, then the leftmost."),
        .rule =
            Mark("The least cell is the lowest, then the leftmost: rows count from the bottom."),
        .board = "2 3  YDD DYD",
        .apply = LeastCellHighest,
    },
    Misreading{
        .name = "least-column-first",
        .belief = Mark("The least cell is the leftmost, then the lowest."),
        .rule = Mark("The least cell is the lowest, then the leftmost."),
        .board = "3 2  XD DD DX",
        .apply = LeastColumnFirst,
    },
};

}  // namespace

std::span<const Misreading> TheLeastCell() { return kTheLeastCell; }

}  // namespace saintly::misreadings
