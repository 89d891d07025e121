#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "saintly/game.hpp"

// What a learning agent sees of games, and how it steps them. This knows nothing of Python.
namespace saintly::python {

using Bytes = std::vector<std::uint8_t>;

// Actions run through the stacks for A, then for B, and so on.
constexpr int ActionCount(int stacks) { return static_cast<int>(kCoins.size()) * stacks; }
// Throws std::invalid_argument for a number that is no action.
Move MoveOf(int action, int stacks);

// The size of `rows` rows of cells. Throws std::invalid_argument if that is none, or absurdly many.
std::size_t CellCount(int rows, int stacks);

struct Settings {
  std::string kind;
  int rows = 0;
  int stacks = 0;
  int visible_rows = 0;
  int patience = 0;   // This many invalid actions in a row cut an episode short.
  int max_steps = 0;  // So do this many steps.
  Options rules;
  int threads = 1;  // A step's episodes are shared among so many.
};

// All that is needed to make an episode again.
struct Progress {
  Board start;
  std::vector<Move> moves;
  int steps = 0;
  int idle_steps = 0;  // Since the last valid action.
};

struct Outcome {
  Score score = 0;
  bool terminated = false;
  bool truncated = false;
};

// Episodes side by side, with their observations and masks in one block each.
class Batch {
 public:
  Batch(int count, Settings settings);

  // Starts an episode on a generated board, if possible one that has a first move.
  void Deal(int index, std::uint64_t seed);
  void Restore(int index, Progress progress);
  Progress Save(int index) const;

  // An invalid action leaves the board as it is.
  Outcome Act(int index, int action);
  // Gives each episode its action. One that had ended is dealt the next of `seeds` instead.
  // No result depends on the threads. If it throws std::invalid_argument, nothing has changed.
  std::vector<Outcome> Step(std::span<const int> actions, std::span<const std::uint64_t> seeds);

  const Bytes& Cells() const { return cells_; }
  const Bytes& Masks() const { return masks_; }

 private:
  struct Episode {
    Board start;
    Game game;
    int steps = 0;
    int idle_steps = 0;
    bool has_move = false;
  };

  Outcome Status(const Episode& episode) const;
  bool HasEnded(const Episode& episode) const;
  std::span<std::uint8_t> MaskOf(int index);
  void Observe(int index);

  Settings settings_;
  std::size_t cells_each_ = 0;
  std::vector<Episode> episodes_;
  Bytes cells_;
  Bytes masks_;
};

}  // namespace saintly::python
