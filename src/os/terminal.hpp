#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

#include "os/shell.hpp"

namespace saintly::os {

// Returns whether standard output is a terminal that wants colour.
bool UseColour();

// Returns whether standard input is a keyboard.
bool IsInputTyped();

// Returns whether our window will close when we end, as it does after a double click on Windows.
bool StartedByDoubleClick();
void WaitForKey();

// While one exists, Ctrl-C raises its flag and does not end us. Only one may exist at a time.
class InterruptScope {
 public:
  InterruptScope();
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope();

  const std::atomic<bool>& Flag() const { return flag_; }

 private:
  std::atomic<bool> flag_ = false;
};

// This is one line on standard error, shown only on a terminal and only once the work has taken a
// moment. It is erased when the work ends.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Erase(); }

  // Returns whether Show() is worth calling now. It is cheap enough to ask every round.
  bool Due() const { return enabled_ && std::chrono::steady_clock::now() >= next_; }
  // The line gets a bar if `fraction` is from 0 to 1.
  void Show(std::string_view label, double fraction = -1);
  void Erase();

 private:
  bool enabled_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace saintly::os
