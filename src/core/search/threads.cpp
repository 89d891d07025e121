#include "search/threads.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

namespace saintly::search {

bool Deadline::Expired() {
  constexpr double kSecondsBetweenQuestions = 0.02;
  const double now = Elapsed();
  if (now >= limit_ - reserve_) expired_ = true;
  if (std::this_thread::get_id() == owner_ && now >= next_question_ && !cancelled_at_) {
    next_question_ = now + kSecondsBetweenQuestions;
    try {
      if (!go_on_()) cancelled_at_ = now;
    } catch (...) {
      cancelled_at_ = now;
      expired_ = true;  // The other threads must stop before the exception can leave.
      throw;
    }
    if (cancelled_at_) expired_ = true;
  }
  return HasExpired();
}

bool Deadline::Overdue() {
  constexpr double kSecondsOfGrace = 0.5;
  return Expired() &&
         Elapsed() > std::min(limit_, cancelled_at_.value_or(limit_)) + kSecondsOfGrace;
}

ThreadPool::ThreadPool(int size, Deadline& deadline) : deadline_(deadline) {
  threads_.reserve(size - 1);
  for (int thread = 1; thread < size; ++thread) {
    try {
      threads_.emplace_back([this, thread] { Work(thread); });
    } catch (const std::system_error&) {
      break;
    }
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::Run(const Task& task) {
  std::unique_lock lock(mutex_);
  task_ = &task;
  ++jobs_;
  lock.unlock();
  posted_.notify_all();
  Attempt(task, 0);
  lock.lock();
  task_ = nullptr;
  // Only this thread can hear the caller say stop, so it listens while it waits.
  while (!finished_.wait_for(lock, std::chrono::milliseconds(10), [&] { return busy_ == 0; })) {
    lock.unlock();
    Attempt([&](int) { deadline_.Expired(); }, 0);
    lock.lock();
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::Work(int thread) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t seen = 0;;) {
    posted_.wait(lock, [&] { return stopping_ || (task_ != nullptr && jobs_ != seen); });
    if (stopping_) return;
    seen = jobs_;
    const Task& task = *task_;
    ++busy_;
    lock.unlock();
    Attempt(task, thread);
    lock.lock();
    if (--busy_ == 0) finished_.notify_one();
  }
}

void ThreadPool::Attempt(const Task& task, int thread) {
  try {
    task(thread);
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

}  // namespace saintly::search
