#include "diagnose/causes.hpp"

#include <algorithm>
#include <unordered_set>

#include "diagnose/features.hpp"
#include "generate/random.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

// Fewer boards than these could agree by chance.
constexpr int kFewestFailures = 5;
constexpr int kFewestIndependentFailures = 8;
constexpr int kFewestPasses = 20;

constexpr std::size_t kChallenges = 150;

// This board was tried. Of a failure, only the rounds up to the first wrong one are measured.
struct MeasuredBoard {
  Board board;
  bool failed = false;
  bool independent = false;
  std::size_t rounds = 0;
  std::vector<Peak> peaks{};
};
using MeasuredBoards = std::vector<MeasuredBoard>;

// Every failing board has more than `above` of this feature.
struct SharedFeature {
  std::size_t feature = 0;
  std::int64_t above = 0;
  int failures = 0;
  int passes = 0;
  int passes_with_it = 0;
};

// Returns the number from `least` to `most` that a programmer is likeliest to have written.
std::int64_t Roundest(std::int64_t least, std::int64_t most) {
  for (const std::int64_t limit : {65535, 32767, 255, 127}) {
    if (least <= limit && limit <= most) return limit;
  }
  std::int64_t unit = 1'000'000;
  while (most / unit * unit < least) unit /= 10;
  return most / unit * unit;
}

// An amount must part the failures from the independent passes, with boards close on both sides.
std::optional<std::int64_t> Threshold(const MeasuredBoards& boards, std::size_t feature) {
  std::int64_t least_failing = INT64_MAX;
  for (const MeasuredBoard& one : boards) {
    if (one.failed) least_failing = std::min(least_failing, one.peaks[feature].amount);
  }
  std::int64_t below = 0;
  for (const MeasuredBoard& one : boards) {
    const std::int64_t amount = one.peaks[feature].amount;
    if (!one.failed && one.independent && amount >= least_failing) return std::nullopt;
    if (amount < least_failing) below = std::max(below, amount);
  }
  if (below < 2 || least_failing - below > 1 + least_failing / 10) return std::nullopt;
  return Roundest(below, least_failing - 1);
}

// `small` is whether the failure to explain is on a small board.
std::optional<SharedFeature> IfShared(const MeasuredBoards& boards, bool small, std::size_t index) {
  const Feature& feature = Features()[index];
  const std::optional<std::int64_t> above = feature.is_amount ? Threshold(boards, index) : 0;
  if (!above || (!small && feature.needs_record && *above < kRecordedScore)) return std::nullopt;
  SharedFeature shared{index, *above};
  int independent_failures = 0;
  int independent_with_it = 0;
  for (const MeasuredBoard& one : boards) {
    const bool has_it = one.peaks[index].amount > shared.above;
    if (one.failed && !has_it) return std::nullopt;
    ++(one.failed ? shared.failures : shared.passes);
    shared.passes_with_it += !one.failed && has_it ? 1 : 0;
    independent_failures += one.independent && one.failed ? 1 : 0;
    independent_with_it += one.independent && has_it ? 1 : 0;
  }
  const bool telling = independent_failures >= kFewestIndependentFailures &&
                       5 * independent_failures >= independent_with_it &&
                       3 * shared.passes_with_it <= shared.passes;
  const bool sharp = 3 * shared.passes_with_it <= shared.failures;
  const bool enough = shared.failures >= kFewestFailures && shared.passes >= kFewestPasses;
  return enough && (feature.is_amount ? sharp : small && telling) ? std::optional(shared)
                                                                  : std::nullopt;
}

// Returns the feature that every failing board has, and the fewest passing boards have.
std::optional<SharedFeature> BestShared(const MeasuredBoards& boards, bool small) {
  std::optional<SharedFeature> best;
  for (std::size_t feature = 0; feature < Features().size(); ++feature) {
    const std::optional<SharedFeature> shared = IfShared(boards, small, feature);
    if (shared && (!best || shared->passes_with_it < best->passes_with_it)) best = shared;
  }
  return best;
}

// Returns the first round of a run in which its board has the feature, if it does.
Peak PeakIn(const JudgedRun& judged, const SharedFeature& shared, Reading reading) {
  return PeaksOf(judged.board, reading, judged.RightRounds() + 1, shared.above + 1)[shared.feature];
}

class FeatureSearch {
 public:
  FeatureSearch(bool small, const Program& program, Judge& judge, Deadline deadline)
      : small_(small), program_(program), judge_(judge), deadline_(deadline) {}

  std::optional<SharedFeature> Run() {
    if (!TryOtherBoards()) return std::nullopt;
    std::optional<SharedFeature> tested;
    while (MeasureNewBoards()) {
      const std::optional<SharedFeature> shared = BestShared(boards_, small_);
      if (!shared) break;
      if (!small_ || (tested && tested->feature == shared->feature)) return shared;
      if (!Challenge(*shared)) break;
      tested = shared;
    }
    return std::nullopt;
  }

