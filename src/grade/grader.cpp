#include "grade/grader.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <utility>

#include "diagnose/causes.hpp"
#include "diagnose/checked_runs.hpp"
#include "diagnose/diagnose.hpp"
#include "os/aside.hpp"
#include "os/files.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::grade {
namespace {

using State = GradedProgram::State;

constexpr int kMostTimeLimits = 3;
constexpr Seconds kTimeToDiagnose{10};

// Returns the file that holds `path`, which may lead into an archive, or nothing if there is none.
std::optional<os::Path> FileOnDisk(os::Path path) {
  std::error_code absent;
  while (path.has_relative_path() && !exists(path, absent)) path = path.parent_path();
  if (!is_regular_file(path, absent)) return std::nullopt;
  return std::filesystem::absolute(path);
}

// Names what the system lets a student's program do, though the sandbox asks it not to.
Findings FindLeaks(const Sheet& sheet, bool has_test_files, Judge& judge) {
  const auto can_read = [&](const std::string& path) {
    const std::optional<os::Path> file = FileOnDisk(path);
    return file && !judge.Hides(*file);
  };
  std::vector<Sentence> leaks;
  if (!judge.ConfinesWrites()) {
    leaks.emplace_back(Mark("This system does not keep a program from changing your files."));
  }
  if (has_test_files && can_read(sheet.exam.tests[0].name)) {
    leaks.emplace_back(Mark("This system does not keep a program from reading the tests."));
  }
  if (!sheet.programs.empty() && can_read(sheet.programs[0].submission.file.path)) {
    leaks.emplace_back(Mark("This system does not keep a program from reading the class's files."));
  }
  Findings findings;
  for (const Sentence& leak : leaks) findings.push_back({FindingKind::kUnconfined, leak});
  return findings;
}

// The folders are made one at a time, so that none comes back after a Ctrl-C has removed them.
void CopyInto(const os::Path& folder, const HandIn& hand_in) {
  for (const Entry& file : hand_in.files) {
    os::Path parent = folder;
    for (const os::Path& part : os::Path(file.name).parent_path())
      os::MakeNewFolder(parent /= part);
    os::WriteFile(folder / file.name, file.read());
  }
}

// Line ends do not count, as a system may have changed them.
std::string FingerprintOf(std::string text) {
  std::erase(text, '\r');
  return text.find_first_not_of(" \t\n") == std::string::npos ? "" : os::Fingerprint(text);
}

// These two only save time. Any failure shows again in a student's own build, which reports it.
bool IncludesWholeLibrary(const Entry& source) try {
  return source.read().find(kWholeLibrary) != std::string::npos;
} catch (const std::exception&) {
  return false;
}

void TryToPrecompile(Judge& judge, int job) try {
  PrecompileWholeLibrary(judge, job);
} catch (const std::exception&) {
  return;
}

// The failure to look into is the first, but the open reading is so only if it is all there is.
void NoteResult(const JudgedRun& judged, std::size_t test, GradedProgram& graded) {
  Feedback& feedback = graded.feedback;
  graded.results[test] = {judged.verdict, judged.run.usage};
  feedback.peak.Add(judged);
  if (judged.verdict == Verdict::kAccepted) return;
  if (!feedback.failure) {
    feedback.verdict = judged.verdict;
    graded.first_failed = judged.board_name;
  }
  if (!feedback.failure ||
      (!IsMistake(feedback.failure->shown.verdict) && IsMistake(judged.verdict))) {
    feedback.failure = {judged, SizeOf(judged.board)};
  }
}

}  // namespace

Grader::Grader(const Roster& roster, const TestSource& tests, std::vector<os::Path> other_secrets,
               Judge& judge, OnChange on_change)
    : judge_(judge),
      on_change_(std::move(on_change)),
      sheet_{judge.conditions, MakeExam(tests, judge.conditions), roster.students},
      solutions_(roster.submissions.size()) {
  for (const Submission& submission : roster.submissions) {
    sheet_.programs.emplace_back(GradedProgram{submission})
        .results.resize(sheet_.exam.tests.size());
  }
  other_secrets.insert(other_secrets.end(), roster.paths.begin(), roster.paths.end());
  if (tests.path) other_secrets.emplace_back(*tests.path);
  judge.KeepSecret(std::move(other_secrets));
  sheet_.findings = FindLeaks(sheet_, tests.path.has_value(), judge);
  Add(sheet_.findings, UnfairCircumstances(sheet_.exam.tests, judge.conditions));
}

// A program that has no verdict yet is left unjudged. One that has keeps it.
void Grader::DespiteFailure(GradedProgram& graded, const std::function<void()>& work) try {
  work();
} catch (const std::exception& error) {
  const auto* const worded = dynamic_cast<const Sentence*>(&error);
  const Sentence cause = worded ? *worded : Sentence("{0}", text::Escape(error.what()));
  const std::lock_guard lock(mutex_);
  sheet_.troubles.emplace_back("{0}: {1}", text::Escape(graded.submission.file.path), cause);
  if (graded.state == State::kJudged) return;
  graded.state = State::kUnjudged;
  graded.skipped = Sentence("It could not be judged, through no fault of its own.");
}

