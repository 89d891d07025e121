#pragma once

#include <string>

#include "diagnose/diagnose.hpp"

namespace saintly::stress {

struct Mending {
  Findings findings{};  // One for each changed line. None if no edit passed the check.
  std::string text{};   // For a person: the edits, or that none was found.
  std::string patch{};  // For the file as it is on disk. It has the first edit only.
  bool interrupted = false;
};

// Whether the failure is of a kind that an edit might mend, in a language that can be edited.
bool CanMend(const std::string& source, const Failure& failure, const Conditions& conditions);

// Looks for a small edit of the file `source` that makes the program right, and checks it. This
// makes a Lab, so no other may exist. Ctrl-C ends the work, and not the process.
Mending Mend(const std::string& source, const Failure& failure, const Conditions& conditions,
             Seconds allowance);

}  // namespace saintly::stress
