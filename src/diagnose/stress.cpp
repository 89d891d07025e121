#include "diagnose/stress.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "package/test_set/test_set.hpp"
#include "diagnose/checked_runs.hpp"
#include "diagnose/portability.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr auto kStageLabels = std::to_array<std::string_view>(
    {Mark("trying the given boards"), Mark("trying the samples"), Mark("trying catalogue boards"),
     Mark("trying small boards"), Mark("trying medium boards"), Mark("trying full-size boards"),
     Mark("trying the package's tests, as it is near the time limit")});

bool ShowsMistake(const JudgedRun& judged) { return IsMistake(judged.judgement); }

// Each stage has a share of the time. A later turn goes on with those that it was too short for.
std::optional<JudgedRun> SearchStages(std::span<Stage> stages, bool first_turn, Tester& tester,
                                      Lab& lab, Deadline end) {
  for (Stage& stage : stages) {
    lab.workers.Announce(std::string(Translate(kStageLabels[static_cast<int>(stage.kind)])), true);
    Tester::Reached reached =
        tester.Try({.series = stage.series,
                    .stop_at = ShowsMistake,
                    .deadline = Share(first_turn ? stage.time_share : 0.8, end),
                    .required = stage.required,
                    .skipped = stage.tried,
                    .finish_runs = true});
    stage.tried = reached.tried;
    if (reached.found) return std::move(reached.found);
  }
  return std::nullopt;
}

// A counter that wraps, such as a 16-bit stamp, spoils only one long game in ten or so.
Tester::Reached SearchLongGames(Tester& tester, Lab& lab, Deadline end) {
  lab.workers.Announce(Say("trying full-size boards"), true);
  return tester.Try({.series = LongRandomGames(100, lab.conditions.bounds, lab.conditions.seed),
                     .stop_at = ShowsMistake,
                     .deadline = Share(0.8, end)});
}

// All but the smallest, with the longest games first.
std::vector<NamedBoard> PackageTests(const Conditions& conditions) {
  auto tests = package::MakeTestSet(conditions.reading, conditions.bounds, [](double) {}).secret;
  std::ranges::stable_sort(tests, std::greater(), [](const auto& t) { return t.answer.size(); });
  std::vector<NamedBoard> boards;
  for (package::Test& test : tests) {
    if (test.priority != package::Priority::kSmall)
      boards.push_back({"secret/" + test.name, std::move(test.board)});
  }
  return boards;
}

StageCount CountOf(const Stage& stage) {
  StageCount count{stage.kind, stage.tried, stage.series.count};
  for (std::size_t index = stage.tried; index < stage.series.count; ++index) {
    const std::string name = stage.series.name(index);
    if (!name.empty()) count.skipped.push_back(name);
  }
  return count;
}

Solution Prepare(const StressPlan& plan, Lab& lab) {
  if (!plan.is_source) return BlackBox(plan.command);
  Solution solution;
  lab.workers.Announce(Say("compiling"));
  lab.workers.ForEach(1, [&](const Workers::Task& task) {
    solution = BuildSolution(plan.command.at(0), lab, task.job);
  });
  return solution;
}

}  // namespace

bool StressReport::TriedEveryBoard() const {
  const auto complete = [](const StageCount& stage) { return stage.tried == stage.planned; };
  return !IsMistake(judgement) && std::ranges::all_of(stages, complete);
}

bool StressReport::MayBeRight() const {
  if (judgement != Judgement::kOtherReading) return false;
  const MisreadingList& held = failure->diagnosis.misreadings;
  return held.size() == 1 && held[0]->open;
}

StressReport Stress(const StressPlan& plan, const std::function<std::vector<NamedBoard>()>& load) {
  Lab lab(plan.conditions);
  const std::vector<NamedBoard> given = load();
  const Solution solution = Prepare(plan, lab);
  StressReport report;
  report.findings = solution.findings;
  if (!solution.program) {
    report.judgement = Judgement::kCompileError;
    report.compiler_output = solution.compiler_output;
    return report;
  }

  Deadline end = Clock::now() + plan.budget;
  std::vector<Stage> stages = PlanSearch(given, plan.conditions.bounds, plan.conditions.seed,
                                         std::max(plan.budget / kUsualBudget, 1.0));
  Tester tester(lab, *solution.program);
  std::optional<JudgedRun> found = SearchStages(stages, true, tester, lab, end);
  Risks risks;
  if (!found && !tester.Log().other_reading) {
    const Seconds left = end - Clock::now();
    risks = FindPortabilityRisks(solution, lab, tester.Log().slowest.time,
                                 std::min(plan.budget / 4, Seconds(10)));
    end = Clock::now() + left;
  }
  Tester::Reached long_games;
  if (risks.wraps_on_large) {
    long_games = SearchLongGames(tester, lab, end);
    found = long_games.found;
  }
  if (!found) found = SearchStages(stages, false, tester, lab, end);
  // This near the limit, a judge's verdict turns on boards that are slower than those tried so far.
  std::vector<NamedBoard> tests;
  if (!found && tester.Log().slowest.time > plan.conditions.time_limit / 2) {
    tests = PackageTests(plan.conditions);
    stages.push_back({Stage::Kind::kPackage, SeriesOf(tests), 0, tests.size()});
    found = SearchStages(std::span(stages).last(1), true, tester, lab, end);
  }
  // The open reading counts as the failure only if no other is found.
  if (!found) found = tester.Log().other_reading;
  if (!found) Add(report.findings, risks.findings);
  if (found) {
    report.judgement = found->judgement;
    report.failure = Investigate(*found, solution, tester, lab, end);
    Add(report.findings, report.failure->findings);
  }
  Add(report.findings, OwnSanitizersFault(solution, tester.Log()));
  Add(report.findings, UnfairCircumstances(given, plan.conditions));
  for (const Stage& stage : stages) {
    StageCount& count = report.stages.emplace_back(CountOf(stage));
    if (stage.kind != Stage::Kind::kFullSize) continue;
    count.tried += long_games.tried;
    count.planned += long_games.tried;
  }
  report.boards_tried = tester.Log().BoardCount();
  report.slowest = tester.Log().slowest;
  report.peak_memory = tester.Log().peak_memory;
  return report;
}

}  // namespace saintly::stress
