#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnose/causes.hpp"
#include "diagnose/checked_runs.hpp"
#include "diagnose/shrink.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

constexpr Seconds kLeastTimeForCauses{3};

struct Timing {
  int rows = 0;
  double seconds = 0;
};

// This is how a program's time grows on the top rows of a large board that is too much for it.
struct Growth {
  std::vector<Timing> timings;
  bool hangs = false;  // If true, the time jumps to the limit from next to nothing.

  Seconds LastTime() const { return Seconds(timings.empty() ? 0 : timings.back().seconds); }
};

Growth MeasureGrowth(const Board& board, const Program& program, Judge& judge) {
  judge.workers.Announce(Say("measuring how its time grows"));
  const Seconds limit = judge.conditions.time_limit;
  std::vector<Board> parts;
  for (int rows = board.Height(0) / 2; rows > 0; rows /= 2) {
    Board& top = *parts.insert(parts.begin(), board);
    for (Stack& stack : top.stacks) stack.erase(stack.begin(), stack.end() - rows);
  }
  Growth growth;
  bool timed_out = false;
  // After a fifth of the limit, the next part would take at least twice as long and tell no more.
  const auto enough = [&](const JudgedRun& judged) {
    const Seconds time = judged.run.usage.cpu;
    timed_out = judged.verdict == Verdict::kTimeLimit;
    if (!timed_out) growth.timings.push_back({judged.board.Height(0), time.count()});
    return timed_out || time > limit / 5;
  };
  const Reached reached =
      judge.Try(program, {.boards = SeriesOf(parts), .stop_at = enough, .near_copies = true});
  growth.hangs = (timed_out || reached.tried == parts.size()) && growth.LastTime() < limit / 20;
  return growth;
}

std::string SecondsFigure(double seconds) {
  return Format("{:.{}f}", seconds, seconds < 10 ? 2 : 0);
}

// A game's rounds grow as its rows do, so a higher power means that a round costs more too.
Sentence AdviceOnGrowth(double power, const Solution& solution) {
  if (power >= 1.5) {
    return Sentence(
        "So a try seems to cost the whole board. Play each try in place, search only from the "
        "active coins, and then undo what changed.");
  }
  const auto cheaper = Sentence(
      "The game itself grows as much, so the method may be right. Make each try cheaper: allocate "
      "nothing in it, and copy only what it changes.");
  const bool is_python = solution.source && solution.source->Language() == SourceLanguage::kPython;
  return is_python ? Both(cheaper, Sentence("Python may still be too slow: try PyPy, or C++."))
                   : cheaper;
}

// The power comes from the last two timings, less the time that the program takes to start.
Sentence SayGrowth(const std::vector<Timing>& timings, int all_rows, const Solution& solution) {
  const auto [rows, seconds] = timings.back();
  const auto [fewer_rows, fewer_seconds] = timings[timings.size() - 2];
  const double start = timings.front().seconds;
  auto measured =
      Sentence("It takes {0} s on the top {1} rows of this board, and {2} s on the top {3}.",
               SecondsFigure(fewer_seconds), fewer_rows, SecondsFigure(seconds), rows);
  if (fewer_seconds - start < 0.005 || seconds <= fewer_seconds) return measured;
  const double power =
      std::log((seconds - start) / (fewer_seconds - start)) / std::log(1.0 * rows / fewer_rows);
  const auto grows = Sentence(
      "Its time grows as the rows to the power {0}, and all {1} rows would take about {2} s.",
      Format("{:.1f}", power), all_rows,
      SecondsFigure(start + (seconds - start) * std::pow(1.0 * all_rows / rows, power)));
  return Both(Both(measured, grows), AdviceOnGrowth(power, solution));
}

Sentence SayHowFarRight(const RunLog& log) {
  const int right = log.CountOf(Verdict::kAccepted);
  if (right == 0) return Sentence("It is too slow.");
  generate::Size largest{0, 0};
  for (const std::vector<LoggedRun>* runs : {&log.small, &log.large}) {
    for (const LoggedRun& run : *runs) {
      const bool is_larger = run.board.CoinCount() > largest.rows * largest.stacks;
      if (run.verdict == Verdict::kAccepted && is_larger) largest = SizeOf(run.board);
    }
  }
  return Sentence(
      "It is too slow. It is right on {0} of the {1} boards that it finished, the largest of them "
      "{2}x{3}.",
      right, log.BoardCount() - log.CountOf(Verdict::kTimeLimit), largest.rows, largest.stacks);
}

// No run gets long, as some boards may hang. A hang is then confirmed with the whole limit.
void ShrinkFailure(Failure& failure, Seconds patience_on_large, const Program& program,
                   Judge& judge, Deadline end) {
  const JudgedRun found = failure.shown;
  const bool hangs = found.verdict == Verdict::kTimeLimit;
  const Deadline deadline = Share(IsSmall(found.board) ? 0.35 : 0.6, end);
  const auto alike = [&](const JudgedRun& judged) { return FailAlike(judged, found); };
  const auto try_in_order = [&](const std::vector<Board>& boards) {
    const Board& current = boards.empty() ? found.board : boards[0];
    judge.workers.Announce(
        Say("found a failure; shrinking it to {0} x {1}", current.Height(0), current.Width()));
    const Seconds patience = IsSmall(current) ? judge.PatienceWith(program) : patience_on_large;
    const Seconds limit = hangs ? patience : std::max(patience, 3 * found.run.usage.cpu);
    Reached reached =
        judge.Try(program, {.boards = SeriesOf(boards),
                            .stop_at = alike,
                            .deadline = deadline,
                            .near_copies = true,
                            .time_limit = std::min(limit, judge.conditions.time_limit)});
    const Attempt attempt{reached.tried, reached.found.has_value()};
    if (attempt.fails && !hangs) failure.shown = std::move(*reached.found);
    return attempt;
  };
  const Shrunk shrunk = Shrink(found.board, judge.conditions.bounds.specials, try_in_order);
  if (shrunk.board != failure.shown.board) {
    judge.workers.Announce(Say("confirming the time limit"));
    const Reached confirmed = judge.Try(
        program, {.boards = SeriesOf({shrunk.board}), .stop_at = alike, .near_copies = true});
    if (!confirmed.found) return;
    failure.shown = *confirmed.found;
  }
  failure.shrinking = shrunk.extent;
}

