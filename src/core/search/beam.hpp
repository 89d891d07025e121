#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "saintly/game.hpp"
#include "search/appraisal.hpp"
#include "search/crew.hpp"
#include "search/level.hpp"
#include "search/tree.hpp"
#include "search/watch.hpp"

namespace saintly::search {

// One pass of a beam search, from a board to the end of the game. A position waits in the level of
// those with as many coins, so that like is compared with like. The level with most goes first.
class Beam {
 public:
  struct Goal {
    Score to_beat = 0;       // A line that is bound to score no more is dropped.
    std::uint64_t seed = 0;  // Unless 0, it blurs the values, so that a pass finds other lines.
  };

  // The most that the positions of a pass take.
  static std::int64_t Bytes(int coins, std::int64_t width);

  Beam(const Board& board, Options options, Goal goal, Crew& crew, Watch& watch);

  bool Finished() const { return coins_ < 0; }
  // The coins of the next level's positions.
  int Coins() const { return coins_; }

  // Tries the moves of the next level's best positions. Below a `width` of 1, it takes the best
  // position of several levels.
  void Step(double width);

  std::int64_t Positions() const { return static_cast<std::int64_t>(tree_.size()); }
  // Whether it has left out a position for want of room.
  bool Overflowed() const { return overflowed_; }

  // The line with the highest total, and the most promising one of the last step. There may be
  // valid moves after either.
  Transcript Richest() const { return RoundsTo(tree_, richest_); }
  Transcript Leader() const { return RoundsTo(tree_, leader_); }

 private:
  // What one thread works with, on cache lines of its own.
  struct alignas(64) Worker {
    Walker walker;
    Glance glance;
    Appraiser appraiser;
    std::vector<Round> moves{};
  };

  // Some of a node's moves, and what they led to.
  struct alignas(64) Task {
    NodeId node = 0;
    std::size_t part = 0;
    std::vector<Candidate> found{};
    Node richest{};
  };

  std::vector<Candidate> Choose(std::size_t width, int levels);
  void ExpandAll(std::span<const NodeId> nodes, std::size_t width);
  void Expand(Task& task, std::size_t parts, Worker& worker) const;
  bool Consider(const Game& game, Node node, const Appraiser& appraiser, Task& task) const;

  Goal goal_;
  Crew& crew_;
  const Watch& watch_;
  int coins_;
  std::vector<Level> levels_;  // By coins.
  Tree tree_;
  std::vector<Worker> workers_;
  std::vector<Task> tasks_;
  Node richest_;
  Node leader_;
  bool overflowed_ = false;
};

}  // namespace saintly::search
