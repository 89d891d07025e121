#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "os/process/runners.hpp"
#include "stress/boards.hpp"
#include "stress/trial.hpp"
#include "stress/workers.hpp"

namespace saintly::stress {

// What the program did on a small board.
struct Observation {
  Board board;
  std::optional<Transcript> played;
  bool failed = false;
  bool near_copy = false;  // Of a board that failed, so it is no independent witness.
};

// All that is known of the program so far.
struct Evidence {
  std::vector<Observation> small_boards;
  int large_boards = 0;
  std::optional<Trial> other_reading;  // The first trial with that verdict.
  bool all_fit_other_reading = true;
  Usage worst;                  // Of the runs that ended well.
  Seconds slowest_on_small{0};  // Likewise.

  int BoardCount() const { return static_cast<int>(small_boards.size()) + large_boards; }
};

// Tries a program on boards, on all runners at once, and keeps the evidence.
class Tester {
 public:
  struct Search {
    Series series;
    std::function<bool(const Trial&)> stop_at;
    Deadline deadline;                    // No run starts after it.
    bool finish_runs = false;             // Whether those under way may go on past it.
    bool near_copies = false;             // See Observation.
    std::optional<Seconds> time_limit{};  // In place of the usual one.
  };

  struct Result {
    std::size_t tried = 0;  // So many boards from the front of the series, `found` included.
    std::optional<Trial> found;
  };

  Tester(Runners& runners, Workers& workers, CommandLine program, Limits limits, Reading reading)
      : runners_(runners),
        workers_(workers),
        program_(std::move(program)),
        limits_(limits),
        reading_(reading) {}

  // The result and the evidence are as if the boards had been tried one by one.
  Result Try(const Search& search);

  const Evidence& Seen() const { return evidence_; }

 private:
  std::optional<Trial> TryOne(const Search& search, const Workers::Task& task);
  void Record(const Trial& trial, bool near_copy);

  Runners& runners_;
  Workers& workers_;
  CommandLine program_;
  Limits limits_;
  Reading reading_;
  Evidence evidence_;
};

}  // namespace saintly::stress
