#pragma once

#include <cstdint>
#include <vector>

#include "saintly/game.hpp"
#include "search/watch.hpp"

namespace saintly::search {

using NodeId = std::uint32_t;

// A position, held as the move that leads to it from its parent.
struct Node {
  Move LastMove() const { return {type, stack}; }

  NodeId parent = 0;
  std::int32_t total = 0;  // Since the root, so 0 only there.
  Coin type = Coin::kA;
  std::uint8_t stack = 0;
};
static_assert(kMaxStacks - 1 <= UINT8_MAX && 6LL * kMaxCoins <= INT32_MAX);

// Node 0 is the root, and each node comes after its parent.
using Tree = std::vector<Node>;

// `node` need not be in the tree, if its parent is.
Transcript RoundsTo(const Tree& tree, Node node);

// Whether a depth-first walk meets `a` before `b`.
bool WalksBefore(const Tree& tree, NodeId a, NodeId b);

// A game that moves from node to node by undo and play, so that no node needs a board.
class Walker {
 public:
  Walker(const Tree& tree, const Board& root, Options options)
      : tree_(&tree), root_(&root), options_(options), game_(root, options) {}

  // The game at `node`, or null if the time ran out on the way. Leave it as it was found. Its
  // History() and Total() may lack the earlier rounds.
  Game* GoTo(NodeId node, Glance& glance);

 private:
  void ForgetOldRounds();

  const Tree* tree_;
  const Board* root_;
  Options options_;
  Game game_;
  NodeId at_ = 0;
  std::vector<NodeId> way_down_;
};

}  // namespace saintly::search
