// A contestant's solution with one mistake in it. It passes all four samples.
// docs/debugging.md finds the mistake.
#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

struct Cell {
  int row, stack;
};

struct Rows {
  int from = INT_MAX, to = 0;
};

bool Before(Cell a, Cell b) { return std::pair(a.stack, a.row) < std::pair(b.stack, b.row); }

// A board while a move is played on it. Active coins are in lower case, and gaps are dots.
class Play {
 public:
  explicit Play(std::vector<std::string> stacks)
      : stacks_(std::move(stacks)), changed_(stacks_.size()) {}

  std::vector<std::string>& Stacks() { return stacks_; }

  // The move's score, or 0 if it is not valid.
  int Move(char type, int target) {
    int picked = 0;
    for (std::string& stack : stacks_) {
      for (; stack.ends_with(type); ++picked) stack.pop_back();
    }
    if (type < 'X') {
      const int height = static_cast<int>(stacks_[target].size());
      stacks_[target].append(picked, Active(type));
      changed_[target] = {height, height + picked};
      return Cascade();
    }
    if (picked < 2 || stacks_[target].empty() || stacks_[target].back() >= 'X') return 0;
    const char swept = stacks_[target].back();
    for (int stack = 0; stack < std::ssize(stacks_); ++stack) {
      for (int row = 0; row < std::ssize(stacks_[stack]); ++row) {
        if (At({row, stack}) != swept) continue;
        Set({row, stack}, type == 'X' ? Merged(swept) : '.');
        cleared_.push_back({row, stack});
      }
    }
    const int score = picked + static_cast<int>(cleared_.size());
    return score + Cascade();
  }

 private:
  static char Active(char coin) { return static_cast<char>(coin | ' '); }
  static char Merged(char coin) { return coin == 'F' ? '.' : Active(static_cast<char>(coin + 1)); }

  static std::array<Cell, 4> Neighbours(Cell cell) {
    const auto [row, stack] = cell;
    return {{{row - 1, stack}, {row + 1, stack}, {row, stack - 1}, {row, stack + 1}}};
  }

  char At(Cell cell) const {
    const bool inside = cell.stack >= 0 && cell.stack < std::ssize(stacks_) && cell.row >= 0 &&
                        cell.row < std::ssize(stacks_[cell.stack]);
    return inside ? stacks_[cell.stack][cell.row] : '.';
  }

  void Set(Cell cell, char coin) {
    stacks_[cell.stack][cell.row] = coin;
    Rows& rows = changed_[cell.stack];
    rows = {std::min(rows.from, cell.row), std::max(rows.to, cell.row + 1)};
  }

  int Cascade() {
    for (int score = 0;; score += static_cast<int>(cleared_.size())) {
      for (const Cell cell : std::exchange(cleared_, {})) {
        for (const Cell next : Neighbours(cell)) {
          if (At(next) >= 'A' && At(next) <= 'F') Set(next, Active(At(next)));
        }
      }
      for (const Cell cell : Fall()) Merge(cell);
      if (cleared_.empty()) return score;
    }
  }

  // Closes the gaps, and returns where the active coins land.
  std::vector<Cell> Fall() {
    std::vector<Cell> active;
    for (int index = 0; index < std::ssize(stacks_); ++index) {
      std::string& stack = stacks_[index];
      const auto [from, to] = std::exchange(changed_[index], {});
      int height = from;
      for (int row = from; row < to; ++row) {
        const char coin = stack[row];
        if (coin >= 'a') active.push_back({height, index});
        if (coin != '.') stack[height++] = static_cast<char>(coin & ~' ');
      }
      if (height < to) stack.erase(height, to - height);
    }
    return active;
  }

  // Clears the group of `start`, if it is large enough.
  void Merge(Cell start) {
    const char type = At(start);
    if (type < 'A' || type > 'F') return;  // Cleared already, with another active coin.
    std::vector<Cell> group = {start};
    stacks_[start.stack][start.row] = '.';
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (const Cell next : Neighbours(group[i])) {
        if (At(next) != type) continue;
        stacks_[next.stack][next.row] = '.';
        group.push_back(next);
      }
    }
    if (group.size() < (type == 'A' || type == 'C' || type == 'E' ? 5U : 2U)) {
      for (const Cell cell : group) stacks_[cell.stack][cell.row] = type;
      return;
    }
    for (const Cell cell : group) Set(cell, '.');
    Set(*std::min_element(group.begin(), group.end(), Before), Merged(type));
    cleared_.insert(cleared_.end(), group.begin(), group.end());
  }

  std::vector<std::string> stacks_;
  std::vector<Rows> changed_;  // In each stack, since the last fall.
  std::vector<Cell> cleared_;
};

// Plays the best move and returns its line of output, or nothing when the game is over.
std::string PlayRound(std::vector<std::string>& stacks) {
  int best = 0;
  std::string line;
  std::vector<std::string> after;
  for (const char type : std::string("XYACEBDF")) {
    if (type == 'A' && best > 0) break;  // A special move comes first.
    const auto on_top = [&](const std::string& stack) { return stack.ends_with(type); };
    if (std::none_of(stacks.begin(), stacks.end(), on_top)) continue;
    for (int target = 0; target < std::ssize(stacks); ++target) {
      Play play(stacks);
      const int score = play.Move(type, target);
      if (score <= best) continue;
      best = score;
      line = type + (' ' + std::to_string(target + 1) + ' ' + std::to_string(score) + '\n');
      after = std::move(play.Stacks());
    }
  }
  stacks = after;
  return line;
}

}  // namespace

int main() {
  int rows = 0;
  int width = 0;
  std::cin >> rows >> width;
  std::vector<std::string> stacks(width);
  for (std::string row; rows-- > 0 && std::cin >> row;) {
    for (int stack = 0; stack < width; ++stack) stacks[stack] += row[stack];
  }
  int rounds = 0;
  std::string lines;
  for (std::string line; !(line = PlayRound(stacks)).empty(); ++rounds) lines += line;
  std::cout << rounds << '\n' << lines;
}
