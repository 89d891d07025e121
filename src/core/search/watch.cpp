#include "search/watch.hpp"

namespace saintly::search {

bool Watch::Expired() {
  constexpr double kSecondsBetweenQuestions = 0.02;
  if (HasExpired()) return true;
  const double now = Elapsed();
  if (now >= limit_ - reserve_) expired_ = true;
  if (std::this_thread::get_id() == owner_ && now >= next_question_) {
    next_question_ = now + kSecondsBetweenQuestions;
    try {
      if (!go_on_()) expired_ = true;
    } catch (...) {
      expired_ = true;  // The other threads must stop before the exception can leave.
      throw;
    }
  }
  return HasExpired();
}

}  // namespace saintly::search
