#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "saintly/game.hpp"
#include "search/evaluation.hpp"
#include "search/threads.hpp"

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

// Node 0 is the root, and each node comes after its parent. A deque grows without a second copy.
using Tree = std::deque<Node>;

// `node` need not be in the tree, if its parent is.
Transcript RoundsTo(const Tree& tree, Node node);

// Whether a depth-first walk meets `a` before `b`.
bool WalksBefore(const Tree& tree, NodeId a, NodeId b);

// Where a tree's games start.
struct Root {
  const Board& board;
  Options options;
  std::size_t undo_rounds;  // The most that a game may keep for undo.
};

// A game that moves from node to node by undo and play, so that no node needs a board.
class Walker {
 public:
  Walker(const Tree& tree, const Root& root) : tree_(tree), root_(root) {}

  // The game at `node`, or null if the time ran out on the way. Leave it as it was found.
  Game* GoTo(NodeId node, DeadlinePoller& poller);

 private:
  void Restart();
  void ForgetOldRounds();

  const Tree& tree_;
  Root root_;
  std::optional<Game> game_;      // Made by the thread that first needs it.
  std::size_t final_rounds_ = 0;  // The game cannot undo these.
  NodeId at_ = 0;
  std::vector<NodeId> way_down_;
};

// A position that waits for its turn in the beam.
struct Candidate {
  double value = 0;
  std::uint64_t hash = 0;
  Node node;
  std::int32_t coins = 0;
};

// The best candidates among those with one number of coins.
class Level {
 public:
  static constexpr double kNoCutoff = std::numeric_limits<double>::lowest();

  // Holds at most twice `width`.
  void Add(const Candidate& candidate, std::size_t width);
  // Empties the level, and gives its best `width` different positions, the best one first.
  std::vector<Candidate> Take(std::size_t width);

  // A candidate worth less has no chance.
  double Cutoff() const { return cutoff_; }
  // Whether it has turned a position away for want of room.
  bool Overflowed() const { return cutoff_ > kNoCutoff; }

 private:
  void Trim(std::size_t width);

  std::vector<Candidate> candidates_;
  double cutoff_ = kNoCutoff;
};

// One pass of a beam search, from a board to the end of the game. A position waits in the level of
// those with as many coins, so that like is compared with like. The level with most goes first.
class Beam {
 public:
  struct Goal {
    Score to_beat = 0;       // A line that is bound to score no more is dropped.
    std::uint64_t seed = 0;  // Unless 0, it blurs the values, so that a pass finds other lines.
    bool cautious = false;   // Whether to keep clear of long cascades.
  };

  // There may be valid moves after either line.
  struct Result {
    Transcript best;         // The line with the highest total.
    Transcript leader;       // The most promising line of the last step.
    std::int64_t positions;  // Whose moves were tried.
    bool finished;           // Whether every line was played to its end.
    bool overflowed;         // Whether a position was left out for want of room.
  };

  // Gives the width of the next step. Below 1, a step takes the best position of several levels,
  // and 0 ends the pass.
  using Width = std::function<double(int coins_left, std::int64_t positions_so_far)>;

  // The most that the positions of a pass take.
  static std::int64_t Bytes(const Board& board, std::int64_t width);

  Beam(const Root& root, Goal goal, ThreadPool& pool, Deadline& deadline);

  // Steps from level to level until no position is left, or no time.
  Result Run(const Width& width);

 private:
  // What one thread works with, on cache lines of its own.
  struct alignas(64) Worker {
    Walker walker;
    DeadlinePoller poller;
    Evaluator evaluator;
    std::vector<Round> moves{};
  };

  // Some of a node's moves, and what they led to.
  struct alignas(64) Task {
    NodeId node = 0;
    std::size_t part = 0;
    std::vector<Candidate> found{};
    Node best{};
  };

  void Step(double width);
  std::vector<Candidate> Choose(std::size_t width, int levels);
  void ExpandAll(std::span<const NodeId> nodes, std::size_t width);
  void Expand(Task& task, std::size_t parts, Worker& worker) const;
  bool Consider(const Game& game, Node node, const Evaluator& evaluator, Task& task) const;

  Goal goal_;
  ThreadPool& pool_;
  Deadline& deadline_;
  std::map<int, Level, std::greater<>> levels_;  // By coins, from the most.
  Tree tree_;
  std::vector<Worker> workers_;
  std::vector<Task> tasks_;
  Node best_;
  Node leader_;
  bool overflowed_ = false;
};

}  // namespace saintly::search
