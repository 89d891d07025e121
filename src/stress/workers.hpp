#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "os/process/run.hpp"
#include "os/terminal.hpp"

namespace saintly::stress {

// How many threads this process may run at once.
int CoreCount();

// The moment when `share` of the time from now to `end` has passed.
Deadline Share(double share, Deadline end);

// Spreads numbered tasks over threads, with a result that does not depend on how many there are.
class Workers {
 public:
  struct Task {
    std::size_t index = 0;
    int job = 0;                   // Which thread has it.
    std::function<bool()> wanted;  // False once an earlier task has been found.
  };

  explicit Workers(int jobs) : jobs_(jobs) {}

  // The least index below `count` for which `test` is true. Tasks start in order.
  std::optional<std::size_t> FindFirst(std::size_t count,
                                       const std::function<bool(const Task&)>& test);
  void ForEach(std::size_t count, const std::function<void(std::size_t)>& work);

  // What the progress line says from now on. Its bar is for the tasks of the current call.
  void Announce(std::string label, bool with_bar = false);

 private:
  int jobs_;
  Progress progress_;
  std::string label_;
  bool with_bar_ = false;
};

}  // namespace saintly::stress
