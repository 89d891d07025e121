#pragma once

#include <functional>
#include <vector>

#include "analysis/verdict.hpp"
#include "misreadings/catalogue.hpp"

namespace saintly::analysis {

// A misreading that predicts a transcript's first wrong round.
struct Suspect {
  enum class Evidence {
    kWholeTranscript,  // It predicts every other round too.
    kWrongRound,       // The whole transcript would take too long to confirm.
    kContradicted,     // It does not predict the whole transcript.
  };

  const misreadings::Misreading* misreading;
  Evidence evidence;
};

struct Suspects {
  bool sought = false;         // Not for a fault that no reading of the rules could cause.
  std::vector<Suspect> found;  // Only those with the best evidence.
  std::vector<const misreadings::Misreading*> untried;  // Even one round would take too long.
};

// Takes seconds at most on a board of the contest's size. The bound is on work and not on time, so
// the result is the same on every machine. `on_progress` is told the share that is done.
Suspects FindSuspects(const Board& board, const text::PartialTranscript& transcript,
                      const Verdict& verdict, const CheckOptions& options,
                      const std::function<void(double)>& on_progress = {});

}  // namespace saintly::analysis
