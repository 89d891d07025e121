#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <span>

#include "diagnose/causes.hpp"
#include "diagnose/checked_runs.hpp"
#include "package/test_set/test_set.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

std::string SayTrying(Stage stage) {
  // clang-format off
  switch (stage) {
    case Stage::kGiven: return Say("trying the given boards");
    case Stage::kSamples: return Say("trying the samples");
    case Stage::kCatalogue: return Say("trying catalogue boards");
    case Stage::kSmall: return Say("trying small boards");
    case Stage::kMedium: return Say("trying medium boards");
    case Stage::kFullSize: return Say("trying full-size boards");
    case Stage::kPackage: break;
  }
  // clang-format on
  return Say("trying the package's tests, as it is near the time limit");
}

bool ShowsMistake(const JudgedRun& judged) { return IsMistake(judged.verdict); }

// Each stage has a share of the time. A later turn goes on with the stages that were cut short.
std::optional<JudgedRun> SearchStages(std::span<PlannedStage> stages, bool first_turn,
                                      const Program& program, Judge& judge, Deadline end) {
  for (PlannedStage& planned : stages) {
    judge.workers.Announce(SayTrying(planned.stage), true);
    Reached reached =
        judge.Try(program, {.boards = planned.boards,
                            .stop_at = ShowsMistake,
                            .deadline = Share(first_turn ? planned.time_share : 0.8, end),
                            .required = planned.required,
                            .skipped = planned.tried,
                            .finish_runs = true});
    planned.tried = reached.tried;
    if (reached.found) return std::move(reached.found);
  }
  return std::nullopt;
}

// A counter that wraps, such as a 16-bit stamp, spoils only one long game in ten or so.
Reached SearchLongGames(const Program& program, Judge& judge, Deadline end) {
  const Conditions& conditions = judge.conditions;
  judge.workers.Announce(SayTrying(Stage::kFullSize), true);
  return judge.Try(program, {.boards = LongRandomGames(100, conditions.bounds, conditions.seed),
                             .stop_at = ShowsMistake,
                             .deadline = Share(0.8, end)});
}

// Returns all of the package's tests but the smallest, with the longest games first.
std::vector<NamedBoard> PackageTests(const Conditions& conditions) {
  auto tests = package::MakeTestSet(conditions.reading, conditions.bounds, [](double) {}).secret;
  std::ranges::stable_sort(tests, std::greater(), [](const auto& t) { return t.answer.size(); });
  std::vector<NamedBoard> boards;
  for (package::Test& test : tests) {
    if (test.priority == package::Priority::kSmall) continue;
    boards.push_back({"secret/" + test.name, std::move(test.board)});
  }
  return boards;
}

StageCount CountOf(const PlannedStage& planned, std::size_t long_games) {
  const std::size_t more = planned.stage == Stage::kFullSize ? long_games : 0;
  StageCount count{planned.stage, planned.tried + more, planned.boards.count + more};
  for (std::size_t index = planned.tried; index < planned.boards.count; ++index) {
    const std::string name = planned.boards.name(index);
    if (!name.empty()) count.skipped.push_back(name);
  }
  return count;
}

}  // namespace

std::vector<PlannedStage> PlanSearch(const std::vector<NamedBoard>& given, contest::Bounds bounds,
                                     std::uint64_t seed, double effort) {
  using enum Stage;
  const Series samples = SeriesOf(SampleBoards(bounds));
  const auto small_count = static_cast<std::size_t>(3000 * effort);
  std::vector<PlannedStage> stages = {
      {kGiven, SeriesOf(given), 0.6, 1},
      {kSamples, samples, 0.5, samples.count},
      {kCatalogue, SeriesOf(CatalogueBoards(bounds)), 0.6},
      {kSmall, SmallBoards(small_count, bounds, seed), 0.25},
      {kMedium, MediumBoards(effort, bounds, seed), 0.2},
      {kFullSize, FullSizeBoards(effort, bounds, seed), 0.8, kSlowestKinds.size()}};
  std::erase_if(stages, [](const PlannedStage& planned) { return planned.boards.count == 0; });
  return stages;
}

Feedback Stress(const Solution& solution, const std::vector<NamedBoard>& given, Seconds budget,
                Judge& judge, const OnNews& on_news) {
  Feedback feedback = Feedback::OnBuild(solution);
  if (!solution.program) return feedback;
  const Conditions& conditions = judge.conditions;
  const Program& program = *solution.program;
  const RunLog& log = judge.LogOf(program);

  Deadline end = Clock::now() + budget;
  std::vector<PlannedStage> stages =
      PlanSearch(given, conditions.bounds, conditions.seed, std::max(budget / kUsualBudget, 1.0));
  std::optional<JudgedRun> found = SearchStages(stages, true, program, judge, end);
  Risks risks;
  if (!found && !log.other_reading) {
    const Seconds left = end - Clock::now();
    risks = FindPortabilityRisks(solution, judge, std::min(budget / 4, Seconds(10)));
    end = Clock::now() + left;
  }
  Reached long_games;
  if (risks.wraps_on_large) {
    long_games = SearchLongGames(program, judge, end);
    found = long_games.found;
  }
  if (!found) found = SearchStages(stages, false, program, judge, end);
  // This near the limit, a judge's verdict turns on boards that are slower than those tried so far.
  std::vector<NamedBoard> tests;
  if (!found && log.peak.time > conditions.time_limit / 2) {
    tests = PackageTests(conditions);
    stages.push_back({Stage::kPackage, SeriesOf(tests), 0, tests.size()});
    found = SearchStages(std::span(stages).last(1), true, program, judge, end);
  }
  for (const PlannedStage& planned : stages) {
    feedback.stages.push_back(CountOf(planned, long_games.tried));
  }

  // The open reading counts as the failure only if no other is found.
  if (!found) found = log.other_reading;
  Add(feedback.findings, UnfairCircumstances(given, conditions));
  if (found) {
    feedback.verdict = found->verdict;
    feedback.failure = {*found, SizeOf(found->board)};
    Diagnose(feedback, solution, judge, end, on_news);
  } else {
    Add(feedback.findings, risks.findings);
    Add(feedback.findings, OwnSanitizersFault(solution, log));
  }
  feedback.boards_tried = log.BoardCount();
  feedback.peak = log.peak;
  return feedback;
}

}  // namespace saintly::diagnose
