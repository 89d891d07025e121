#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "saintly/move.hpp"

namespace saintly::search {

// A Deadline says when the search must end: at its time limit, or at the caller's word.
class Deadline {
 public:
  // `limit` is in seconds, and may be infinite. `go_on` is asked only on the thread that makes the
  // deadline.
  Deadline(double limit, std::function<bool()> go_on) : limit_(limit), go_on_(std::move(go_on)) {}

  double Elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  double Left() const { return limit_ - reserve_ - Elapsed(); }
  // Ends the search this much sooner. It may be called only while no other thread is at work.
  void Reserve(double seconds) { reserve_ = seconds; }

  // Returns whether the search must end. Once true, that stays true. Any thread may ask.
  bool Expired();
  // Returns what Expired() last found, without a look at the clock.
  bool HasExpired() const { return expired_.load(std::memory_order_relaxed); }
  // Returns whether even the work of ending must be given up. Only the thread that made the
  // deadline may ask.
  bool Overdue();

 private:
  using Clock = std::chrono::steady_clock;

  const Clock::time_point start_ = Clock::now();
  const std::thread::id owner_ = std::this_thread::get_id();
  const double limit_;
  const std::function<bool()> go_on_;
  double reserve_ = 0;
  double next_question_ = 0;
  std::optional<double> cancelled_at_;
  std::atomic<bool> expired_ = false;
};

// A DeadlinePoller is one thread's view of a Deadline. The clock costs as much as a small move, so
// it is read only after so many points have been played.
class DeadlinePoller {
 public:
  explicit DeadlinePoller(Deadline& deadline) : deadline_(&deadline) {}

  bool ExpiredAfter(Score points) {
    points_ += points;
    if (points_ < kPointsBetweenLooks) return deadline_->HasExpired();
    points_ = 0;
    return deadline_->Expired();
  }

 private:
  static constexpr Score kPointsBetweenLooks = 1000;

  Deadline* deadline_;
  Score points_ = 0;
};

// A ThreadPool is the caller's thread, as number 0, and the threads that help it.
class ThreadPool {
 public:
  using Task = std::function<void(int thread)>;

  // The pool is smaller than `size` if the system has no more threads to give.
  ThreadPool(int size, Deadline& deadline);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  int Size() const { return static_cast<int>(threads_.size()) + 1; }

  // Runs `task` on the caller's thread, and on each thread that wakes before that run ends. So the
  // runs must share out their work as they go. Waits for them all, and throws what any threw.
  void Run(const Task& task);

 private:
  void Work(int thread);
  void Attempt(const Task& task, int thread);

  Deadline& deadline_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const Task* task_ = nullptr;
  std::uint64_t jobs_ = 0;
  int busy_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace saintly::search
