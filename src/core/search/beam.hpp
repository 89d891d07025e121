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
#include "search/deadline.hpp"
#include "search/evaluation.hpp"
#include "threads/pool.hpp"

namespace saintly::search {

using NodeId = std::uint32_t;

// A Node is a position, held as the move that leads to it from its parent.
struct Node {
  Move LastMove() const { return {type, stack}; }

  NodeId parent = 0;
  std::int32_t total = 0;  // The total counts from the root, so it is 0 only there.
  Coin type = Coin::kA;
  std::uint8_t stack = 0;
};
static_assert(kMaxStacks - 1 <= UINT8_MAX && 6LL * kMaxCoins <= INT32_MAX);

// Node 0 is the root, and each node comes after its parent. A deque grows without a second copy.
using Tree = std::deque<Node>;

// Returns the rounds from the root to `node`, which need not be in the tree if its parent is.
Transcript RoundsTo(const Tree& tree, Node node);

// Returns whether a depth-first walk meets `a` before `b`.
bool WalksBefore(const Tree& tree, NodeId a, NodeId b);

// A Root is where a tree's games start.
struct Root {
  const Board& board;
  Options options;
  std::size_t undo_rounds;  // A game may keep at most this many rounds for undo.
};

// A Walker is a game that moves from node to node by undo and play, so that no node needs a board.
class Walker {
 public:
  Walker(const Tree& tree, const Root& root) : tree_(tree), root_(root) {}

  // Returns the game at `node`, or null if the time ran out on the way. The caller must leave the
  // game as it was found.
  Game* GoTo(NodeId node, DeadlinePoller& poller);

 private:
  void Restart();
  void ForgetOldRounds();

  const Tree& tree_;
  Root root_;
  std::optional<Game> game_;      // The thread that first needs the game makes it.
  std::size_t final_rounds_ = 0;  // The game cannot undo this many rounds.
  NodeId at_ = 0;
  std::vector<NodeId> way_down_;
};

// A Candidate is a position that waits for its turn in the beam.
struct Candidate {
  double value = 0;
  std::uint64_t hash = 0;
  Node node;
  std::int32_t coins = 0;
};

// A Level holds the best candidates among those with one number of coins.
class Level {
 public:
  static constexpr double kNoCutoff = std::numeric_limits<double>::lowest();

  // Adds a candidate. The level holds at most twice `width` of them.
  void Add(const Candidate& candidate, std::size_t width);
  // Empties the level, and gives its best `width` different positions, the best one first.
  std::vector<Candidate> Take(std::size_t width);

  // Returns the value under which a candidate has no chance.
  double Cutoff() const { return cutoff_; }
  // Returns whether the level has turned a position away for want of room.
  bool Overflowed() const { return cutoff_ > kNoCutoff; }

 private:
  void Trim(std::size_t width);

  std::vector<Candidate> candidates_;
  double cutoff_ = kNoCutoff;
};

// A Beam is one pass of a beam search, from a board to the end of the game. A position waits in the
// level of those with as many coins, so that like is compared with like. The level with most goes
// first.
class Beam {
 public:
  struct Goal {
    Score to_beat = 0;  // A line that is bound to score no more is dropped.
    // A seed other than 0 adds noise to the values, so that a pass finds other lines.
    std::uint64_t seed = 0;
    bool cautious = false;  // If true, the beam keeps clear of long cascades.
  };

  // There may be valid moves after either line of a Result.
  struct Result {
    Transcript best;         // This line has the highest total.
    Transcript leader;       // This line was the most promising at the last step.
    std::int64_t positions;  // The moves of this many positions were tried.
    bool finished;           // If true, every line was played to its end.
    bool overflowed;         // If true, a position was left out for want of room.
  };

  // A Width gives the width of the next step. Below 1, a step takes the best position of several
  // levels, and 0 ends the pass.
  using Width = std::function<double(int coins_left, std::int64_t positions_so_far)>;

  // Returns the most memory that the positions of a pass take.
  static std::int64_t Bytes(const Board& board, std::int64_t width);

  Beam(const Root& root, Goal goal, ThreadPool& pool, Deadline& deadline);

  // Steps from level to level until no position is left, or no time.
  Result Run(const Width& width);

 private:
  // A Worker is what one thread works with, on cache lines of its own.
  struct alignas(64) Worker {
    Walker walker;
    DeadlinePoller poller;
    Evaluator evaluator;
    std::vector<Round> moves{};
  };

  // A Task is some of a node's moves, and what they led to.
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
  // The key is the number of coins, and the most come first.
  std::map<int, Level, std::greater<>> levels_;
  Tree tree_;
  std::vector<Worker> workers_;
  std::vector<Task> tasks_;
  Node best_;
  Node leader_;
  bool overflowed_ = false;
};

}  // namespace saintly::search
