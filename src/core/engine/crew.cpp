#include "engine/crew.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "threads/pool.hpp"

namespace saintly::engine {
namespace {

// Points say little of the time: one costs from under 1 ns to over 100. So the clock decides what
// is heavy, but only after this many, and a pause of the process cannot make a light round seem so.
constexpr Score kPointsBeforeSharing = 1000;
// A thread must have this much work to repay its start, and the fresh memory of its board.
constexpr double kSecondsForAThread = 200e-6;
constexpr double kSecondsForAByte = 1e-9;
// A system may queue a new thread behind its maker, and leave another core idle for the whole
// round. A short sleep lets it place the maker anew. A round with this much work left can afford
// that.
constexpr double kSecondsForASleep = 4e-3;

// The further threads take at most this much memory between them.
constexpr std::size_t kMostBytes = 128 << 20;
constexpr std::size_t kMostBytesOfMemo = 5 << 20;

// Returns how many threads fit in memory, with the caller's. They copy one more board, and each has
// a journal that may grow to twice the board's size.
std::size_t ThreadsThatFit(std::size_t bytes) {
  return 1 + (kMostBytes - std::min(bytes, kMostBytes)) / (3 * bytes + kMostBytesOfMemo);
}

// A trial stops short only if it is sure to score less than a score that was reached. So the order
// in which the threads raise `rival` cannot change the best moves.
void Share(TrialBoard& board, std::span<Round> trials, ThreadPool& pool, Score best,
           bool only_best) {
  const std::unique_ptr<const TrialBoard> original = pool.Size() > 1 ? board.Copy() : nullptr;
  std::atomic<std::size_t> next = 0;
  std::atomic<Score> rival = best;
  pool.RunLast([&](int thread) {
    const std::unique_ptr<TrialBoard> copy = thread > 0 ? original->Copy() : nullptr;
    TrialBoard& own = copy ? *copy : board;
    for (std::size_t i = next++; i < trials.size(); i = next++) {
      Score known = rival;
      const Score score = trials[i].score = own.Try(trials[i].move, only_best ? known : 0);
      while (known < score && !rival.compare_exchange_weak(known, score)) continue;
    }
  });
}

}  // namespace

void Crew::TryAll(TrialBoard& board, std::span<Round> trials, bool only_best) const {
  using Clock = std::chrono::steady_clock;
  const bool may_share = threads > 1 && trials.size() > 2;
  const Clock::time_point start = may_share ? Clock::now() : Clock::time_point();
  Score best = 0;
  Score points = 0;
  for (std::size_t done = 0; done < trials.size(); ++done) {
    const std::size_t left = trials.size() - done;
    if (eager || (may_share && points >= kPointsBeforeSharing)) {
      const double spent = std::chrono::duration<double>(Clock::now() - start).count();
      const double ahead = eager ? 0 : spent / done * left;
      const double least = kSecondsForAThread + kSecondsForAByte * board.Bytes();
      const std::size_t size = std::min({std::size_t(threads), left, ThreadsThatFit(board.Bytes()),
                                         eager ? left : static_cast<std::size_t>(ahead / least)});
      if (size > 1) {
        ThreadPool pool(static_cast<int>(size));
        if (ahead > kSecondsForASleep) std::this_thread::sleep_for(std::chrono::microseconds(1));
        return Share(board, trials.last(left), pool, best, only_best);
      }
    }
    Round& trial = trials[done];
    trial.score = board.Try(trial.move, only_best ? best : 0);
    best = std::max(best, trial.score);
    points += trial.score;
  }
}

}  // namespace saintly::engine
