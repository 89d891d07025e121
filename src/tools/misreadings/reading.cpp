#include <algorithm>
#include <array>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

void TopRowFirst(Rules& rules) {
  rules.before_game = [](Board& board) {
    for (Stack& stack : board.stacks) std::reverse(stack.begin(), stack.end());
  };
}

void EmptyStacksCloseUp(Rules& rules) {
  rules.after_round = [](Board& board) {
    const int width = board.Width();
    std::erase(board.stacks, Stack());
    board.stacks.resize(width);
  };
}

void DiagonalNeighbours(Rules& rules) {
  rules.directions.insert(rules.directions.end(), {{1, -1}, {1, 1}, {-1, -1}, {-1, 1}});
}

constexpr std::array kReadingTheBoard = {
    Misreading{
        .name = "top-row-first",
        .belief = Mark("The first line of letters is the top row."),
        .rule = Mark("The first line of letters is the bottom row."),
        .board = "3 1  B X X",
        .apply = TopRowFirst,
    },
    Misreading{
        .name = "empty-stacks-close-up",
        .belief = Mark(
            "After a round, empty stacks move to the right end and the others are renumbered."),
        .rule = Mark("A stack that runs empty keeps its place."),
        .board = "1 5  YXAYX",
        .apply = EmptyStacksCloseUp,
    },
    Misreading{
        .name = "diagonal-neighbours",
        .belief =
            Mark("Cells that touch at a corner are neighbours too, for groups and for activation."),
        .rule = Mark("A cell's neighbours are the four cells above, below, left and right of it."),
        .board = "2 2  AB BA",
        .apply = DiagonalNeighbours,
    },
};

}  // namespace

std::span<const Misreading> ReadingTheBoard() { return kReadingTheBoard; }

}  // namespace saintly::misreadings
