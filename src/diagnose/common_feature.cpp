#include <algorithm>
#include <unordered_set>

#include "generate/random.hpp"
#include "saintly/text.hpp"
#include "diagnose/common_feature.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

// Fewer boards than these could agree by chance.
constexpr int kFewestFailures = 5;
constexpr int kFewestIndependentFailures = 8;
constexpr int kFewestPasses = 20;

// The number from `least` to `most` that a programmer is likeliest to have written.
std::int64_t Roundest(std::int64_t least, std::int64_t most) {
  for (const std::int64_t limit : {65535, 32767, 255, 127}) {
    if (least <= limit && limit <= most) return limit;
  }
  std::int64_t unit = 1'000'000;
  while (most / unit * unit < least) unit /= 10;
  return most / unit * unit;
}

// An amount must part the failures from the independent passes, with boards close on both sides.
std::optional<std::int64_t> Threshold(const std::vector<Witness>& witnesses, std::size_t feature) {
  std::int64_t least_failing = INT64_MAX;
  for (const Witness& witness : witnesses) {
    if (witness.failed) least_failing = std::min(least_failing, witness.peaks[feature].amount);
  }
  std::int64_t below = 0;
  for (const Witness& witness : witnesses) {
    const std::int64_t amount = witness.peaks[feature].amount;
    if (!witness.failed && witness.independent && amount >= least_failing) return std::nullopt;
    if (amount < least_failing) below = std::max(below, amount);
  }
  if (below < 2 || least_failing - below > 1 + least_failing / 10) return std::nullopt;
  return Roundest(below, least_failing - 1);
}

std::optional<Claim> ClaimAbout(const std::vector<Witness>& witnesses, bool small,
                                std::size_t index) {
  const Feature& feature = Features()[index];
  const std::optional<std::int64_t> above = feature.is_amount ? Threshold(witnesses, index) : 0;
  if (!above || (!small && feature.needs_record && *above < kRecordedScore)) return std::nullopt;
  Claim claim{index, *above};
  int independent_failures = 0;
  int independent_with_it = 0;
  for (const Witness& witness : witnesses) {
    const bool has_it = witness.peaks[index].amount > claim.above;
    if (witness.failed && !has_it) return std::nullopt;
    ++(witness.failed ? claim.failures : claim.passes);
    claim.passes_with_it += !witness.failed && has_it ? 1 : 0;
    independent_failures += witness.independent && witness.failed ? 1 : 0;
    independent_with_it += witness.independent && has_it ? 1 : 0;
  }
  const bool telling = independent_failures >= kFewestIndependentFailures &&
                       5 * independent_failures >= independent_with_it &&
                       3 * claim.passes_with_it <= claim.passes;
  const bool sharp = 3 * claim.passes_with_it <= claim.failures;
  const bool enough = claim.failures >= kFewestFailures && claim.passes >= kFewestPasses;
  return enough && (feature.is_amount ? sharp : small && telling) ? std::optional(claim)
                                                                  : std::nullopt;
}

}  // namespace

std::optional<Claim> BestClaim(const std::vector<Witness>& witnesses, bool small) {
  std::optional<Claim> best;
  for (std::size_t feature = 0; feature < Features().size(); ++feature) {
    const std::optional<Claim> claim = ClaimAbout(witnesses, small, feature);
    if (claim && (!best || claim->passes_with_it < best->passes_with_it)) best = claim;
  }
  return best;
}

namespace {

constexpr std::size_t kChallenges = 150;

class FeatureHunt {
 public:
  FeatureHunt(const JudgedRun& failure, Tester& tester, Lab& lab, Deadline deadline)
      : failure_(failure), tester_(tester), lab_(lab), deadline_(deadline) {}

  std::optional<CommonFeature> Run() {
    if (!TryOtherBoards()) return std::nullopt;
    std::optional<Claim> tested;
    while (Gather()) {
      const std::optional<Claim> claim = BestClaim(witnesses_, small_);
      if (!claim) break;
      if (!small_ || (tested && tested->feature == claim->feature)) return Worded(*claim);
      if (!Challenge(*claim)) break;
      tested = claim;
    }
    return std::nullopt;
  }

 private:
  std::optional<Seconds> TimeLimit() const {
    return small_ ? std::optional(tester_.Patience()) : std::nullopt;
  }

