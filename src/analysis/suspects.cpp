#include "analysis/suspects.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/explanation.hpp"
#include "analysis/trial.hpp"

namespace saintly::analysis {
namespace {

using misreadings::Misreading;
using Evidence = Suspect::Evidence;
using Result = Trial::Result;

constexpr std::int64_t kWorkForRound = 400'000'000;    // For each misreading.
constexpr std::int64_t kWorkForLookBack = 40'000'000;  // For each, on top of that.
constexpr std::int64_t kWorkToConfirm = 400'000'000;   // For all suspects together.
constexpr std::size_t kCoinsToLookBack = 1'000'000;    // Rounds times coins.
constexpr std::size_t kNever = -1;

class Inquiry {
 public:
  Inquiry(const Board& board, const text::PartialTranscript& transcript, const Verdict& verdict,
          const CheckOptions& options)
      : board_(board),
        transcript_(transcript),
        verdict_(verdict),
        options_(options),
        wrong_(verdict.accepted.size()),
        earlier_(wrong_ - std::min(wrong_, 1 + kCoinsToLookBack / (1 + board.CoinCount()))),
        earlier_board_(
            GameAfter(board, std::span(verdict.accepted).first(earlier_), options.reading)
                .CurrentBoard()) {}

  // A misreading may leave another board some rounds before that shows in a transcript. So if it
  // does not predict the wrong round from the true board, it is tried from a little earlier.
  Result TryWrongRound(const Misreading& misreading) const {
    const reference::Rules rules = RulesWith(misreading);
    const Result result = UpToWrongRound(wrong_, verdict_.board).Run(rules, kWorkForRound);
    if (result != Result::kDiffers || earlier_ == wrong_) return result;
    const Result looking_back =
        UpToWrongRound(earlier_, earlier_board_).Run(rules, kWorkForLookBack);
    return looking_back == Result::kPredicts ? looking_back : result;
  }

  Evidence Confirm(const Misreading& misreading, std::int64_t work) const {
    const Transcript& rounds = transcript_.rounds;
    if (misreading.name == misreadings::kOpenReading) {
      const CheckOptions other_side = {Reading::kSpecialPicksActivate, options_.any};
      return Check(board_, rounds, other_side).IsCorrect() ? Evidence::kWholeTranscript
                                                           : Evidence::kContradicted;
    }
    // The scores alone are far cheaper to follow, and rule out most look-alikes.
    const reference::Rules rules = RulesWith(misreading);
    Result result = Trial{rounds, 0, rounds.size(), kNever, board_}.Run(rules, work);
    if (result == Result::kPredicts && !options_.any) {
      result = Trial{rounds, 0, rounds.size() + 1, 0, board_}.Run(rules, work);
    }
    if (result == Result::kOutOfWork) return Evidence::kWrongRound;
    return result == Result::kPredicts ? Evidence::kWholeTranscript : Evidence::kContradicted;
  }

 private:
  reference::Rules RulesWith(const Misreading& misreading) const {
    return misreadings::RulesWith({&misreading}, options_.reading);
  }

  Trial UpToWrongRound(std::size_t first, const Board& board) const {
    Trial trial{transcript_.rounds, first, wrong_ + 1, options_.any ? kNever : wrong_, board};
    if (verdict_.expected) trial.rival = verdict_.expected->move;
    return trial;
  }

  const Board& board_;
  const text::PartialTranscript& transcript_;
  const Verdict& verdict_;
  const CheckOptions& options_;
  std::size_t wrong_;    // The first wrong round, from 0.
  std::size_t earlier_;  // The round to look back to.
  Board earlier_board_;
};

// A program that stops short of its own count has not misread anything.
bool MayBeMisread(const text::PartialTranscript& transcript, const Verdict& verdict) {
  if (verdict.kind != Verdict::Kind::kStopsEarly) return verdict.found.has_value();
  return transcript.count == std::ssize(transcript.rounds);
}

void KeepBest(std::vector<Suspect>& found) {
  Evidence best = Evidence::kContradicted;
  for (const Suspect& suspect : found) best = std::min(best, suspect.evidence);
  std::erase_if(found, [&](const Suspect& suspect) { return suspect.evidence != best; });
}

}  // namespace

Suspects FindSuspects(const Board& board, const text::PartialTranscript& transcript,
                      const Verdict& verdict, const CheckOptions& options,
                      const std::function<void(double)>& on_progress) {
  Suspects suspects;
  suspects.sought = MayBeMisread(transcript, verdict);
  if (!suspects.sought) return suspects;

  const Inquiry inquiry(board, transcript, verdict, options);
  const std::span<const Misreading> catalogue = misreadings::Catalogue();
  for (std::size_t index = 0; index < catalogue.size(); ++index) {
    if (on_progress) on_progress(static_cast<double>(index) / catalogue.size());
    const Result result = inquiry.TryWrongRound(catalogue[index]);
    if (result == Result::kPredicts) suspects.found.push_back({&catalogue[index], {}});
    if (result == Result::kOutOfWork) suspects.untried.push_back(&catalogue[index]);
  }
  for (Suspect& suspect : suspects.found) {
    suspect.evidence =
        inquiry.Confirm(*suspect.misreading, kWorkToConfirm / std::ssize(suspects.found));
  }
  KeepBest(suspects.found);
  return suspects;
}

}  // namespace saintly::analysis
