#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace saintly::stress {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Deadline = std::chrono::time_point<Clock, Seconds>;

inline constexpr std::int64_t kMegabyte = 1 << 20;
inline constexpr std::int64_t kMostOutput = 8 * kMegabyte;        // The problem package format's.
inline constexpr std::int64_t kMostErrorOutput = 64 * kMegabyte;  // Room for debugging output.

// A program and its arguments. No shell sees them.
using CommandLine = std::vector<std::string>;

struct Limits {
  Seconds time{};           // By the clock.
  std::int64_t memory = 0;  // Resident bytes.
};

enum class Role {
  kSolution,  // Its stack may take the whole memory limit.
  kCompiler,  // Its standard error goes with its output.
};

enum class Ending { kExited, kSignalled, kTimeLimit, kMemoryLimit, kOutputLimit, kCancelled };

struct Usage {
  Seconds time{};
  std::int64_t memory = 0;  // The peak.
};

// What a program did.
struct Run {
  Ending ending = Ending::kExited;
  int code = 0;  // The exit status, or the signal.
  Usage usage;
  std::string output;
  std::string error_tail;

  bool Succeeded() const { return ending == Ending::kExited && code == 0; }
};

}  // namespace saintly::stress
