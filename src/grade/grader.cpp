#include "grade/grader.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "diagnose/checked_runs.hpp"
#include "diagnose/portability.hpp"
#include "mend/mend.hpp"
#include "present/wording.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr int kMostTimeLimits = 3;
constexpr Seconds kTimeToInvestigate{10};

// A file that cannot be built at all is that program's compile error, and no one else's trouble.
// A broken tool is the coach's to mend, before anyone gets a wrong mark.
Solution BuildOrExcuse(const std::string& file, Lab& lab, int job) {
  Sentence excuse("It is in a language that Saintly does not run.");
  try {
    if (DialectOf(file)) return BuildSolution(file, lab, job);
  } catch (const ToolError&) {
    throw;
  } catch (const Sentence& error) {
    excuse = Sentence("It cannot be built: {0}", error);
  }
  return {.findings = {{FindingKind::kNotBuilt, excuse}}};
}

// The same for a program that cannot be started.
void RunOrExcuse(GradedProgram& graded, const std::function<void()>& run) try {
  run();
} catch (const os::Error& error) {
  const Sentence& cause = error;
  if (graded.judgement == Judgement::kAccepted) graded.judgement = Judgement::kRuntimeError;
  Add(graded.findings, {{FindingKind::kNotBuilt, Sentence("It cannot be run: {0}", cause)}});
}

// The failure to look into is the first, but the open reading is so only if it is all there is.
void NoteResult(const JudgedRun& judged, std::size_t test, GradedProgram& graded) {
  const std::string& name = judged.board_name;
  const os::Usage& usage = judged.run.usage;
  graded.results[test] = {judged.judgement, usage};
  if (usage.cpu >= graded.slowest.time) graded.slowest = {name, SizeOf(judged.board), usage.cpu};
  graded.peak_memory = std::max(graded.peak_memory, usage.memory);
  if (judged.judgement == Judgement::kAccepted) return;
  if (!graded.failure) {
    graded.judgement = judged.judgement;
    graded.first_failed = name;
  }
  if (!graded.failure ||
      (!IsMistake(graded.failure->shown.judgement) && IsMistake(judged.judgement))) {
    graded.failure = {judged, SizeOf(judged.board)};
  }
}

// After a few time limits, a test is run only if its subtask can still be earned.
void RunTests(const Exam& exam, Tester& tester, GradedProgram& graded) {
  std::vector<std::size_t> left(exam.tests.size());
  std::iota(left.begin(), left.end(), 0);
  std::set<int> lost_subtasks = {0};
  int time_limits = 0;
  while (!left.empty()) {
    std::size_t next = 0;
    const auto note = [&](const JudgedRun& judged) {
      const std::size_t test = left[next++];
      NoteResult(judged, test, graded);
      if (judged.judgement == Judgement::kAccepted) return false;
      lost_subtasks.insert(exam.subtask_of[test]);
      time_limits += judged.judgement == Judgement::kTimeLimit ? 1 : 0;
      return time_limits >= kMostTimeLimits;
    };
    const Series series{left.size(), [&](std::size_t i) { return exam.tests[left[i]].board; },
                        [&](std::size_t i) { return exam.tests[left[i]].name; }};
    tester.Try({.series = series, .stop_at = note, .deadline = Deadline::max()});
    std::erase_if(left, [&](std::size_t test) {
      return graded.results[test] || lost_subtasks.contains(exam.subtask_of[test]);
    });
  }
}

// Gives the log of its runs, if there is a failure to look into.
RunLog Examine(const Solution& solution, const Exam& exam, Lab& lab, GradedProgram& graded) {
  graded.results.resize(exam.tests.size());
  graded.findings = solution.findings;
  if (!solution.program) {
    graded.judgement = Judgement::kCompileError;
    graded.compiler_output = solution.compiler_output;
    if (!solution.source || solution.lacks == Lacks::kMain)
      graded.skipped = solution.findings.at(0).message;
    return {};
  }
  Tester tester(lab, *solution.program);
  lab.workers.Announce(Say("running the tests"), true);
  RunOrExcuse(graded, [&] { RunTests(exam, tester, graded); });
  Add(graded.findings, OwnSanitizersFault(solution, tester.Log()));
  if (!graded.failure) return {};
  graded.reason = ReasonFor(graded.failure->shown, lab.conditions).text;
  return tester.Log();
}

void FindCause(const Solution& solution, RunLog log, Lab& lab, GradedProgram& graded) {
  Tester tester(lab, *solution.program, std::move(log));
  RunOrExcuse(graded, [&] {
    graded.failure = Investigate(graded.failure->shown, solution, tester, lab,
                                 Clock::now() + kTimeToInvestigate);
  });
  graded.reason = ReasonFor(graded.failure->shown, lab.conditions).text;
  Add(graded.findings, graded.failure->findings);
  Add(graded.findings, OwnSanitizersFault(solution, tester.Log()));
}

}  // namespace

GradeSheet Grade(const Roster& roster, const Conditions& conditions,
                 const std::function<Exam()>& make_exam, const OnChange& on_change) {
  Lab lab(conditions);
  GradeSheet sheet{roster, conditions, make_exam()};
  sheet.findings = UnfairCircumstances(sheet.exam.tests, conditions);
  const std::vector<std::string>& files = roster.sources;
  std::vector<Solution> solutions(files.size());
  lab.workers.Announce(Say("compiling"), true);
  lab.workers.ForEach(files.size(), [&](const Workers::Task& task) {
    solutions[task.index] = BuildOrExcuse(files[task.index], lab, task.job);
  });

  std::map<std::size_t, RunLog> failed;
  for (std::size_t i = 0; i < files.size(); ++i) {
    lab.workers.BeginPart(text::Escape(files[i]), i, files.size());
    GradedProgram& graded = sheet.programs.emplace_back(GradedProgram{files[i]});
    RunLog log = Examine(solutions[i], sheet.exam, lab, graded);
    if (graded.failure) failed[i] = std::move(log);
    sheet.is_finished = i + 1 == files.size() && failed.empty();
    on_change(sheet, graded);
  }
  for (std::size_t done = 0; auto& [i, log] : failed) {
    lab.workers.BeginPart(text::Escape(files[i]), done++, failed.size());
    FindCause(solutions[i], std::move(log), lab, sheet.programs[i]);
    sheet.is_finished = done == failed.size();
    on_change(sheet, sheet.programs[i]);
  }
  return sheet;
}

void FindEdits(GradeSheet& sheet, Seconds for_each, const OnChange& on_change) {
  for (const GradedProgram* best : sheet.BestPrograms()) {
    if (!best->failure) continue;
    const Mending mending = Mend(best->file, *best->failure, sheet.conditions, for_each);
    if (!mending.findings.empty()) {
      sheet.programs[best - sheet.programs.data()].edits = mending.text;
      on_change(sheet, *best);
    }
    if (mending.interrupted) return;
  }
}

}  // namespace saintly::stress
