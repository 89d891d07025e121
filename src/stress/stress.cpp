#include "stress/stress.hpp"

#include <algorithm>

#include "stress/program.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

constexpr Limits kCompilerLimits{Seconds(300), 8192 * kMegabyte};
constexpr Seconds kLeastForDiagnosis{3};
constexpr int kReruns = 6;

// What the compiler said, if it failed.
std::optional<std::string> Compile(const Recipe& recipe, const std::string& source,
                                   Runners& runners, Workers& workers) {
  if (recipe.compile.empty()) return std::nullopt;
  Run run;
  workers.Announce("compiling");
  workers.FindFirst(1, [&](const Workers::Task& task) {
    run = runners[task.job].Execute(recipe.compile, "", kCompilerLimits, Role::kCompiler,
                                    task.wanted);
    return true;
  });
  if (run.Succeeded()) return std::nullopt;
  const std::string& copy = recipe.compiled_copy;
  for (std::size_t at = 0; !copy.empty() && (at = run.output.find(copy, at)) != std::string::npos;
       at += source.size()) {
    run.output.replace(at, copy.size(), source);
  }
  if (run.ending != Ending::kExited) run.output += "The compiler did not finish.\n";
  return run.output;
}

std::vector<Stage> Stages(const Settings& settings) {
  std::vector<Stage> stages = {SampleStage(), CatalogueStage()};
  if (settings.first_board) {
    stages.insert(stages.begin(), {"given board", SeriesOf({*settings.first_board}), 1});
  }
  const double effort = std::max(settings.budget / kUsualBudget, 1.0);
  for (const Stage& stage : RandomStages(settings.seed, effort)) stages.push_back(stage);
  return stages;
}

class Session {
 public:
  Session(const Settings& settings, Tester& tester, Workers& workers)
      : settings_(settings), tester_(tester), workers_(workers) {}

  Report Run() {
    Report report;
    if (const std::optional<Trial> found = Search(report.coverage)) {
      report.verdict = found->verdict;
      report.failure = Minimise(*found);
      Examine(*report.failure);
    }
    report.boards_tried = tester_.Seen().BoardCount();
    report.worst = tester_.Seen().worst;
    return report;
  }

 private:
  // The open reading counts as the failure only if no other is found.
  std::optional<Trial> Search(std::vector<Coverage>& coverage) {
    const auto fails = [](const Trial& trial) { return trial.verdict > Verdict::kOtherReading; };
    for (const Stage& stage : Stages(settings_)) {
      Coverage& covered = coverage.emplace_back(Coverage{stage.noun, 0, stage.series.count});
      if (Clock::now() >= end_ && coverage.size() > 1) continue;
      workers_.Announce(Format("trying {}s", stage.noun), true);
      Tester::Result result = tester_.Try({.series = stage.series,
                                           .stop_at = fails,
                                           .deadline = Share(stage.time_share, end_),
                                           .finish_runs = true});
      covered.tried = result.tried;
      if (result.found) return std::move(result.found);
    }
    return tester_.Seen().other_reading;
  }

  // On a small board, a program that runs far longer than usual is taken to hang. That saves
  // waiting for the whole limit at each step, and the last step is confirmed with the whole limit.
  Seconds Patience(const Board& board) const {
    const Seconds usual = tester_.Seen().slowest_on_small;
    const Seconds enough = usual == Seconds(0) ? Seconds(1) : Seconds(0.2) + 5 * usual;
    return IsSmall(board) ? std::min(enough, settings_.limits.time) : settings_.limits.time;
  }

  Failure Minimise(const Trial& found) {
    Failure failure{found, {found.board.Height(0), found.board.Width()}};
    const bool too_slow = found.verdict == Verdict::kTimeLimit;
    const Deadline deadline = Share(found.verdict == Verdict::kWrongAnswer ? 0.7 : 1, end_);
    const auto alike = [&](const Trial& trial) { return FailAlike(trial, found); };
    const Shrunk shrunk = Shrink(found.board, [&](const std::vector<Board>& boards) {
      const Board& current = boards.empty() ? found.board : boards[0];
      workers_.Announce(
          Format("found a failure; shrinking it to {} x {}", current.Height(0), current.Width()));
      const Seconds limit = too_slow ? Patience(current) : settings_.limits.time;
      Tester::Result result = tester_.Try({.series = SeriesOf(boards),
                                           .stop_at = alike,
                                           .deadline = deadline,
                                           .near_copies = true,
                                           .time_limit = limit});
      const Attempt attempt{result.tried, result.found.has_value()};
      if (attempt.fails && limit == settings_.limits.time) failure.trial = std::move(*result.found);
      return attempt;
    });
    if (shrunk.board != failure.trial.board) {
      workers_.Announce("confirming the time limit");
      const Tester::Result result = tester_.Try({.series = SeriesOf({shrunk.board}),
                                                 .stop_at = alike,
                                                 .deadline = end_,
                                                 .finish_runs = true});
      if (!result.found) return failure;
      failure.trial = *result.found;
    }
    failure.shrinking = shrunk.extent;
    return failure;
  }

  void Examine(Failure& failure) {
    const Trial& trial = failure.trial;
    const Deadline deadline = std::max<Deadline>(end_, Clock::now() + kLeastForDiagnosis);
    if (trial.verdict != Verdict::kTimeLimit) failure.flaky = IsFlaky(trial, Share(0.3, deadline));
    if (failure.flaky) return;
    if (trial.verdict == Verdict::kOtherReading && tester_.Seen().all_fit_other_reading) {
      failure.diagnosis.misreadings = {misreadings::Find(misreadings::kOpenReading)};
    } else if (trial.played) {
      failure.diagnosis =
          Diagnose(trial, tester_, workers_, settings_.reading, settings_.seed, deadline);
    }
  }

  bool IsFlaky(const Trial& trial, Deadline deadline) {
    const auto differs = [&](const Trial& again) {
      return !FailAlike(again, trial) || again.played != trial.played;
    };
    return tester_
        .Try({.series = SeriesOf(std::vector(kReruns, trial.board)),
              .stop_at = differs,
              .deadline = deadline,
              .near_copies = true})
        .found.has_value();
  }

  const Settings& settings_;
  Tester& tester_;
  Workers& workers_;
  Deadline end_ = Clock::now() + settings_.budget;
};

}  // namespace

Report Stress(const Settings& settings) {
  Runners runners(settings.jobs);
  Workers workers(settings.jobs);
  const std::string& first_word = settings.command.at(0);
  const Recipe recipe = settings.is_source
                            ? RecipeForSource(first_word, runners.Scratch(), settings.limits)
                            : RecipeForProgram(settings.command);
  if (auto errors = Compile(recipe, first_word, runners, workers)) {
    Report report;
    report.verdict = Verdict::kCompileError;
    report.compiler_output = std::move(*errors);
    return report;
  }
  Tester tester(runners, workers, recipe.run, settings.limits, settings.reading);
  return Session(settings, tester, workers).Run();
}

}  // namespace saintly::stress
