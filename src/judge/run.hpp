#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/process.hpp"
#include "os/system.hpp"
#include "position/contest.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "judge/boards.hpp"

namespace saintly::stress {

using os::Clock;
using os::CommandLine;
using os::Deadline;
using os::kMegabyte;
using os::Seconds;

// How programs are judged, by `stress` and `grade` alike.
struct Conditions {
  Seconds time_limit{contest::kTimeLimitSeconds};  // Of CPU time.
  std::int64_t memory_limit = contest::kMemoryLimitMegabytes * kMegabyte;
  Reading reading = Reading::kStandard;
  contest::Bounds bounds{};
  std::string standard{};  // Of C++, such as "c++14". Empty to try several in turn.
  std::string file_io{};   // If not empty, NAME.in has the board and NAME.out takes the answer.
  std::uint64_t seed = 1;
  int jobs = os::CoreCount();
};

// The moment when `share` of the time from now to `end` has passed.
inline Deadline Share(double share, Deadline end) {
  const Deadline now = Clock::now();
  return now + share * (end - now);
}


// What a judge says of a run.
enum class Judgement {
  kAccepted,
  kOtherReading,  // Wrong, but just what the other side of the open reading gives.
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kCompileError,
};

// Whether it shows a mistake on either side of the open reading.
constexpr bool IsMistake(Judgement judgement) { return judgement > Judgement::kOtherReading; }

struct JudgedRun {
  // How many of the answer's rounds come before the first wrong one. All, if that is not known.
  std::size_t RightRounds() const;

  Board board;
  os::Run run;
  Transcript answer;
  std::optional<Transcript> played;  // The output, if the run ended well and it is a transcript.
  bool fits_other_reading = false;
  Judgement judgement = Judgement::kAccepted;
  std::string board_name;  // Empty for a board that has none.
};

// Nothing if `wanted` turns false while the referee plays.
std::optional<JudgedRun> Judge(Board board, os::Run run, Reading reading,
                               const std::function<bool()>& wanted);

// The same judgement and, for a runtime error, the same signal or status.
bool FailAlike(const JudgedRun& a, const JudgedRun& b);


// What the program did on a board.
struct LoggedRun {
  Board board;
  std::optional<Transcript> played;  // Kept for a small board only.
  Judgement judgement = Judgement::kAccepted;
  std::size_t right_rounds = 0;
  bool near_copy = false;  // Of a board that failed, so it is no independent witness.
};

struct SlowestRun {
  std::string name;  // Empty for a board that has none.
  generate::Size size{0, 0};
  Seconds time{0};
};

// All that is known of a program so far.
struct RunLog {
  void Add(const JudgedRun& judged, bool near_copy);

  int BoardCount() const { return static_cast<int>(small.size() + large.size()); }
  int CountOf(Judgement judgement) const;

  std::vector<LoggedRun> small;
  std::vector<LoggedRun> large;
  std::optional<JudgedRun> other_reading;  // The first run with that judgement.

  // Of the runs that ended well:
  bool all_fit_other_reading = true;
  SlowestRun slowest;
  Seconds slowest_on_small{0};
  std::int64_t peak_memory = 0;
  std::string sanitizer_report;  // The first standard error that holds one.
};

}  // namespace saintly::stress
