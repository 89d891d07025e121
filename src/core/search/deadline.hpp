#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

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

inline bool Deadline::Expired() {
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

inline bool Deadline::Overdue() {
  constexpr double kSecondsOfGrace = 0.5;
  return Expired() &&
         Elapsed() > std::min(limit_, cancelled_at_.value_or(limit_)) + kSecondsOfGrace;
}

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

}  // namespace saintly::search
