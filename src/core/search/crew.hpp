#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "search/watch.hpp"

namespace saintly::search {

// The caller's thread, as member 0, and the threads that help it.
class Crew {
 public:
  using Job = std::function<void(int member)>;

  // It is smaller than `size` if the system has no more threads to give.
  Crew(int size, Watch& watch);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  int Size() const { return static_cast<int>(helpers_.size()) + 1; }

  // Runs `job` on the caller's thread, and on each helper that wakes before that run ends. So the
  // runs must share out their work as they go. Waits for them all, and throws what any threw.
  void Run(const Job& job);

 private:
  void Help(int member);
  void Attempt(const Job& job, int member);

  Watch& watch_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  std::uint64_t jobs_ = 0;
  int busy_ = 0;
  bool dismissed_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> helpers_;
};

}  // namespace saintly::search
