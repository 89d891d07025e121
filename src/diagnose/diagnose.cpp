#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "diagnose/common_feature.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/checked_runs.hpp"
#include "diagnose/misread_rules.hpp"
#include "diagnose/streams.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

struct Timing {
  int rows = 0;
  double seconds = 0;
};

Board TopRows(Board board, int rows) {
  for (Stack& stack : board.stacks) stack.erase(stack.begin(), stack.end() - rows);
  return board;
}

// A game's rounds grow as its rows do, so a higher power means that a round costs more too.
Sentence HintFor(double power) {
  if (power < 1.5) {
    return Sentence(
        "The game itself grows as much, so the method may be right. Make each try "
        "cheaper: allocate nothing in it, or use a faster language.");
  }
  return Sentence(
      "So a try seems to cost the whole board. See hints 1 and 2 of the editorial: play in "
      "place, search only from the active coins, and undo what changed.");
}

// From the last two timings, less the time that the program takes to start.
Sentence GrowthOf(const std::vector<Timing>& timings, int all_rows) {
  const auto [rows, seconds] = timings.back();
  const auto [fewer_rows, fewer_seconds] = timings[timings.size() - 2];
  const double start = timings.front().seconds;
  Sentence measured("It takes {0} s on the top {1} rows of this board, and {2} s on the top {3}.",
                    Figure(fewer_seconds), fewer_rows, Figure(seconds), rows);
  if (fewer_seconds - start < 0.005 || seconds <= fewer_seconds) return measured;
  const double power =
      std::log((seconds - start) / (fewer_seconds - start)) / std::log(1.0 * rows / fewer_rows);
  const Sentence grows(
      "Its time grows as the rows to the power {0}, and all {1} rows would take about {2} s.",
      Format("{:.1f}", power), all_rows,
      Figure(start + (seconds - start) * std::pow(1.0 * all_rows / rows, power)));
  return Both(Both(measured, grows), HintFor(power));
}

}  // namespace

Growth MeasureGrowth(const Board& board, Tester& tester, Lab& lab) {
  lab.workers.Announce(Say("measuring how its time grows"));
  const Seconds limit = lab.conditions.time_limit;
  std::vector<Board> parts;
  for (int rows = board.Height(0) / 2; rows > 0; rows /= 2)
    parts.insert(parts.begin(), TopRows(board, rows));
  std::vector<Timing> timings;
  bool timed_out = false;
  // The next would take at least twice as long, and tell no more.
  const auto enough = [&](const JudgedRun& judged) {
    timed_out = judged.judgement == Judgement::kTimeLimit;
    if (!timed_out) timings.push_back({judged.board.Height(0), judged.run.usage.cpu.count()});
    return timed_out || judged.run.usage.cpu > limit / 5;
  };
  const std::size_t tried = tester
                                .Try({.series = SeriesOf(parts),
                                      .stop_at = enough,
                                      .deadline = Deadline::max(),
                                      .near_copies = true})
                                .tried;

  Growth growth{.last_time = Seconds(timings.empty() ? 0 : timings.back().seconds)};
  growth.hangs = (timed_out || tried == parts.size()) && growth.last_time < limit / 20;
  if (!growth.hangs && timings.size() > 1) {
    growth.finding = Finding{FindingKind::kGrowth, GrowthOf(timings, board.Height(0))};
  }
  return growth;
}

Finding HowFarRight(const RunLog& log) {
  const int right = log.CountOf(Judgement::kAccepted);
  generate::Size largest{0, 0};
  for (const std::vector<LoggedRun>* runs : {&log.small, &log.large}) {
    for (const LoggedRun& run : *runs) {
      if (run.judgement == Judgement::kAccepted &&
          run.board.CoinCount() > largest.rows * largest.stacks) {
        largest = SizeOf(run.board);
      }
    }
  }
  const int finished = log.BoardCount() - log.CountOf(Judgement::kTimeLimit);
  return {FindingKind::kTooSlow,
          right == 0 ? Sentence("It is too slow.")
                     : Sentence("It is too slow. It is right on {0} of the {1} boards that it "
                                "finished, the largest of them {2}x{3}.",
                                right, finished, largest.rows, largest.stacks)};
}

