#pragma once

#include <functional>
#include <vector>

#include "check/verdict.hpp"
#include "misreadings/catalogue.hpp"

namespace saintly::check {

// What the rest of a transcript says of a misreading, strongest first.
enum class Evidence {
  kWholeTranscript,  // It predicts every round.
  kWrongRound,       // The whole transcript would take too long to confirm.
  kContradicted,     // It does not predict some later round.
};

// The misreadings that predict a transcript's first wrong round.
struct Suspects {
  // Whether the transcript is right by the other side of the open reading, which is then found
  // first.
  bool IsOtherSide() const {
    return !found.empty() && found.front()->open && evidence == Evidence::kWholeTranscript;
  }

  bool sought = false;         // Not for a fault that no reading of the rules could cause.
  misreadings::Beliefs found;  // Only those with the strongest evidence.
  Evidence evidence = Evidence::kContradicted;
  misreadings::Beliefs untried;  // Even that round would take too long.
};

// Takes seconds at most on a board of the contest's size. The bound is on work and not on time, so
// the result is the same on every machine. `on_progress` is told the share that is done.
Suspects FindSuspects(const Board& board, const text::PartialTranscript& transcript,
                      const Verdict& verdict, const CheckOptions& options,
                      const std::function<void(double)>& on_progress = {});

}  // namespace saintly::check
