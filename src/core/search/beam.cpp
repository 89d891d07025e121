#include "search/beam.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>

#include "search/evaluation.hpp"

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

Game* Walker::GoTo(NodeId node, DeadlinePoller& poller) {
  if (!game_) Restart();
  way_down_.clear();
  while (node != at_) {
    if (node > at_) {
      way_down_.push_back(node);
      node = tree_[node].parent;
    } else if (game_->Undo()) {
      at_ = tree_[at_].parent;
    } else {
      Restart();
    }
  }
  for (; !way_down_.empty(); way_down_.pop_back()) {
    at_ = way_down_.back();
    if (poller.ExpiredAfter(game_->Play(tree_[at_].LastMove()).score)) return nullptr;
    if (game_->History().size() - final_rounds_ >= root_.undo_rounds) ForgetOldRounds();
  }
  return &*game_;
}

void Walker::Restart() {
  game_.emplace(root_.board, root_.options);
  final_rounds_ = 0;
  at_ = 0;
}

// The beam seldom goes far back, so the later half is enough.
void Walker::ForgetOldRounds() {
  const Transcript recent(game_->History().end() - root_.undo_rounds / 2, game_->History().end());
  for (std::size_t undone = 0; undone < recent.size(); ++undone) game_->Undo();
  game_->ForgetUndo();
  final_rounds_ = game_->History().size();
  for (const Round& round : recent) game_->Play(round.move);
}

namespace {

// The orders are total, so that every standard library keeps the same candidates.
bool IsWorthMore(const Candidate& a, const Candidate& b) {
  return std::tie(b.value, a.hash) < std::tie(a.value, b.hash);
}

bool ByHashThenTotal(const Candidate& a, const Candidate& b) {
  return std::tie(a.hash, b.node.total, a.node.parent, a.node.type, a.node.stack) <
         std::tie(b.hash, a.node.total, b.node.parent, b.node.type, b.node.stack);
}

}  // namespace

void Level::Add(const Candidate& candidate, std::size_t width) {
  if (candidate.value < cutoff_) return;
  if (candidates_.size() >= 2 * width) Trim(width);
  if (candidates_.size() == candidates_.capacity()) {
    candidates_.reserve(std::min(2 * width, 2 * candidates_.size() + 1));
  }
  candidates_.push_back(candidate);
}

std::vector<Candidate> Level::Take(std::size_t width) {
  Trim(width);
  std::sort(candidates_.begin(), candidates_.end(), IsWorthMore);
  return std::exchange(candidates_, {});
}

// Equal hashes count as one position. A collision can cost the beam a line, but no proof rests on
// the beam.
void Level::Trim(std::size_t width) {
  const auto same = [](const Candidate& a, const Candidate& b) { return a.hash == b.hash; };
  std::sort(candidates_.begin(), candidates_.end(), ByHashThenTotal);
  candidates_.erase(std::unique(candidates_.begin(), candidates_.end(), same), candidates_.end());
  if (candidates_.size() <= width) return;
  const auto last = candidates_.begin() + (width - 1);
  std::nth_element(candidates_.begin(), last, candidates_.end(), IsWorthMore);
  cutoff_ = std::max(cutoff_, last->value);
  candidates_.resize(width);
}

namespace {

constexpr std::size_t kBatch = 512;  // The threads share this many nodes at a time.
constexpr std::size_t kMostWaitingLevels = 1 << 14;

// Returns a number from 0 to 1/2, which is always 0 for a seed of 0.
double Noise(std::uint64_t hash, std::uint64_t seed) { return (hash * seed >> 48) / 131072.0; }

// Returns where a part of the list starts. Moves that are alike stay in one part.
std::size_t StartOfPart(const std::vector<Round>& moves, std::size_t part, std::size_t parts) {
  std::size_t start = moves.size() * part / parts;
  while (start > 0 && start < moves.size() && AreAlike(moves[start - 1], moves[start])) ++start;
  return start;
}

}  // namespace

std::int64_t Beam::Bytes(const Board& board, std::int64_t width) {
  constexpr std::int64_t kForLevel = sizeof(Level) + 64;  // The 64 bytes are its place in the map.
  constexpr std::int64_t kForNode = sizeof(Node) + 1;     // The byte is its share of the deque.
  constexpr std::int64_t kForCandidates = 2 * sizeof(Candidate);
  const std::int64_t levels = board.CoinCount() + 2;
  const std::int64_t waiting = std::min<std::int64_t>(levels, kMostWaitingLevels);
  const std::int64_t moves = std::min<std::int64_t>(width, kBatch) * kCoins.size() * board.Width();
  // A level's candidates are gone before its nodes come.
  return waiting * (kForLevel + width * kForCandidates) + (levels - waiting) * width * kForNode +
         moves * kForCandidates;
}

Beam::Beam(const Root& root, Goal goal, ThreadPool& pool, Deadline& deadline)
    : goal_(goal), pool_(pool), deadline_(deadline) {
  levels_[root.board.CoinCount()].Add({}, 1);
  workers_.reserve(pool.Size());
  for (int thread = 0; thread < pool.Size(); ++thread) {
    workers_.push_back({Walker(tree_, root), DeadlinePoller(deadline), Evaluator(root.board)});
  }
}

