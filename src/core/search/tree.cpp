#include "search/tree.hpp"

#include <algorithm>
#include <cstddef>

namespace saintly::search {

Transcript RoundsTo(const Tree& tree, Node node) {
  Transcript rounds;
  for (; node.total > 0; node = tree[node.parent]) {
    rounds.push_back({node.LastMove(), node.total - tree[node.parent].total});
  }
  std::reverse(rounds.begin(), rounds.end());
  return rounds;
}

bool WalksBefore(const Tree& tree, NodeId a, NodeId b) {
  NodeId branch_of_a = 0;
  NodeId branch_of_b = 0;
  while (a != b) {
    if (a > b) {
      branch_of_a = a;
      a = tree[a].parent;
    } else {
      branch_of_b = b;
      b = tree[b].parent;
    }
  }
  return branch_of_a < branch_of_b;
}

Game* Walker::GoTo(NodeId node, Glance& glance) {
  const Tree& tree = *tree_;
  way_down_.clear();
  while (node != at_) {
    if (node > at_) {
      way_down_.push_back(node);
      node = tree[node].parent;
    } else if (game_.Undo()) {
      at_ = tree[at_].parent;
    } else {
      game_ = Game(*root_, options_);
      at_ = 0;
    }
  }
  for (; !way_down_.empty(); way_down_.pop_back()) {
    at_ = way_down_.back();
    if (glance.ExpiredAfter(game_.Play(tree[at_].LastMove()).score)) return nullptr;
    ForgetOldRounds();
  }
  return &game_;
}

// What a game keeps for undo grows with its rounds, and the beam seldom goes far back.
void Walker::ForgetOldRounds() {
  constexpr std::size_t kMostRounds = 1024;
  if (game_.History().size() < kMostRounds) return;
  const Transcript recent(game_.History().begin() + kMostRounds / 2, game_.History().end());
  for (std::size_t undone = 0; undone < recent.size(); ++undone) game_.Undo();
  game_ = Game(game_.CurrentBoard(), options_);
  for (const Round& round : recent) game_.Play(round.move);
}

}  // namespace saintly::search
