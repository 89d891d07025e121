#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <future>
#include <optional>
#include <stdexcept>
#include <utility>

#include "saintly/generate.hpp"

namespace saintly::python {
namespace {

// Some sizes never have a first move, so the search for one must end.
constexpr int kBoardsToTry = 100;
// Past these, a slip of the keyboard would take all of the memory.
constexpr std::int64_t kMostCells = 1 << 30;
constexpr int kMostEpisodes = 1 << 20;

// Calls `work` with each number below `count`, on at most so many threads. They last for one call,
// so a process may fork between steps. If a thread cannot start, the others do its share.
template <class Work>
void ShareOut(int count, int threads, const Work& work) {
  threads = std::min(threads, count);
  // Each thread starts on its own share, whose games its core may still hold, and then helps.
  struct alignas(64) Share {
    std::atomic<int> taken = 0;
  };
  std::vector<Share> shares(threads);
  const auto take_from = [&](int own) {
    for (int turn = 0; turn < threads; ++turn) {
      const int share = (own + turn) % threads;
      const int first = share * count / threads;
      const int end = (share + 1) * count / threads;
      for (int index = 0; (index = first + shares[share].taken++) < end;) work(index);
    }
  };
  std::vector<std::future<void>> others;
  others.reserve(threads - 1);
  for (int own = 1; own < threads; ++own) others.push_back(std::async(take_from, own));
  take_from(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace

Move MoveOf(int action, int stacks) {
  if (action < 0 || action >= ActionCount(stacks)) {
    throw std::invalid_argument("there is no action " + std::to_string(action) +
                                ": they run from 0 to " + std::to_string(ActionCount(stacks) - 1));
  }
  return {kCoins[action / stacks], action % stacks};
}

std::size_t CellCount(int rows, int stacks) {
  if (rows < 1 || rows > kMostCells / stacks) {
    throw std::invalid_argument("an observation needs 1 to " + std::to_string(kMostCells / stacks) +
                                " rows, and this one has " + std::to_string(rows));
  }
  return static_cast<std::size_t>(rows) * stacks;
}

Batch::Batch(int count, Settings settings) : settings_(std::move(settings)) {
  const Board board = GenerateBoard(settings_.kind, settings_.rows, settings_.stacks);
  cells_each_ = CellCount(settings_.visible_rows, settings_.stacks);
  if (settings_.patience < 1 || settings_.max_steps < 1) {
    throw std::invalid_argument("patience and max_episode_steps must be at least 1");
  }
  const std::int64_t largest = std::max<std::int64_t>(cells_each_, board.CoinCount());
  const std::int64_t most = std::min<std::int64_t>(kMostEpisodes, kMostCells / largest);
  if (count < 1 || count > most) {
    throw std::invalid_argument("a batch of this size of board needs 1 to " + std::to_string(most) +
                                " environments, and this one has " + std::to_string(count));
  }
  // Until it is dealt, an episode has empty stacks.
  const Board empty{std::vector<Stack>(settings_.stacks)};
  episodes_.assign(count, {empty, Game(empty, settings_.rules)});
  cells_.resize(count * cells_each_);
  masks_.resize(count * ActionCount(settings_.stacks));
}

void Batch::Deal(int index, std::uint64_t seed) {
  for (int tried = 0; tried < kBoardsToTry; ++tried) {
    Board board = GenerateBoard(settings_.kind, settings_.rows, settings_.stacks, seed + tried);
    Restore(index, {std::move(board), {}});
    if (episodes_[index].has_move) return;
  }
}

void Batch::Restore(int index, Progress progress) {
  if (progress.start.Width() != settings_.stacks) {
    throw std::invalid_argument("the environment has " + std::to_string(settings_.stacks) +
                                " stacks, and this board has " +
                                std::to_string(progress.start.Width()));
  }
  Game game(progress.start, settings_.rules);
  for (const Move move : progress.moves) game.Play(move);
  episodes_.at(index) = {std::move(progress.start), std::move(game), progress.steps,
                         progress.idle_steps};
  Observe(index);
}

Progress Batch::Save(int index) const {
  const Episode& episode = episodes_.at(index);
  Progress progress{episode.start, {}, episode.steps, episode.idle_steps};
  for (const Round& round : episode.game.History()) progress.moves.push_back(round.move);
  return progress;
}

Outcome Batch::Act(int index, int action) {
  Episode& episode = episodes_.at(index);
  const Move move = MoveOf(action, settings_.stacks);
  if (episode.steps < settings_.max_steps) ++episode.steps;
  if (MaskOf(index)[action] == 0) {
    if (episode.idle_steps < settings_.patience) ++episode.idle_steps;
    return Status(episode);
  }
  const Score score = episode.game.Play(move).score;
  episode.game.ForgetUndo();
  episode.idle_steps = 0;
  Observe(index);
  Outcome outcome = Status(episode);
  outcome.score = score;
  return outcome;
}

std::vector<Outcome> Batch::Step(std::span<const int> actions,
                                 std::span<const std::uint64_t> seeds) {
  const int count = static_cast<int>(episodes_.size());
  if (actions.size() != episodes_.size()) {
    throw std::invalid_argument("the batch needs " + std::to_string(count) + " actions, and got " +
                                std::to_string(actions.size()));
  }
  std::vector<std::optional<std::uint64_t>> deals(count);
  std::size_t ended = 0;
  for (int index = 0; index < count; ++index) {
    if (!HasEnded(episodes_[index])) {
      MoveOf(actions[index], settings_.stacks);
    } else if (++ended <= seeds.size()) {
      deals[index] = seeds[ended - 1];
    }
  }
  if (ended != seeds.size()) throw std::invalid_argument("each ended episode needs one seed");

  std::vector<Outcome> outcomes(count);
  ShareOut(count, settings_.threads, [&](int index) {
    if (deals[index]) {
      Deal(index, *deals[index]);
    } else {
      outcomes[index] = Act(index, actions[index]);
    }
  });
  return outcomes;
}

Outcome Batch::Status(const Episode& episode) const {
  const bool stuck = episode.has_move && episode.idle_steps >= settings_.patience;
  return {0, !episode.has_move, stuck || episode.steps >= settings_.max_steps};
}

// Only a step can tell an agent of the end, so a board with no first move lasts for one.
bool Batch::HasEnded(const Episode& episode) const {
  const Outcome status = Status(episode);
  return episode.steps > 0 && (status.terminated || status.truncated);
}

std::span<std::uint8_t> Batch::MaskOf(int index) {
  const std::size_t size = ActionCount(settings_.stacks);
  return std::span(masks_).subspan(index * size, size);
}

void Batch::Observe(int index) {
  Episode& episode = episodes_[index];
  const std::span mask = MaskOf(index);
  episode.game.WriteMask(mask);
  episode.has_move = std::memchr(mask.data(), 1, mask.size()) != nullptr;
  episode.game.WriteCells(std::span(cells_).subspan(index * cells_each_, cells_each_));
}

}  // namespace saintly::python
