#pragma once

#include <optional>
#include <vector>

#include "stress/diagnosis/hint.hpp"
#include "stress/diagnosis/theory.hpp"
#include "stress/search/tester.hpp"

namespace saintly::stress {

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
