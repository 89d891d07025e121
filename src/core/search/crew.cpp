#include "search/crew.hpp"

#include <chrono>
#include <system_error>
#include <utility>

namespace saintly::search {

Crew::Crew(int size, Watch& watch) : watch_(watch) {
  helpers_.reserve(size - 1);
  for (int member = 1; member < size; ++member) {
    try {
      helpers_.emplace_back([this, member] { Help(member); });
    } catch (const std::system_error&) {
      break;
    }
  }
}

Crew::~Crew() {
  {
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
  }
  posted_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Crew::Run(const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  ++jobs_;
  lock.unlock();
  posted_.notify_all();
  Attempt(job, 0);
  lock.lock();
  job_ = nullptr;
  // Only this thread can hear the caller say stop, so it listens while it waits.
  while (!finished_.wait_for(lock, std::chrono::milliseconds(10), [&] { return busy_ == 0; })) {
    lock.unlock();
    Attempt([&](int) { watch_.Expired(); }, 0);
    lock.lock();
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::Help(int member) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t seen = 0;;) {
    posted_.wait(lock, [&] { return dismissed_ || (job_ != nullptr && jobs_ != seen); });
    if (dismissed_) return;
    seen = jobs_;
    const Job& job = *job_;
    ++busy_;
    lock.unlock();
    Attempt(job, member);
    lock.lock();
    if (--busy_ == 0) finished_.notify_one();
  }
}

void Crew::Attempt(const Job& job, int member) {
  try {
    job(member);
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
  }
}

}  // namespace saintly::search
