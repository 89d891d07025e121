// A player that looks a few rounds ahead, where the referee takes what scores most at once.
//
//   look_ahead < board.txt | saintly check --any board.txt -

#include <algorithm>
#include <iostream>
#include <optional>
#include <saintly/saintly.hpp>
#include <vector>

namespace {

constexpr int kDepth = 3;            // Rounds to look ahead.
constexpr std::size_t kBreadth = 6;  // Moves to try in each: the best-ranked ones.

struct Plan {
  std::optional<saintly::Move> first;  // None if the game is over.
  saintly::Score score = 0;
};

// The way to score most in the next `depth` rounds. It leaves `game` as it found it.
Plan BestPlan(saintly::Game& game, int depth) {
  Plan best;
  if (depth == 0) return best;
  std::vector<saintly::Round> candidates = game.ValidMoves();
  candidates.resize(std::min(candidates.size(), kBreadth));
  for (const saintly::Round& candidate : candidates) {
    game.Play(candidate.move);
    const saintly::Score score = candidate.score + BestPlan(game, depth - 1).score;
    game.Undo();
    if (score > best.score) best = {candidate.move, score};
  }
  return best;
}

}  // namespace

int main() {
  try {
    saintly::Game game(saintly::ReadBoard(std::cin));
    while (const auto move = BestPlan(game, kDepth).first) game.Play(*move);
    std::cout << saintly::ToText(game.History()) << std::flush;
    return std::cout ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
