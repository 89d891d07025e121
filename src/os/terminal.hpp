#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace saintly {

// Whether standard output is a terminal that wants colour.
bool UseColour();

// `word` as a POSIX shell must be given it, for the commands that we print.
std::string ShellQuote(std::string_view word);

// One line on standard error, shown only on a terminal and only once the work has taken a moment.
// It is erased when the work ends.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Erase(); }

  // Whether Show() is worth calling now. Cheap enough to ask every round.
  bool Due() const { return enabled_ && std::chrono::steady_clock::now() >= next_; }
  // With a bar, if `fraction` is from 0 to 1.
  void Show(std::string_view label, double fraction = -1);
  void Erase();

 private:
  bool enabled_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace saintly
