#include "search/beam.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "search/appraisal.hpp"
#include "search/bound.hpp"

namespace saintly::search {
namespace {

// The end of the game has a level for each number of coins. Before it, a level spans a band of
// them, as a round on a wide board takes many.
constexpr int kEndgameCoins = 200;

int BandOf(const Board& board) { return 1 + board.Width() / 6; }

int LevelOf(int coins, int band) {
  return coins <= kEndgameCoins ? coins : kEndgameCoins + (coins - kEndgameCoins + band - 1) / band;
}

}  // namespace

std::int64_t Beam::Bytes(const Board& board, std::int64_t width) {
  // A level's candidates are gone before its nodes come, but the tree takes twice its size to grow.
  constexpr std::int64_t kForWidth = std::max(2 * sizeof(Candidate), 3 * sizeof(Node));
  constexpr std::int64_t kForLevel = sizeof(Level) + 16;
  return (LevelOf(board.CoinCount(), BandOf(board)) + 2) * (kForLevel + width * kForWidth);
}

Beam::Beam(const Board& board, Options options, Score to_beat, Crew& crew, Watch& watch)
    : crew_(crew),
      to_beat_(to_beat),
      band_(BandOf(board)),
      levels_(LevelOf(board.CoinCount(), band_) + 1),
      level_(static_cast<int>(levels_.size()) - 1) {
  levels_.back().Add({}, 1);
  workers_.resize(crew.Size(), {Walker(tree_, board, options), Glance(watch)});
}

void Beam::Step(std::size_t width) {
  const std::vector<Candidate> chosen = levels_[level_].Take(width);
  overflowed_ |= levels_[level_].Overflowed();
  leader_ = tree_.size();
  for (const Candidate& candidate : chosen) tree_.push_back(candidate.node);

  // Near kin come together, so that the walk between them is short.
  std::vector<NodeId> nodes(chosen.size());
  std::iota(nodes.begin(), nodes.end(), leader_);
  std::sort(nodes.begin(), nodes.end(),
            [&](NodeId a, NodeId b) { return WalksBefore(tree_, a, b); });

  // The levels' bars rise between batches, and never while threads read them.
  constexpr std::size_t kBatch = 512;
  for (std::size_t first = 0; first < nodes.size(); first += kBatch) {
    ExpandAll({&nodes[first], std::min(kBatch, nodes.size() - first)}, width);
  }
  while (level_ >= 0 && levels_[level_].Empty()) --level_;
}

void Beam::ExpandAll(std::span<const NodeId> nodes, std::size_t width) {
  const std::size_t parts = (workers_.size() + nodes.size() - 1) / nodes.size();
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
      const std::size_t end = first + 1 + (count - first) / (2 * workers_.size());
      if (!claimed.compare_exchange_strong(first, end)) continue;
      for (; first < end; ++first) Expand(tasks_[first], parts, workers_[member]);
    }
  });

  for (const Task& task : std::span(tasks_).first(count)) {
    if (task.richest.total > richest_.total) richest_ = task.richest;
    for (const Candidate& candidate : task.found) levels_[candidate.level].Add(candidate, width);
  }
}

void Beam::Expand(Task& task, std::size_t parts, Worker& worker) const {
  task.found.clear();
  task.richest = {};
  Game* const game = worker.walker.GoTo(task.node, worker.glance);
  if (game == nullptr) return;
  game->ListMoves(worker.moves);
  const std::size_t count = worker.moves.size();
  for (std::size_t i = count * task.part / parts; i < count * (task.part + 1) / parts; ++i) {
    const auto [move, score] = worker.moves[i];
    if (worker.glance.ExpiredAfter(score)) return;
    const Node node{task.node, static_cast<std::int32_t>(tree_[task.node].total + score), move.type,
                    static_cast<std::uint8_t>(move.stack)};
    if (node.total > task.richest.total) task.richest = node;

    game->Play(move);
    const Counts counts(*game);
    const int level = std::min(LevelOf(counts.Coins(), band_), level_ - 1);
    const double most = node.total + Worth(counts);
    if (level >= 0 && most >= levels_[level].Bar() && node.total + Bound(counts) > to_beat_) {
      const double value = most - Handicap(*game, counts);
      if (value >= levels_[level].Bar()) task.found.push_back({value, game->Hash(), node, level});
    }
    game->Undo();
  }
}

Transcript Beam::Richest() const {
  if (richest_.total == 0) return {};
  Transcript rounds = RoundsTo(tree_, richest_.parent);
  rounds.push_back({richest_.LastMove(), richest_.total - tree_[richest_.parent].total});
  return rounds;
}

}  // namespace saintly::search
