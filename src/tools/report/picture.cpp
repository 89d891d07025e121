#include "report/picture.hpp"

#include <algorithm>
#include <array>

#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::report {
namespace {

using reference::Cells;
using words::Lines;

constexpr std::size_t kLineWidth = 100;
constexpr int kLeftOut = -1;

int Height(const std::vector<Panel>& panels) {
  int height = 0;
  for (const Panel& panel : panels) {
    for (int stack = 0; stack < panel.table.Width(); ++stack) {
      height = std::max(height, panel.table.Height(stack));
    }
  }
  return height;
}

// Returns the numbers from `first` to `last` that are below `count` and not yet in `chosen`.
std::vector<int> Missing(const std::set<int>& chosen, int first, int last, int count) {
  std::vector<int> missing;
  for (int number = std::max(first, 0); number <= last && number < count; ++number) {
    if (!chosen.contains(number)) missing.push_back(number);
  }
  return missing;
}

// Returns the chosen numbers below `count`, with kLeftOut for each run of others.
std::vector<int> WithBreaks(const std::set<int>& chosen, int count) {
  std::vector<int> numbers;
  int next = 0;
  for (const int number : chosen) {
    if (number > next) numbers.push_back(kLeftOut);
    numbers.push_back(number);
    next = number + 1;
  }
  if (next < count) numbers.push_back(kLeftOut);
  return numbers;
}

// Draws a cell, three columns wide.
std::string DrawCell(const Panel& panel, Cell cell, Style style) {
  const auto in = [&](const Cells& cells) {
    return std::binary_search(cells.begin(), cells.end(), cell);
  };
  if (cell.stack == kLeftOut) return "   ";
  if (cell.row >= panel.table.Height(cell.stack)) return in(panel.leaving) ? "[ ]" : "   ";
  const std::optional<Coin> coin = panel.table[cell].coin;
  if (!coin) return " . ";
  const std::string_view colour =
      std::array{"31", "32", "33", "34", "35", "36", "1", "1"}[static_cast<int>(*coin)];
  const auto marked = [&](std::string_view codes, char left, char right) {
    return style.Paint(Format("{};{}", colour, codes), std::string{left, Letter(*coin), right});
  };
  if (in(panel.leaving)) return marked("7", '[', ']');
  if (in(panel.new_coins)) return marked("1;4", '<', '>');
  if (panel.table[cell].active) return marked("1", '(', ')');
  return Format(" {} ", style.Paint(colour, std::string{Letter(*coin)}));
}

// A Grid says where the rows and stacks of a picture go. Every line that it draws is Width()
// columns wide.
struct Grid {
  std::vector<int> rows;  // The top row comes first.
  std::vector<int> stacks;
  std::size_t label_width;
  std::size_t cell_width;

  std::size_t Width() const {
    return label_width + 2 + std::max<std::size_t>(stacks.size() * cell_width, 15);
  }
  std::string Padding() const {
    std::string padding(Width() - label_width - 2 - stacks.size() * cell_width, ' ');
    return padding;
  }

  std::string DrawRow(const Panel& panel, int row, Style style) const {
    if (row == kLeftOut) return Format("{:<{}}", Format("{:>{}}", ':', label_width), Width());
    std::string line = style.Faint(Format("{:>{}} |", row + 1, label_width));
    for (const int stack : stacks) {
      line.append(cell_width - 3, ' ').append(DrawCell(panel, {row, stack}, style));
    }
    return line + Padding();
  }

  Lines DrawPanel(const Panel& panel, Style style) const {
    Lines lines;
    if (!panel.title.empty()) {
      lines.push_back(Format("{:<{}}", std::string(label_width + 3, ' ') + panel.title, Width()));
    }
    for (const int row : rows) lines.push_back(DrawRow(panel, row, style));
    std::string numbers(label_width + 2, ' ');
    for (const int stack : stacks) {
      numbers +=
          Format("{:>{}} ", stack == kLeftOut ? ".." : std::to_string(stack + 1), cell_width - 1);
    }
    lines.push_back(style.Faint(numbers) + Padding());
    return lines;
  }
};

}  // namespace

View ChooseView(const std::vector<Panel>& panels, const Cells& focus, ViewSize size, Style style) {
  const int height = Height(panels);
  const int width = panels.front().table.Width();
  View view;
  const auto add = [&](const std::vector<int>& rows, const std::vector<int>& stacks) {
    if (view.rows.size() + rows.size() > style.Limit(size.rows)) return;
    if (view.stacks.size() + stacks.size() > style.Limit(size.stacks)) return;
    view.rows.insert(rows.begin(), rows.end());
    view.stacks.insert(stacks.begin(), stacks.end());
  };
  if (height <= static_cast<int>(size.rows)) add(Missing({}, 0, height, height), {});
  if (width <= static_cast<int>(size.stacks)) add({}, Missing({}, 0, width, width));
  for (const auto [row, stack] : focus) {
    add(Missing(view.rows, row - 1, row + 1, height),
        Missing(view.stacks, stack - 1, stack + 1, width));
  }
  return view;
}

std::string Draw(const std::vector<Panel>& panels, const View& view, Style style) {
  const int height = Height(panels);
  const int width = panels.front().table.Width();
  const std::vector<int> rows = WithBreaks(view.rows, height);
  const Grid grid{{rows.rbegin(), rows.rend()},
                  WithBreaks(view.stacks, width),
                  std::to_string(height).size() + 2,
                  width < 100 ? 3U : 4U};
  const bool side_by_side = grid.Width() * panels.size() <= kLineWidth;
  std::vector<Lines> drawn;
  std::string stacked;
  for (const Panel& panel : panels) {
    stacked += words::SideBySide({drawn.emplace_back(grid.DrawPanel(panel, style))});
  }
  return side_by_side ? words::SideBySide(drawn, "", 0) : stacked;
}

std::string DrawBoard(const Board& board, Style style, Cells focus) {
  if (board.CoinCount() == 0) return Format("  {}\n", Say("The board is empty."));
  const std::vector<Panel> panels = {{"", reference::Table(board)}};
  if (style.all) return Draw(panels, ChooseView(panels, {}, {kMaxCoins, kMaxStacks}, style), style);
  for (int depth = 1; depth <= 4; ++depth) {
    for (int stack = 0; stack < board.Width(); ++stack) {
      if (depth <= board.Height(stack)) focus.push_back({board.Height(stack) - depth, stack});
    }
  }
  const ViewSize size = {12, board.Width() < 100 ? 20U : 15U};
  return Draw(panels, ChooseView(panels, focus, size, style), style);
}

}  // namespace saintly::report
