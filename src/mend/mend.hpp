#pragma once

#include <atomic>

#include "mend/language.hpp"

namespace saintly::mend {

struct EditTime {
  Seconds seconds;
  // Only a user who chose the time gets edits on a system that cannot confine them.
  bool is_chosen = false;
};

// Marks the feedback's mending as pending if edits are worth trying, or else says why they are not.
void PlanMending(Feedback& feedback, const Solution& solution, EditTime time, Judge& judge);

// If mending is pending, looks for a small edit that makes the program right, and checks it. The
// work ends once `stop` is raised.
void Mend(Feedback& feedback, const Solution& solution, EditTime time, Judge& judge,
          const std::atomic<bool>& stop);

}  // namespace saintly::mend