namespace {

constexpr Seconds kLeastForDiagnosis{3};
constexpr int kReruns = 6;

Finding OpenReadingFinding(Reading referee) {
  const Sentence rule(
      "The statement leaves one rule open: whether the cells that X or Y were picked from activate "
      "their neighbours.");
  const Sentence sides =
      referee == Reading::kStandard
          ? Sentence(
                "They do in this program, but not for us, as the statement's notes (which some "
                "copies lack) say "
                "that picking is no removal. Run again with --reading {0} to allow that.",
                misreadings::kOpenReading)
          : Sentence(
                "They do not in this program, which follows the statement's notes, but they do "
                "under "
                "--reading {0}. Run again without --reading to allow that.",
                misreadings::kOpenReading);
  return {FindingKind::kOpenReading, Both(rule, sides)};
}

class Investigation {
 public:
  Investigation(const JudgedRun& found, const Solution& solution, Tester& tester, Lab& lab,
                Deadline end)
      : failure_{found, SizeOf(found.board)},
        solution_(solution),
        tester_(tester),
        lab_(lab),
        end_(end) {}

  Failure Run() {
    const bool too_slow = IsTooSlow();
    if (!too_slow) Minimise();
    end_ = std::max<Deadline>(end_, Clock::now() + kLeastForDiagnosis);
    if (!lab_.conditions.bounds.Allow(Shown().board)) return std::move(failure_);
    failure_.findings = FindUnsyncedStreams(solution_, Shown(), lab_);
    Note(FindOpenedFiles(solution_, Shown(), tester_.Log(), lab_));
    if (!failure_.findings.empty()) return std::move(failure_);

    if (too_slow) Note({HowFarRight(tester_.Log())});
    if (growth_) Note({*growth_});
    if (Shown().judgement != Judgement::kTimeLimit) failure_.flaky = IsFlaky();
    if (!failure_.flaky) NameMisreadings();
    const bool explained = Shown().played && !failure_.diagnosis.misreadings.empty();
    if (!failure_.flaky && !explained && !too_slow) CompareWithPasses();
    Note(FindLine(solution_, Shown(), tester_.Log(), explained || too_slow, lab_));
    if (failure_.flaky && !HasFault(failure_.findings)) {
      Note({{FindingKind::kFlaky,
             Sentence("The program does not do the same each time on this board. Look for memory "
                      "that is unset or out of bounds, or a use of the clock or of chance.")}});
    }
    return std::move(failure_);
  }

 private:
  const JudgedRun& Shown() const { return failure_.shown; }
  void Note(const Findings& findings) { Add(failure_.findings, findings); }

  // Such a board is not shrunk: a smaller one would fail only just, and only sometimes.
  bool IsTooSlow() {
    if (Shown().judgement != Judgement::kTimeLimit || IsSmall(Shown().board)) return false;
    const Growth growth = MeasureGrowth(Shown().board, tester_, lab_);
    growth_ = growth.finding;
    patience_on_large_ = Seconds(1) + 8 * growth.last_time;
    return !growth.hangs;
  }

