#include "threads/pool.hpp"

#include <chrono>
#include <system_error>
#include <utility>

// Before glibc 2.34 these functions are a library of their own. Weak references let a program link
// without that library, and it then has one thread.
#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#pragma weak pthread_create
#pragma weak pthread_join
#if __GLIBC_MINOR__ >= 30
#pragma weak pthread_cond_clockwait
#endif
#define SAINTLY_WEAK_THREADS
#endif

namespace saintly {

ThreadPool::ThreadPool(int size, std::function<void()> while_waiting)
    : while_waiting_(std::move(while_waiting)) {
#ifdef SAINTLY_WEAK_THREADS
  if (&pthread_create == nullptr || &pthread_join == nullptr) return;
#endif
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

void ThreadPool::Run(const Task& task, bool last) {
  std::unique_lock lock(mutex_);
  task_ = &task;
  ++jobs_;
  stopping_ = stopping_ || last;
  lock.unlock();
  posted_.notify_all();
  Attempt(task, 0);
  lock.lock();
  task_ = nullptr;
  while (!finished_.wait_for(lock, std::chrono::milliseconds(10), [&] { return busy_ == 0; })) {
    lock.unlock();
    Attempt([&](int) { while_waiting_(); }, 0);
    lock.lock();
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::Work(int thread) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t seen = 0;;) {
    const auto has_job = [&] { return task_ != nullptr && jobs_ != seen; };
    posted_.wait(lock, [&] { return stopping_ || has_job(); });
    if (!has_job()) return;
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

}  // namespace saintly
