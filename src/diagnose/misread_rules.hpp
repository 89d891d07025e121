#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "misreadings/catalogue.hpp"
#include "judge/finding.hpp"
#include "judge/workers.hpp"
#include "judge/run.hpp"
#include "judge/judge.hpp"

namespace saintly::stress {

using misreadings::MisreadingList;

// A guess at which misreadings a program holds.
class Theory {
 public:
  Theory(MisreadingList held, Reading referee);

  const MisreadingList& Held() const { return held_; }
  Transcript Predict(const Board& board) const;
  bool Predicts(const LoggedRun& seen) const;

 private:
  MisreadingList held_;
  reference::Rules rules_;
};

// Every misreading alone, then every pair.
std::vector<Theory> AllTheories(Reading referee);

// Up to `wanted` boards within `bounds` on which the theories disagree. It tries a fixed number:
// random ones, and changed copies of `starts`.
std::vector<Board> TellApart(const Theory& a, const Theory& b, const std::vector<Board>& starts,
                             std::size_t wanted, contest::Bounds bounds, std::uint64_t seed,
                             Deadline deadline);


// A misreading that is like the program's mistake, but does not predict every board.
struct Hint {
  const misreadings::Misreading* misreading = nullptr;
  int explained = 0;  // Failures on which it gives just the program's output,
  int failures = 0;   // of those that were looked at.
};

std::optional<Hint> FindHint(const RunLog& log, Reading referee, Workers& workers);


// What `saintly check` finds in a wrong answer, less what other runs have ruled out. It starts no
// run and looks at no clock, so a slow program or a busy machine changes nothing.
Findings PossibleMisreadings(const JudgedRun& failure, const RunLog& log, Reading referee);


struct Diagnosis {
  enum class Status { kNone, kOutOfTime, kFinished };

  MisreadingList misreadings{};  // The fewest that predict every board asked, if any do.
  int boards = 0;                // How many that is.
  std::vector<MisreadingList> look_alikes{};  // As few, and no board told them from those.
  std::optional<Hint> hint{};                 // Only if none do.
  Status status = Status::kNone;
};

// Runs the program on further boards, to find what explains `failure`, a wrong answer on a
// small board. The misreadings play too slowly to be asked about large ones.
Diagnosis Diagnose(const JudgedRun& failure, Tester& tester, Lab& lab, Deadline deadline);

}  // namespace saintly::stress
