#include "rough_beam.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "saintly/game.hpp"

namespace saintly::bench {
namespace {

struct Node {
  Board board;
  Score score;
  double value;  // The score, and the most that the coins left could earn.
};

double Worth(const Board& board) {
  constexpr std::array kWorth = {1.332, 1.66, 1.32, 1.6, 1.2, 1.0, 1.0, 1.0};
  double sum = 0;
  for (const Stack& stack : board.stacks) {
    for (const Coin coin : stack) sum += kWorth[static_cast<int>(coin)];
  }
  return sum;
}

void KeepBest(std::vector<Node>& level, std::size_t width) {
  std::stable_sort(level.begin(), level.end(), [](auto& a, auto& b) { return a.value > b.value; });
  std::vector<Node> kept;
  for (Node& node : level) {
    if (kept.size() == width) break;
    const auto recent = kept.end() - std::min<std::size_t>(kept.size(), 16);
    const auto same = [&](auto& other) { return other.board == node.board; };
    if (std::none_of(recent, kept.end(), same)) kept.push_back(std::move(node));
  }
  level = std::move(kept);
}

}  // namespace

Score RoughBeam(const Board& start, std::size_t width) {
  // By coins left, so that like is compared with like.
  std::vector<std::vector<Node>> levels(start.CoinCount() + 1);
  levels.back().push_back({start, 0, 0});
  Score best = 0;
  for (; !levels.empty(); levels.pop_back()) {
    KeepBest(levels.back(), width);
    for (const Node& node : levels.back()) {
      best = std::max(best, node.score);
      Game game(node.board);
      for (const Round& round : game.ValidMoves()) {
        game.Play(round.move);
        Node next{game.CurrentBoard(), node.score + round.score, 0};
        game.Undo();
        next.value = next.score + Worth(next.board);
        auto& level = levels[next.board.CoinCount()];
        level.push_back(std::move(next));
        if (level.size() > 4 * width + 8) KeepBest(level, width);
      }
    }
  }
  return best;
}

}  // namespace saintly::bench
