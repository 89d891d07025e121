#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "os/terminal.hpp"

namespace saintly::judge {

// Spreads numbered tasks over threads, with a result that does not depend on how many there are.
class Workers {
 public:
  struct Task {
    std::size_t index = 0;
    int job = 0;                   // This thread has the task.
    std::function<bool()> wanted;  // It turns false once an earlier task has been found.
  };

  explicit Workers(int jobs) : jobs_(jobs) {}

  // Returns the least index below `count` for which `test` is true. Tasks start in order.
  std::optional<std::size_t> FindFirst(std::size_t count,
                                       const std::function<bool(const Task&)>& test);
  void ForEach(std::size_t count, const std::function<void(const Task&)>& work);

  // Sets what the progress line says. Its bar shows how many of the current tasks are done.
  void Announce(std::string label, bool with_bar = false);
  // Makes all that follows one `part` of so many, with one bar for them all.
  void BeginPart(std::string name, std::size_t part, std::size_t parts);
  // Clears the progress line, so that something else can be printed.
  void EraseProgress() { progress_.Erase(); }

 private:
  void ShowProgress(double done);

  int jobs_;
  os::Progress progress_;
  std::string label_;
  bool with_bar_ = false;
  std::string part_name_;
  std::size_t part_ = 0;
  std::size_t parts_ = 0;
};

}  // namespace saintly::judge