  // No run gets long, as some boards may hang. A hang is confirmed with the whole limit.
  void Minimise() {
    const JudgedRun found = Shown();
    const bool hangs = found.judgement == Judgement::kTimeLimit;
    const Deadline deadline = Share(IsSmall(found.board) ? 0.35 : 0.6, end_);
    const auto alike = [&](const JudgedRun& judged) { return FailAlike(judged, found); };
    const auto try_in_order = [&](const std::vector<Board>& boards) {
      const Board& current = boards.empty() ? found.board : boards[0];
      lab_.workers.Announce(
          Say("found a failure; shrinking it to {0} x {1}", current.Height(0), current.Width()));
      const Seconds patience = IsSmall(current) ? tester_.Patience() : patience_on_large_;
      const Seconds limit = hangs ? patience : std::max(patience, 3 * found.run.usage.cpu);
      Tester::Reached reached =
          tester_.Try({.series = SeriesOf(boards),
                       .stop_at = alike,
                       .deadline = deadline,
                       .near_copies = true,
                       .time_limit = std::min(limit, lab_.conditions.time_limit)});
      const Attempt attempt{reached.tried, reached.found.has_value()};
      if (attempt.fails && !hangs) failure_.shown = std::move(*reached.found);
      return attempt;
    };
    const Shrunk shrunk = Shrink(found.board, lab_.conditions.bounds.specials, try_in_order);
    if (shrunk.board != Shown().board) {
      lab_.workers.Announce(Say("confirming the time limit"));
      const auto confirmed = tester_
                                 .Try({.series = SeriesOf({shrunk.board}),
                                       .stop_at = alike,
                                       .deadline = end_,
                                       .required = 1,
                                       .near_copies = true})
                                 .found;
      if (!confirmed) return;
      failure_.shown = *confirmed;
    }
    failure_.shrinking = shrunk.extent;
  }

  bool IsFlaky() {
    const auto differs = [&](const JudgedRun& again) {
      return !FailAlike(again, Shown()) || again.played != Shown().played;
    };
    return tester_
        .Try({.series = SeriesOf(std::vector(kReruns, Shown().board)),
              .stop_at = differs,
              .deadline = Share(0.2, end_),
              .near_copies = true})
        .found.has_value();
  }

  void NameMisreadings() {
    const RunLog& log = tester_.Log();
    const Reading reading = lab_.conditions.reading;
    Diagnosis& diagnosis = failure_.diagnosis;
    const auto* const open = misreadings::Find(misreadings::kOpenReading, reading);
    if (log.other_reading && log.all_fit_other_reading) {
      diagnosis = {.misreadings = {open},
                   .boards = log.BoardCount(),
                   .status = Diagnosis::Status::kFinished};
    } else if (Shown().played && IsSmall(Shown().board)) {
      diagnosis = Diagnose(Shown(), tester_, lab_, Share(0.7, end_));
    }
    for (const misreadings::Misreading* held : diagnosis.misreadings) {
      if (held->open) continue;
      Note({{FindingKind::kMisreading,
             Both(Sentence("It holds the misreading {0}.", held->name), Sentence(held->belief))}});
    }
    if (std::ranges::count(diagnosis.misreadings, open) > 0) Note({OpenReadingFinding(reading)});
    if (Shown().played && diagnosis.status != Diagnosis::Status::kFinished) {
      Note(PossibleMisreadings(Shown(), log, reading));
    }
  }

  void CompareWithPasses() {
    if (const auto common = FindCommonFeature(Shown(), tester_, lab_, end_)) {
      Note({common->finding});
      failure_.suspect_round = common->round;
    }
  }

  Failure failure_;
  const Solution& solution_;
  Tester& tester_;
  Lab& lab_;
  Deadline end_;
  std::optional<Finding> growth_;
  Seconds patience_on_large_{1};
};

}  // namespace

Failure Investigate(const JudgedRun& found, const Solution& solution, Tester& tester, Lab& lab,
                    Deadline end) {
  Failure failure = Investigation(found, solution, tester, lab, end).Run();
  for (const auto* runs : {&tester.Log().small, &tester.Log().large}) {
    for (const LoggedRun& run : *runs) {
      if (run.judgement == Judgement::kWrongAnswer || run.judgement == Judgement::kRuntimeError)
        failure.failed_boards.push_back(run.board);
    }
  }
  return failure;
}

}  // namespace saintly::stress