Beam::Result Beam::Run(const Width& width) {
  while (!levels_.empty() && !deadline_.Expired()) {
    const double next = width(levels_.begin()->first, std::ssize(tree_));
    if (next <= 0) break;
    Step(next);
  }
  return {RoundsTo(tree_, best_), RoundsTo(tree_, leader_), std::ssize(tree_),
          levels_.empty() && !deadline_.HasExpired(), overflowed_};
}

void Beam::Step(double width) {
  // By measurement, taking the best of n levels costs about as much as a width of 1 / sqrt(n).
  constexpr double kMostLevels = 16;
  const auto kept = static_cast<std::size_t>(std::max(width, 1.0));
  const auto levels = static_cast<int>(std::clamp(1 / (width * width), 1.0, kMostLevels));
  const std::vector<Candidate> chosen = Choose(kept, levels);
  leader_ = chosen.front().node;

  // Nodes with a recent common ancestor come together, so that the walk between them is short.
  std::vector<NodeId> nodes(chosen.size());
  std::iota(nodes.begin(), nodes.end(), tree_.size());
  for (const Candidate& candidate : chosen) tree_.push_back(candidate.node);
  std::sort(nodes.begin(), nodes.end(),
            [&](NodeId a, NodeId b) { return WalksBefore(tree_, a, b); });

  // The levels' cutoffs rise between batches, and never while threads read them.
  for (std::size_t first = 0; first < nodes.size() && !deadline_.HasExpired(); first += kBatch) {
    ExpandAll({&nodes[first], std::min(kBatch, nodes.size() - first)}, kept);
  }
  for (; levels_.size() > kMostWaitingLevels; overflowed_ = true) levels_.erase(--levels_.end());
}

std::vector<Candidate> Beam::Choose(std::size_t width, int levels) {
  // A good player loses this much on a coin, so a position with fewer coins has lost that much
  // already.
  constexpr double kLossOnACoin = 0.03;
  const int coins = levels_.begin()->first;
  Level first = std::move(levels_.extract(levels_.begin()).mapped());
  while (!levels_.empty() && coins - levels_.begin()->first < levels) {
    for (Candidate candidate : levels_.extract(levels_.begin()).mapped().Take(width)) {
      candidate.value += kLossOnACoin * (coins - candidate.coins);
      first.Add(candidate, width);
    }
  }
  std::vector<Candidate> chosen = first.Take(width);
  overflowed_ = overflowed_ || first.Overflowed();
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
  pool_.Run([&](int thread) {
    for (std::size_t first = claimed; first < count; first = claimed) {
      const std::size_t end = first + 1 + (count - first - 1) / (2 * workers_.size());
      if (!claimed.compare_exchange_strong(first, end)) continue;
      for (; first < end; ++first) Expand(tasks_[first], parts, workers_[thread]);
    }
  });

  // The results are taken in the tasks' order, whichever thread did each.
  for (const Task& task : std::span(tasks_).first(count)) {
    if (task.best.total > best_.total) best_ = task.best;
    for (const Candidate& candidate : task.found) levels_[candidate.coins].Add(candidate, width);
  }
}

void Beam::Expand(Task& task, std::size_t parts, Worker& worker) const {
  task.found.clear();
  task.best = {};
  Game* const game = worker.walker.GoTo(task.node, worker.poller);
  if (game == nullptr) return;
  worker.evaluator.SetParent(*game);
  ListSomeChoices(*game, goal_.cautious, worker.moves);
  const std::size_t end = StartOfPart(worker.moves, task.part + 1, parts);
  Round poor;
  for (std::size_t i = StartOfPart(worker.moves, task.part, parts); i < end; ++i) {
    const Round round = worker.moves[i];
    if (AreAlike(round, poor)) continue;
    if (worker.poller.ExpiredAfter(round.score)) return;
    const std::optional<Round> played = game->TryPlay(round.move);
    if (!played) continue;
    const Node node{task.node, static_cast<std::int32_t>(tree_[task.node].total + played->score),
                    round.move.type, static_cast<std::uint8_t>(round.move.stack)};
    if (node.total > task.best.total) task.best = node;
    if (!Consider(*game, node, worker.evaluator, task)) poor = round;
    game->Undo();
  }
}

// Adds the position to the task's candidates if it is good enough. Returns false if it is so far
// below its level's cutoff that moves like this one are not worth trying.
bool Beam::Consider(const Game& game, Node node, const Evaluator& evaluator, Task& task) const {
  constexpr double kFar = 0.2;
  const Counts counts = OnBoard(game);
  const Score bound = Bound(counts);
  if (node.total + bound <= goal_.to_beat) return true;
  const auto level = levels_.find(counts.Coins());
  const double cutoff = level == levels_.end() ? Level::kNoCutoff : level->second.Cutoff();
  const double base = node.total + Noise(game.Hash(), goal_.seed);
  const double value = base + evaluator.Evaluate(game, counts, bound, cutoff - kFar - base);
  if (value >= cutoff) task.found.push_back({value, game.Hash(), node, counts.Coins()});
  return value >= cutoff - kFar;
}

}  // namespace saintly::search
