#include "stress/search/tester.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>

namespace saintly::stress {

Tester::Reached Tester::Try(const Batch& batch) {
  const std::size_t most_waiting = 32 * lab_.conditions.jobs;  // Each may hold a huge output.
  Reached reached{batch.skipped, std::nullopt};
  std::mutex mutex;
  std::map<std::size_t, JudgedRun> waiting;  // For the runs before them.
  std::atomic<bool> stopped = false;
  const Seconds limit = batch.time_limit.value_or(lab_.conditions.time_limit);
  const auto is_waiting = [&](std::size_t index) {
    const std::lock_guard lock(mutex);
    return waiting.contains(index);
  };

  lab_.workers.FindFirst(batch.series.count - batch.skipped, [&](const Workers::Task& task) {
    const std::size_t index = batch.skipped + task.index;
    const auto in_time = [&] { return index < batch.required || Clock::now() < batch.deadline; };
    const auto wanted = [&] {
      return !stopped && task.wanted() && (batch.finish_runs || in_time());
    };
    if (stopped || !in_time()) return true;
    auto judged = lab_.Run(program_, batch.series.board(index), limit, task.job, wanted);
    if (!judged) return true;
    judged->board_name = batch.series.name(index);

    std::unique_lock lock(mutex);
    waiting.emplace(index, std::move(*judged));
    while (!stopped && waiting.contains(reached.tried)) {
      JudgedRun next = std::move(waiting.extract(reached.tried++).mapped());
      log_.Add(next, batch.near_copies);
      stopped = batch.stop_at(next);
      if (stopped) reached.found = std::move(next);
    }
    const bool crowded = waiting.size() > most_waiting;
    lock.unlock();
    while (crowded && wanted() && in_time() && is_waiting(index)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return stopped.load();
  });
  return reached;
}

Seconds Tester::Patience() const {
  const Seconds usual = log_.slowest_on_small;
  return std::min(usual == Seconds(0) ? Seconds(1) : Seconds(0.2) + 5 * usual,
                  lab_.conditions.time_limit);
}

}  // namespace saintly::stress
