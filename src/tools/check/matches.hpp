#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "check/verdict.hpp"
#include "misreadings/catalogue.hpp"
#include "reference/rules.hpp"

namespace saintly::check {

// A Prediction asks whether some rules, played on the reference, predict part of a transcript.
struct Prediction {
  enum class Fit { kPredicts, kDiffers, kOutOfWork };
  struct Result {
    Fit fit;
    std::size_t reached;  // The prediction stopped in this round, from 0.
  };

  // Plays `rules` for at most `work`. A unit of work is one cell's part in one wave: about 100 ns.
  Result Run(reference::Rules rules, std::int64_t work) const;

  const Transcript& rounds;
  // The rounds from `first` up to, but not including, `end` must score as the transcript says. One
  // past the transcript's last stands for the end of the game.
  std::size_t first;
  std::size_t end;
  std::size_t first_ranked;  // From this round on, each must be the best move too.
  const Board& board;        // This is the board before round `first`.
  // This move probably outranks round `first_ranked`, which saves trying all the others.
  std::optional<Move> rival{};
};

// Returns whether `rules` play exactly `game` on `board`. It stops at the first round that differs.
bool Predicts(const reference::Rules& rules, const Board& board, const Transcript& game);

// Evidence is what the rest of a transcript says of a misreading.
enum class Evidence {
  kWholeTranscript,  // The misreading predicts every round.
  kWrongRound,       // The whole transcript would take too long to confirm.
  kContradicted,     // The misreading does not predict some later round.
};

// These are the misreadings that predict a transcript's first wrong round.
struct MisreadingMatches {
  // Returns whether the transcript is right by the other side of the open reading, which then comes
  // first in `found`.
  bool IsOtherSide() const {
    return !found.empty() && found.front()->open && evidence == Evidence::kWholeTranscript;
  }

  bool sought = false;  // This is false for a fault that no reading of the rules could cause.
  misreadings::MisreadingList found;  // Only those with the strongest evidence are kept.
  Evidence evidence = Evidence::kContradicted;
  bool may_be_chance = false;  // If true, the game is so short that other bugs would fit as well.
  misreadings::MisreadingList untried;  // Even the wrong round would take too long with these.
};

// Returns at once what MatchMisreadings() would say in IsOtherSide().
bool TakesOtherSide(const Board& board, const text::PartialTranscript& transcript,
                    const Verdict& verdict, CheckOptions options);

// Tries the whole catalogue, which takes seconds at most on a board of the contest's size. The
// bound is on work and not on time, so the result is the same on every machine. `on_progress` is
// told the share that is done.
MisreadingMatches MatchMisreadings(const Board& board, const text::PartialTranscript& transcript,
                                   const Verdict& verdict, const CheckOptions& options,
                                   const std::function<void(double)>& on_progress = {});

}  // namespace saintly::check