void Grader::Build(std::size_t number, int job) {
  GradedProgram& graded = sheet_.programs[number];
  const auto& [file, hand_in] = graded.submission;
  Solution& solution = solutions_[number];
  if (!hand_in) {
    graded.skipped = Sentence("It is in a language that Saintly does not run.");
    solution.findings = {{FindingKind::kNotBuilt, *graded.skipped}};
    return;
  }
  std::unique_lock lock(mutex_);
  if (!copies_.contains(hand_in.get())) {
    const SharedFolder copy = judge_.NewFolder();
    CopyInto(copy->Where(), *hand_in);
    copies_[hand_in.get()] = copy;
  }
  const os::Path copy = copies_[hand_in.get()]->Where();
  lock.unlock();
  const Source source(file.name, copy);
  graded.fingerprint = FingerprintOf(source.Text());
  solution = BuildSolution(source, judge_, job);
  if (solution.lacks_main) graded.skipped = solution.findings.at(0).message;
}

// The sources that can use the precompiled header wait until the others are built.
void Grader::BuildAll() {
  constexpr std::ptrdiff_t kLeastToPrecompile = 6;
  std::vector<std::size_t> order(sheet_.programs.size());
  std::iota(order.begin(), order.end(), 0);
  const auto users = std::stable_partition(order.begin(), order.end(), [&](std::size_t number) {
    const auto& [file, hand_in] = sheet_.programs[number].submission;
    return !hand_in || !IncludesWholeLibrary(file);
  });
  const std::size_t first = order.end() - users >= kLeastToPrecompile ? 1 : 0;
  judge_.workers.ForEach(first + order.size(), [&](const Workers::Task& task) {
    if (task.index < first) return TryToPrecompile(judge_, task.job);
    const std::size_t number = order[task.index - first];
    DespiteFailure(sheet_.programs[number], [&] { Build(number, task.job); });
  });
}

// After a few time limits, a test is run only if a subtask that needs it can still be earned.
void Grader::RunTests(GradedProgram& graded, const Program& program) {
  const Exam& exam = sheet_.exam;
  const auto failed = [&](std::size_t test) {
    return graded.results[test] && !graded.Passed(test);
  };
  const auto can_earn = [&](std::size_t test) {
    return !graded.results[test] && std::ranges::any_of(exam.subtasks, [&](const Subtask& subtask) {
      return std::ranges::count(subtask.tests, test) > 0 &&
             std::ranges::none_of(subtask.tests, failed);
    });
  };
  std::vector<std::size_t> left(exam.tests.size());
  std::iota(left.begin(), left.end(), 0);
  int time_limits = 0;
  while (!left.empty()) {
    std::size_t next = 0;
    const auto note = [&](const JudgedRun& judged) {
      NoteResult(judged, left[next++], graded);
      time_limits += judged.verdict == Verdict::kTimeLimit ? 1 : 0;
      return judged.verdict != Verdict::kAccepted && time_limits >= kMostTimeLimits;
    };
    const Series boards{left.size(), [&](std::size_t i) { return exam.tests[left[i]].board; },
                        [&](std::size_t i) { return exam.tests[left[i]].name; }};
    judge_.Try(program, {.boards = boards, .stop_at = note});
    std::erase_if(left, std::not_fn(can_earn));
  }
}

void Grader::GiveMarks() {
  const std::size_t count = sheet_.programs.size();
  judge_.workers.Announce(Say("compiling"), true);
  BuildAll();
  for (std::size_t i = 0; i < count; ++i) {
    GradedProgram& graded = sheet_.programs[i];
    Solution& solution = solutions_[i];
    judge_.workers.BeginPart(text::Escape(graded.submission.file.path), i, count);
    judge_.workers.Announce(Say("running the tests"), true);
    DespiteFailure(graded, [&] {
      if (graded.state == State::kUnjudged) return;
      graded.feedback = Feedback::OnBuild(solution);
      if (solution.program) {
        RunTests(graded, *solution.program);
        Add(graded.feedback.findings,
            OwnSanitizersFault(solution, judge_.LogOf(*solution.program)));
      }
      graded.state = State::kJudged;
    });
    if (graded.state != State::kJudged || !graded.feedback.failure) {
      if (solution.program) judge_.Forget(*solution.program);
      solution = {};
    }
    sheet_.is_diagnosed = i + 1 == count && std::ranges::none_of(solutions_, [](const auto& one) {
                            return one.program.has_value();
                          });
    on_change_(sheet_, graded);
  }
}

void Grader::FindCauses(mend::EditTime edit_time) {
  std::vector<std::size_t> failed;
  for (std::size_t i = 0; i < solutions_.size(); ++i) {
    if (solutions_[i].program) failed.push_back(i);
  }
  for (std::size_t done = 0; const std::size_t i : failed) {
    GradedProgram& graded = sheet_.programs[i];
    judge_.workers.BeginPart(text::Escape(graded.submission.file.path), done++, failed.size());
    DespiteFailure(graded, [&] {
      Diagnose(graded.feedback, solutions_[i], judge_, Clock::now() + kTimeToDiagnose);
      if (sheet_.MarkOf(sheet_.AuthorOf(graded)).best != &graded) return;
      PlanMending(graded.feedback, solutions_[i], edit_time, judge_);
    });
    sheet_.is_diagnosed = done == failed.size();
    on_change_(sheet_, graded);
  }
}

void Grader::FindEdits(mend::EditTime edit_time) {
  const os::InterruptScope interrupt;
  for (std::size_t i = 0; i < solutions_.size(); ++i) {
    GradedProgram& graded = sheet_.programs[i];
    Mending& mending = graded.feedback.mending;
    if (mending.status != Mending::Status::kPending) continue;
    judge_.workers.BeginPart(text::Escape(graded.submission.file.path), i, solutions_.size());
    DespiteFailure(
        graded, [&] { Mend(graded.feedback, solutions_[i], edit_time, judge_, interrupt.Flag()); });
    if (mending.status == Mending::Status::kPending) mending = Mending::Stopped();
    on_change_(sheet_, graded);
  }
}

}  // namespace saintly::grade