  // Boards of other kinds tell apart what goes together on copies of one. A large failure is rare,
  // so it needs one of every kind, and changed copies of its own.
  bool TryOtherBoards() {
    const Conditions& conditions = lab_.conditions;
    int hangs = 0;
    const auto enough = [&](const JudgedRun& judged) {
      return judged.judgement == Judgement::kTimeLimit && ++hangs > (small_ ? 12 : 0);
    };
    const auto try_all = [&](const Series& series, double share, bool near_copies) {
      return tester_
                 .Try({.series = series,
                       .stop_at = enough,
                       .deadline = Share(share, deadline_),
                       .near_copies = near_copies,
                       .time_limit = TimeLimit()})
                 .tried == series.count;
    };
    if (small_) {
      try_all(SmallBoards(300, conditions.bounds, conditions.seed + 1), 0.5, false);
      return true;
    }
    std::vector<Board> copies;
    generate::Random random(conditions.seed);
    for (const LoggedRun& run : tester_.Log().large) {
      for (int i = 0; i < 3 && IsMistake(run.judgement) && copies.size() < 12; ++i) {
        copies.push_back(Mutate(run.board, random, conditions.bounds));
      }
    }
    return try_all(FullSizeBoards(1, conditions.bounds, conditions.seed + 1), 0.7, false) &&
           try_all(SeriesOf(copies), 0.7, true);
  }

  // Measures the boards that are new in the log. False if the time runs out.
  bool Gather() {
    const std::size_t known = witnesses_.size();
    const auto gather = [&](const std::vector<LoggedRun>& runs) {
      for (const LoggedRun& run : runs) {
        if (run.judgement == Judgement::kOtherReading) continue;
        const bool failed = IsMistake(run.judgement);
        if (!seen_.insert(std::hash<std::string>()(ToText(run.board)) + (failed ? 1 : 0)).second)
          continue;
        witnesses_.push_back({run.board, failed, !run.near_copy, run.right_rounds + 1});
      }
    };
    gather(tester_.Log().small);
    if (!small_) gather(tester_.Log().large);
    return !lab_.workers.FindFirst(witnesses_.size() - known, [&](const Workers::Task& task) {
      Witness& witness = witnesses_[known + task.index];
      witness.peaks = PeaksOf(witness.board, lab_.conditions.reading, witness.rounds);
      return Clock::now() >= deadline_;
    });
  }

  // Tries boards that are much like the failures. Those that lack the feature must all pass. False
  // if there is no time for a third of them.
  bool Challenge(const Claim& claim) {
    std::vector<const Board*> failing;
    for (const Witness& witness : witnesses_) {
      if (witness.failed) failing.push_back(&witness.board);
    }
    generate::Random random = RandomFor(lab_.conditions.seed, witnesses_.size());
    std::vector<Board> boards;
    for (std::size_t tries = 0; tries < 20 * kChallenges && boards.size() < kChallenges; ++tries) {
      Board board = Mutate(*random.Pick(failing), random, lab_.conditions.bounds);
      if (!IsSmall(board)) continue;
      const Peak peak = PeaksOf(board, lab_.conditions.reading, SIZE_MAX)[claim.feature];
      // Some that have it too: an amount must be seen to matter by itself.
      if (peak.amount <= claim.above || tries < kChallenges / 10)
        boards.push_back(std::move(board));
    }
    const auto refutes = [&](const JudgedRun& judged) {
      return IsMistake(judged.judgement) && PeakIn(judged, claim).amount <= claim.above;
    };
    const Tester::Reached reached = tester_.Try({.series = SeriesOf(boards),
                                                 .stop_at = refutes,
                                                 .deadline = Share(0.85, deadline_),
                                                 .near_copies = true,
                                                 .time_limit = TimeLimit()});
    return reached.found || reached.tried >= std::min(boards.size(), kChallenges / 3);
  }

  Peak PeakIn(const JudgedRun& judged, const Claim& claim) const {
    return PeaksOf(judged.board, lab_.conditions.reading, judged.RightRounds() + 1,
                   claim.above + 1)[claim.feature];
  }

  CommonFeature Worded(const Claim& claim) const {
    const int round = PeakIn(failure_, claim).round;
    const Sentence what(Features()[claim.feature].sentence, round, WithCommas(claim.above));
    const Sentence count(
        "That is true of all {0} boards that failed, and of {1} of the {2} that passed.",
        claim.failures, claim.passes_with_it, claim.passes);
    return {{FindingKind::kCommonFeature, Both(what, count)}, round};
  }

  const JudgedRun& failure_;
  Tester& tester_;
  Lab& lab_;
  Deadline deadline_;
  bool small_ = IsSmall(failure_.board);
  std::vector<Witness> witnesses_;
  std::unordered_set<std::size_t> seen_;
};

}  // namespace

std::optional<CommonFeature> FindCommonFeature(const JudgedRun& failure, Tester& tester, Lab& lab,
                                               Deadline deadline) {
  lab.workers.Announce(Say("comparing the failures with the passes"));
  return FeatureHunt(failure, tester, lab, deadline).Run();
}

}  // namespace saintly::stress