// A small board needs almost no time, as other small boards show, so a time limit there is a hang.
Findings FindHang(const JudgedRun& shown, const RunLog& log, Seconds limit) {
  constexpr int kTinyBoardCoins = 20;
  const bool others_are_quick =
      log.slowest_on_small > Seconds(0)
          ? log.slowest_on_small < limit / 5
          : shown.board.CoinCount() <= kTinyBoardCoins && limit >= Seconds(1);
  if (shown.verdict != Verdict::kTimeLimit || !IsSmall(shown.board) || !others_are_quick) return {};
  return {
      {FindingKind::kNeverEnds,
       Sentence("It never ends on this {0}x{1} board, which needs almost no time. Look for a loop "
                "that cannot stop, or a read that waits for more input.",
                shown.board.Height(0), shown.board.Width())}};
}

// The program is compared with itself, as nothing need change for a flaky one to differ.
bool IsFlaky(const JudgedRun& shown, const Program& program, Judge& judge) {
  const auto as_shown = [&](const JudgedRun& again) {
    return FailAlike(again, shown) && again.played == shown.played;
  };
  const auto alike = [&](const JudgedRun& a, const JudgedRun& b) {
    return as_shown(a) && as_shown(b);
  };
  const std::size_t pairs = shown.run.usage.cpu < Seconds(0.5) ? 3 : 1;
  return judge
      .Compare({.original = program,
                .variant = program,
                .boards = std::vector(pairs, shown.board),
                .time_limit = judge.conditions.time_limit,
                .alike = alike,
                .repeats = 0})
      .has_value();
}

void FindCauses(Feedback& feedback, bool too_slow, const Solution& solution, Judge& judge,
                Deadline end, const std::function<void(const Findings&)>& add) {
  Failure& failure = *feedback.failure;
  const JudgedRun& shown = failure.shown;
  const Program& program = *solution.program;

  failure.flaky = shown.verdict != Verdict::kTimeLimit && IsFlaky(shown, program, judge);
  if (!failure.flaky) add(FindMisreadRules(failure, program, judge, Share(0.7, end)));
  const bool explained = too_slow || (shown.played && !failure.rules.held.empty());
  if (!failure.flaky && !explained) add(FindCommonFeature(failure, program, judge, end));
  add(FindFaultyLine(solution, shown, explained, judge));
  if (failure.flaky && !BlamesTheCode(feedback.findings)) {
    add({{FindingKind::kFlaky,
          Sentence("The program does not do the same each time on this board. Look for memory "
                   "that is unset or out of bounds, or a use of the clock or of chance.")}});
  }
}

}  // namespace

void Diagnose(Feedback& feedback, const Solution& solution, Judge& judge, Deadline end,
              const OnNews& on_news) {
  Failure& failure = *feedback.failure;
  const JudgedRun& shown = failure.shown;
  const Program& program = *solution.program;
  const RunLog& log = judge.LogOf(program);
  const auto add = [&](const Findings& findings) {
    Add(feedback.findings, findings);
    if (on_news) on_news(feedback);
  };

  // A board that is too slow is not shrunk: a smaller one would fail only just, and only sometimes.
  const bool is_large_time_limit = shown.verdict == Verdict::kTimeLimit && !IsSmall(shown.board);
  const Growth growth = is_large_time_limit ? MeasureGrowth(shown.board, program, judge) : Growth();
  const bool too_slow = is_large_time_limit && !growth.hangs;
  if (!too_slow) ShrinkFailure(failure, Seconds(1) + 8 * growth.LastTime(), program, judge, end);
  end = std::max<Deadline>(end, Clock::now() + kLeastTimeForCauses);
  add({});

  const Findings traced = FollowTrace(failure, program, judge);
  if (judge.conditions.bounds.Allow(shown.board)) {
    add(FindUnsyncedStreams(solution, shown, judge));
    add(FindOpenedFiles(solution, shown, judge));
    if (!FindIn(feedback.findings, Role::kObstacle)) {
      add(FindHang(shown, log, judge.conditions.time_limit));
      add(traced);
      if (too_slow) add({{FindingKind::kTooSlow, SayHowFarRight(log)}});
      if (too_slow && growth.timings.size() > 1) {
        add({{FindingKind::kGrowth, SayGrowth(growth.timings, shown.board.Height(0), solution)}});
      }
      FindCauses(feedback, too_slow, solution, judge, end, add);
    }
  }
  add(OwnSanitizersFault(solution, log));
}

}  // namespace saintly::diagnose
