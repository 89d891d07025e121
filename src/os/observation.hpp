#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "os/process.hpp"

namespace saintly::os {

// An observation is what has been seen of a running program. It holds no pointer, so that two
// processes can share it, and only the pages that are used cost anything.
class Observation {
 public:
  void Begin(const Limits& limits);

  void AddOutput(std::string_view bytes);
  void AddErrors(std::string_view bytes);
  // Keeps the greatest of each figure. `queued` is how much of the clock's time went to waiting
  // for a core.
  void AddUsage(const Usage& usage, Seconds queued = {});

  std::optional<Ending> LimitPassed() const;
  const Usage& UsageSoFar() const { return usage_; }

  // A limit that was passed outranks how the program then ended.
  Run Conclude(int code, const std::optional<std::string>& crash, bool cancelled) const;

 private:
  std::size_t HeadSize() const;

  Limits limits_;
  Usage usage_;
  Seconds queued_;
  std::size_t output_size_;
  std::size_t error_size_;  // This counts all that was written.
  std::array<char, kMostOutput> error_head_;
  std::array<char, 262144> error_ring_;  // Byte i is at i modulo the size.
  std::array<char, kMostOutput + 1> output_;
};

}  // namespace saintly::os
