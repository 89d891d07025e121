#pragma once

#include <cstdint>
#include <vector>

#include "misreadings/catalogue.hpp"
#include "stress/search/run_log.hpp"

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

}  // namespace saintly::stress
