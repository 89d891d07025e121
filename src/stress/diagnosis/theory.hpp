#pragma once

#include <cstdint>
#include <vector>

#include "misreadings/catalogue.hpp"
#include "stress/tester.hpp"

namespace saintly::stress {

using Beliefs = std::vector<const misreadings::Misreading*>;

// A guess at which misreadings a program holds. The open reading stands for the side of it that
// the referee is not on.
class Theory {
 public:
  Theory(Beliefs held, Reading referee);

  const Beliefs& Held() const { return held_; }
  Transcript Predict(const Board& board) const;
  bool Predicts(const Observation& seen) const { return seen.played == Predict(seen.board); }

 private:
  Beliefs held_;
  reference::Rules rules_;
};

// Every misreading alone, then every pair.
std::vector<Theory> AllTheories(Reading referee);

// Up to `wanted` boards on which the theories disagree. It tries a fixed number: random ones, and
// changed copies of `starts`.
std::vector<Board> TellApart(const Theory& a, const Theory& b, const std::vector<Board>& starts,
                             std::size_t wanted, std::uint64_t seed, Deadline deadline);

}  // namespace saintly::stress
