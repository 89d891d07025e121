#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "saintly/game.hpp"
#include "search/crew.hpp"
#include "search/level.hpp"
#include "search/tree.hpp"
#include "search/watch.hpp"

namespace saintly::search {

// One pass of a beam search, from a board to the end of the game. Positions wait in levels by the
// coins that they have left, so that like is compared with like, and the fullest level goes first.
class Beam {
 public:
  // The most memory that a pass takes, apart from its threads' games.
  static std::int64_t Bytes(const Board& board, std::int64_t width);

  // It follows no line that is bound to score `to_beat` or less.
  Beam(const Board& board, Options options, Score to_beat, Crew& crew, Watch& watch);

  bool Finished() const { return level_ < 0; }
  int LevelsLeft() const { return level_ + 1; }
  double ShareLeft() const { return static_cast<double>(LevelsLeft()) / levels_.size(); }

  // Tries every move of the next level's best `width` positions.
  void Step(std::size_t width);

  std::int64_t Positions() const { return static_cast<std::int64_t>(tree_.size()); }
  // Whether it has had to leave out a position.
  bool Overflowed() const { return overflowed_; }

  // The line with the highest total, and the most promising one of the last step. A move may be
  // left after either.
  Transcript Richest() const;
  Transcript Leader() const { return RoundsTo(tree_, leader_); }

 private:
  // What one thread works with, on cache lines of its own.
  struct alignas(64) Worker {
    Walker walker;
    Glance glance;
    std::vector<Round> moves{};
  };

  // A run of a node's moves, and what they led to.
  struct alignas(64) Task {
    NodeId node = 0;
    std::size_t part = 0;
    std::vector<Candidate> found{};
    Node richest{};
  };

  void ExpandAll(std::span<const NodeId> nodes, std::size_t width);
  void Expand(Task& task, std::size_t parts, Worker& worker) const;

  Crew& crew_;
  Score to_beat_;
  int band_;
  Tree tree_;
  std::vector<Level> levels_;
  int level_;
  std::vector<Worker> workers_;
  std::vector<Task> tasks_;
  Node richest_;
  NodeId leader_ = 0;
  bool overflowed_ = false;
};

}  // namespace saintly::search
