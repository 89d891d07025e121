#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "reference/table.hpp"
#include "report/reports.hpp"

namespace saintly::report {

// A Panel is one moment of a round, to be drawn upright.
struct Panel {
  std::string title;
  reference::Table table;
  reference::Cells leaving{};    // These are drawn as [A]. Both lists are sorted.
  reference::Cells new_coins{};  // These are drawn as <A>.
};

// A View is the rows and stacks that a picture shows.
struct View {
  std::set<int> rows;
  std::set<int> stacks;
};

struct ViewSize {
  std::size_t rows;
  std::size_t stacks;
};

// Chooses all the rows, and all the stacks, if they are few enough. Otherwise it chooses those
// around as many cells of `focus` as fit, the earlier first.
View ChooseView(const std::vector<Panel>& panels, const reference::Cells& focus, ViewSize size,
                Style style);

// Draws the panels, side by side if they fit a terminal. An active coin is (A), and a gap is a dot.
std::string Draw(const std::vector<Panel>& panels, const View& view, Style style);

// Draws a board at rest: all of it, or the tops of its stacks, beginning with the cells of `focus`.
std::string DrawBoard(const Board& board, Style style, reference::Cells focus = {});

}  // namespace saintly::report
