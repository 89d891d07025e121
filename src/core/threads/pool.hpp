#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace saintly {

// A ThreadPool is the caller's thread, as number 0, and the threads that help it.
class ThreadPool {
 public:
  using Task = std::function<void(int thread)>;

  // The pool is smaller than `size` if the system has no more threads to give. The caller's thread
  // calls `while_waiting` every 10 ms that it waits for the others.
  explicit ThreadPool(
      int size, std::function<void()> while_waiting = [] {});
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  int Size() const { return static_cast<int>(threads_.size()) + 1; }

  // Runs `task` on the caller's thread, and on each thread that wakes before that run ends. So the
  // runs must share out their work as they go. Waits for them all, and throws what any threw.
  void Run(const Task& task) { Run(task, false); }
  // Does as Run() does, and each thread ends with its run, which saves waking it again to end.
  void RunLast(const Task& task) { Run(task, true); }

 private:
  void Run(const Task& task, bool last);
  void Work(int thread);
  void Attempt(const Task& task, int thread);

  std::function<void()> while_waiting_;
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

}  // namespace saintly
