#pragma once

#include <deque>
#include <filesystem>

#include "os/process/runner.hpp"

namespace saintly::stress {

// A runner for each job, and their temporary folder. No process and no file outlasts this object,
// or a signal that ends us. Only one may exist at a time.
class Runners {
 public:
  explicit Runners(int jobs);
  Runners(const Runners&) = delete;
  Runners& operator=(const Runners&) = delete;
  ~Runners();

  Runner& operator[](int job) { return runners_[job]; }
  const std::filesystem::path& Scratch() const { return scratch_; }

 private:
  static void OnSignal(int number);

  std::filesystem::path scratch_;
  std::deque<Runner> runners_;
};

}  // namespace saintly::stress
