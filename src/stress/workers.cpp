#include "stress/workers.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace saintly::stress {
namespace {

void LowerTo(std::atomic<std::size_t>& least, std::size_t value) {
  std::size_t old = least;
  while (value < old && !least.compare_exchange_weak(old, value)) continue;
}

}  // namespace

int CoreCount() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

Deadline Share(double share, Deadline end) {
  const Deadline now = Clock::now();
  return now + share * (end - now);
}

std::optional<std::size_t> Workers::FindFirst(std::size_t count,
                                              const std::function<bool(const Task&)>& test) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> first = count;
  const auto work = [&](int job) {
    try {
      for (std::size_t index = next++; index < first; index = next++) {
        if (test({index, job, [&] { return index < first; }})) LowerTo(first, index);
      }
    } catch (...) {
      first = 0;
      throw;
    }
  };
  std::vector<std::future<void>> threads(std::min<std::size_t>(jobs_, count));
  for (int job = 0; job < std::ssize(threads); ++job) {
    threads[job] = std::async(std::launch::async, work, job);
  }
  for (std::future<void>& thread : threads) {
    do {
      const std::size_t done = std::max(next.load(), threads.size()) - threads.size();
      progress_.Show(label_, with_bar_ ? static_cast<double>(done) / count : -1);
    } while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready);
    thread.get();
  }
  return first < count ? std::optional(first.load()) : std::nullopt;
}

void Workers::ForEach(std::size_t count, const std::function<void(std::size_t)>& work) {
  FindFirst(count, [&](const Task& task) {
    work(task.index);
    return false;
  });
}

void Workers::Announce(std::string label, bool with_bar) {
  label_ = std::move(label);
  with_bar_ = with_bar;
}

}  // namespace saintly::stress
