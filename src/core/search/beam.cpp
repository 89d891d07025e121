#include "search/beam.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "search/bound.hpp"
#include "search/choices.hpp"

namespace saintly::search {
namespace {

// From 0 to 1/2, and always 0 for a seed of 0.
double Blur(std::uint64_t hash, std::uint64_t seed) { return (hash * seed >> 48) / 131072.0; }

// Where a part of the list starts. Moves that are alike stay in one part.
std::size_t StartOfPart(const std::vector<Round>& moves, std::size_t part, std::size_t parts) {
  std::size_t start = moves.size() * part / parts;
  while (start > 0 && start < moves.size() && AreAlike(moves[start - 1], moves[start])) ++start;
  return start;
}

}  // namespace

std::int64_t Beam::Bytes(int coins, std::int64_t width) {
  // A level's candidates are gone before its nodes come. The tree has two copies while it grows.
  constexpr std::int64_t kForWidth = std::max(2 * sizeof(Candidate), 3 * sizeof(Node));
  constexpr std::int64_t kForLevel = sizeof(Level) + 16;
  return (coins + 2) * (kForLevel + width * kForWidth);
}

Beam::Beam(const Board& board, Options options, Goal goal, Crew& crew, Watch& watch)
    : goal_(goal), crew_(crew), watch_(watch), coins_(board.CoinCount()), levels_(coins_ + 1) {
  levels_.back().Add({}, 1);
  workers_.resize(crew.Size(), {Walker(tree_, board, options), Glance(watch), Appraiser(board)});
}

void Beam::Step(double width) {
  // Measured: the best of n levels costs about as much as a width of 1 / sqrt(n).
  constexpr double kMostLevels = 16;
  const auto kept = static_cast<std::size_t>(std::max(width, 1.0));
  const auto levels = static_cast<int>(std::clamp(1 / (width * width), 1.0, kMostLevels));
  const std::vector<Candidate> chosen = Choose(kept, levels);
  leader_ = chosen.front().node;

  // Near kin come together, so that the walk between them is short.
  std::vector<NodeId> nodes(chosen.size());
  std::iota(nodes.begin(), nodes.end(), tree_.size());
  for (const Candidate& candidate : chosen) tree_.push_back(candidate.node);
  std::sort(nodes.begin(), nodes.end(),
            [&](NodeId a, NodeId b) { return WalksBefore(tree_, a, b); });

  // The levels' bars rise between batches, and never while threads read them.
  constexpr std::size_t kBatch = 512;
  for (std::size_t first = 0; first < nodes.size() && !watch_.HasExpired(); first += kBatch) {
    ExpandAll({&nodes[first], std::min(kBatch, nodes.size() - first)}, kept);
  }
  while (coins_ >= 0 && levels_[coins_].Empty()) --coins_;
}

std::vector<Candidate> Beam::Choose(std::size_t width, int levels) {
  // What a good player loses on a coin, and so what a position with fewer has behind it.
  constexpr double kLossOnACoin = 0.03;
  Level& first = levels_[coins_];
  for (int fewer = 1; fewer < levels && fewer <= coins_; ++fewer) {
    for (Candidate candidate : levels_[coins_ - fewer].Take(width)) {
      candidate.value += kLossOnACoin * fewer;
      first.Add(candidate, width);
    }
  }
  std::vector<Candidate> chosen = first.Take(width);
  overflowed_ = overflowed_ || first.Overflowed();
  for (int fewer = 1; fewer < levels && fewer <= coins_; ++fewer) levels_[coins_ - fewer] = {};
  return chosen;
}

void Beam::ExpandAll(std::span<const NodeId> nodes, std::size_t width) {
  // With fewer nodes than threads, a few threads share a node, though each must list its moves.
  constexpr std::size_t kMostParts = 4;
  const std::size_t parts = std::min(1 + (workers_.size() - 1) / nodes.size(), kMostParts);
  const std::size_t count = nodes.size() * parts;
  tasks_.resize(std::max(tasks_.size(), count));
  for (std::size_t i = 0; i < count; ++i) {
    tasks_[i].node = nodes[i / parts];
    tasks_[i].part = i % parts;
  }

  // Threads claim long runs of tasks at first, and short ones at the end.
  std::atomic<std::size_t> claimed = 0;
  crew_.Run([&](int member) {
    for (std::size_t first = claimed; first < count; first = claimed) {
      const std::size_t end = first + 1 + (count - first - 1) / (2 * workers_.size());
      if (!claimed.compare_exchange_strong(first, end)) continue;
      for (; first < end; ++first) Expand(tasks_[first], parts, workers_[member]);
    }
  });

  // In the tasks' order, whichever thread did each.
  for (const Task& task : std::span(tasks_).first(count)) {
    if (task.richest.total > richest_.total) richest_ = task.richest;
    for (const Candidate& candidate : task.found) levels_[candidate.coins].Add(candidate, width);
  }
}

void Beam::Expand(Task& task, std::size_t parts, Worker& worker) const {
  task.found.clear();
  task.richest = {};
  Game* const game = worker.walker.GoTo(task.node, worker.glance);
  if (game == nullptr) return;
  worker.appraiser.SetParent(*game);
  ListSomeChoices(*game, worker.moves);
  const std::size_t end = StartOfPart(worker.moves, task.part + 1, parts);
  Round poor;
  for (std::size_t i = StartOfPart(worker.moves, task.part, parts); i < end; ++i) {
    const Round round = worker.moves[i];
    if (AreAlike(round, poor)) continue;
    if (worker.glance.ExpiredAfter(round.score)) return;
    const Node node{task.node, static_cast<std::int32_t>(tree_[task.node].total + round.score),
                    round.move.type, static_cast<std::uint8_t>(round.move.stack)};
    if (node.total > task.richest.total) task.richest = node;
    game->Play(round.move);
    if (!Consider(*game, node, worker.appraiser, task)) poor = round;
    game->Undo();
  }
}

// Returns false for a position so far below its level's bar that its like are not worth trying.
bool Beam::Consider(const Game& game, Node node, const Appraiser& appraiser, Task& task) const {
  constexpr double kFar = 0.2;
  const Counts counts = OnBoard(game);
  const Score bound = Bound(counts);
  if (node.total + bound <= goal_.to_beat) return true;
  const double bar = levels_[counts.Coins()].Bar();
  const double base = node.total + Blur(game.Hash(), goal_.seed);
  const double value = base + appraiser.Appraise(game, counts, bound, bar - kFar - base);
  if (value >= bar) task.found.push_back({value, game.Hash(), node, counts.Coins()});
  return value >= bar - kFar;
}

}  // namespace saintly::search