 private:
  Reached Try(const Series& boards, const std::function<bool(const JudgedRun&)>& stop_at,
              double time_share, bool near_copies) {
    return judge_.Try(
        program_, {.boards = boards,
                   .stop_at = stop_at,
                   .deadline = Share(time_share, deadline_),
                   .near_copies = near_copies,
                   .time_limit = small_ ? judge_.PatienceWith(program_) : conditions_.time_limit});
  }

  // Boards of other kinds tell apart what goes together on copies of one. A large failure is rare,
  // so it needs one board of every kind, and changed copies of its own.
  bool TryOtherBoards() {
    int hangs = 0;
    int failures_in_a_row = 0;  // A program that fails everywhere has no passes to compare with.
    const auto enough = [&](const JudgedRun& judged) {
      failures_in_a_row = IsMistake(judged.verdict) ? failures_in_a_row + 1 : 0;
      if (small_ && failures_in_a_row == 2 * kFewestPasses) return true;
      return judged.verdict == Verdict::kTimeLimit && ++hangs > (small_ ? 12 : 0);
    };
    if (small_) {
      Try(SmallBoards(300, conditions_.bounds, conditions_.seed + 1), enough, 0.5, false);
      return true;
    }
    std::vector<Board> copies;
    generate::Random random(conditions_.seed);
    for (const LoggedRun& run : log_.large) {
      for (int i = 0; i < 3 && IsMistake(run.verdict) && copies.size() < 12; ++i) {
        copies.push_back(Mutate(run.board, random, conditions_.bounds));
      }
    }
    const Series kinds = FullSizeBoards(1, conditions_.bounds, conditions_.seed + 1);
    return Try(kinds, enough, 0.7, false).tried == kinds.count &&
           Try(SeriesOf(copies), enough, 0.7, true).tried == copies.size();
  }

  // Returns false if the time runs out.
  bool MeasureNewBoards() {
    const std::size_t known = boards_.size();
    const auto gather = [&](const std::vector<LoggedRun>& runs) {
      for (const LoggedRun& run : runs) {
        const bool failed = IsMistake(run.verdict);
        const std::size_t hash = std::hash<std::string>()(ToText(run.board)) + (failed ? 1 : 0);
        if (run.verdict == Verdict::kOtherReading || !seen_.insert(hash).second) continue;
        boards_.push_back({run.board, failed, !run.is_near_copy, run.right_rounds + 1});
      }
    };
    gather(log_.small);
    if (!small_) gather(log_.large);
    return !judge_.workers.FindFirst(boards_.size() - known, [&](const Workers::Task& task) {
      MeasuredBoard& one = boards_[known + task.index];
      one.peaks = PeaksOf(one.board, conditions_.reading, one.rounds);
      return Clock::now() >= deadline_;
    });
  }

  // Tries boards that are much like the failures. Those that lack the feature must all pass.
  // Returns false if there is no time for a third of them.
  bool Challenge(const SharedFeature& shared) {
    std::vector<const Board*> failing;
    for (const MeasuredBoard& one : boards_) {
      if (one.failed) failing.push_back(&one.board);
    }
    generate::Random random = RandomFor(conditions_.seed, boards_.size());
    std::vector<Board> copies;
    for (std::size_t tries = 0; tries < 20 * kChallenges && copies.size() < kChallenges; ++tries) {
      Board board = Mutate(*random.Pick(failing), random, conditions_.bounds);
      if (!IsSmall(board)) continue;
      const Peak peak = PeaksOf(board, conditions_.reading, SIZE_MAX)[shared.feature];
      // A few copies have the feature too, as an amount must be seen to matter by itself.
      if (peak.amount <= shared.above || tries < kChallenges / 10)
        copies.push_back(std::move(board));
    }
    const auto refutes = [&](const JudgedRun& judged) {
      return IsMistake(judged.verdict) &&
             PeakIn(judged, shared, conditions_.reading).amount <= shared.above;
    };
    const Reached reached = Try(SeriesOf(copies), refutes, 0.85, true);
    return reached.found || reached.tried >= std::min(copies.size(), kChallenges / 3);
  }

  bool small_;
  const Program& program_;
  Judge& judge_;
  Deadline deadline_;
  const Conditions& conditions_ = judge_.conditions;
  const RunLog& log_ = judge_.LogOf(program_);
  MeasuredBoards boards_;
  std::unordered_set<std::size_t> seen_;
};

}  // namespace

Findings FindCommonFeature(Failure& failure, const Program& program, Judge& judge,
                           Deadline deadline) {
  judge.workers.Announce(Say("comparing the failures with the passes"));
  const auto shared = FeatureSearch(IsSmall(failure.shown.board), program, judge, deadline).Run();
  if (!shared) return {};
  const int round = PeakIn(failure.shown, *shared, judge.conditions.reading).round;
  failure.round_to_explain = round;
  const Sentence what(Features()[shared->feature].sentence, round, WithCommas(shared->above));
  const Sentence count(
      "That is true of all {0} boards that failed, and of {1} of the {2} that passed.",
      shared->failures, shared->passes_with_it, shared->passes);
  return {{FindingKind::kCommonFeature, Both(what, count)}};
}

}  // namespace saintly::diagnose
