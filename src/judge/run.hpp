#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generate/kinds.hpp"
#include "os/process.hpp"
#include "os/system.hpp"
#include "position/contest.hpp"
#include "saintly/move.hpp"

// This file says how a run is judged, and what is remembered of it.
namespace saintly::judge {

using os::Clock;
using os::CommandLine;
using os::Deadline;
using os::kMegabyte;
using os::Seconds;

// Long work calls this now and then, and gives up once it returns false.
using Wanted = std::function<bool()>;

// Returns the moment when `share` of the time from now to `end` has passed.
Deadline Share(double share, Deadline end);

// `stress` and `grade` both judge programs under these conditions.
struct Conditions {
  Seconds time_limit{contest::kTimeLimitSeconds};  // This limits CPU time.
  std::int64_t memory_limit = contest::kMemoryLimitMegabytes * kMegabyte;
  Reading reading = Reading::kStandard;
  contest::Bounds bounds{};
  std::string standard{};  // If this is empty, several standards of C++ are tried in turn.
  std::string file_io{};   // If this is NAME, the board is in NAME.in and the answer in NAME.out.
  std::uint64_t seed = 1;
  int jobs = os::CoreCount();
};

enum class Verdict {
  kAccepted,
  kOtherReading,  // The answer is wrong, but the other side of the open reading gives it.
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kCompileError,
};

// Returns whether the verdict shows a mistake on either side of the open reading.
constexpr bool IsMistake(Verdict verdict) {
  return verdict != Verdict::kAccepted && verdict != Verdict::kOtherReading;
}

struct JudgedRun {
  // Returns how many rounds come before the first wrong one, or all if that is not known.
  std::size_t RightRounds() const;

  Board board;
  std::string board_name;  // This is empty for a board that has no name.
  os::Run run;
  std::map<std::string, std::string> files;  // See Program::board_places.
  Transcript answer;
  std::optional<Transcript> played;  // This is the output, if it is a game and the run ended well.
  bool fits_other_reading = false;
  Verdict verdict = Verdict::kAccepted;
};

// Compares a run with the referee's game. Returns nothing if `wanted` turns false meanwhile.
std::optional<JudgedRun> JudgeRun(Board board, os::Run run, Reading reading, const Wanted& wanted);

// Returns whether two runs have one verdict and, after a runtime error, one signal or status.
bool FailAlike(const JudgedRun& a, const JudgedRun& b);

// This is what the log keeps of a run.
struct LoggedRun {
  Board board;
  std::optional<Transcript> played;  // It is kept only for a small board.
  Verdict verdict = Verdict::kAccepted;
  std::size_t right_rounds = 0;
  bool is_near_copy = false;  // A near copy of a failing board is no independent evidence.
};

// These are the most time and memory that some runs took.
struct PeakUsage {
  void Add(const JudgedRun& judged);

  std::string slowest_name;
  generate::Size slowest_size{0, 0};
  Seconds time{0};
  std::int64_t memory = 0;
};

// The log holds all that is known of one program so far.
struct RunLog {
  void Add(const JudgedRun& judged, bool is_near_copy);

  int BoardCount() const { return static_cast<int>(small.size() + large.size()); }
  int CountOf(Verdict verdict) const;
  // Returns whether more runs fit only the other side of the open reading than fit only ours.
  bool TakesOtherSide() const { return lead_of_other_side > 0; }

  std::vector<LoggedRun> small;
  std::vector<LoggedRun> large;
  std::optional<JudgedRun> other_reading;  // This is the first run with that verdict.
  int lead_of_other_side = 0;

  // The rest is about the runs that ended well.
  bool all_fit_other_reading = true;
  PeakUsage peak;
  Seconds slowest_on_small{0};
  std::string sanitizer_report;  // This is the first standard error that holds one.
};

}  // namespace saintly::judge
