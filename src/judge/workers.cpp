#include "judge/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace saintly::judge {
namespace {

void LowerTo(std::atomic<std::size_t>& least, std::size_t value) {
  std::size_t old = least;
  while (value < old && !least.compare_exchange_weak(old, value)) continue;
}

}  // namespace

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
      ShowProgress(static_cast<double>(done) / count);
    } while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready);
    thread.get();
  }
  return first < count ? std::optional(first.load()) : std::nullopt;
}

void Workers::ForEach(std::size_t count, const std::function<void(const Task&)>& work) {
  FindFirst(count, [&](const Task& task) {
    work(task);
    return false;
  });
}

void Workers::Announce(std::string label, bool with_bar) {
  label_ = std::move(label);
  with_bar_ = with_bar;
}

void Workers::BeginPart(std::string name, std::size_t part, std::size_t parts) {
  part_name_ = std::move(name);
  part_ = part;
  parts_ = parts;
}

void Workers::ShowProgress(double done) {
  if (parts_ == 0) {
    progress_.Show(label_, with_bar_ ? done : -1);
  } else {
    progress_.Show(part_name_ + ": " + label_, (part_ + (with_bar_ ? done : 1)) / parts_);
  }
}

}  // namespace saintly::judge
