#include "grade/sheet.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "check/strict.hpp"

namespace saintly::grade {
namespace {

auto Merit(const StudentMark& mark) {
  const GradedProgram& program = *mark.best;
  return std::tuple(mark.points, program.TestsPassed(), program.TestsRun() > 0, !program.skipped);
}

bool GiveOneWrongAnswer(const Feedback& one, const Feedback& other) {
  if (!one.failure || !other.failure) return false;
  const JudgedRun& a = one.failure->shown;
  const JudgedRun& b = other.failure->shown;
  return a.run.Succeeded() && b.run.Succeeded() && IsSmall(a.board) && a.board == b.board &&
         !FirstDifference(a.run.output, b.run.output);
}

}  // namespace

bool GradedProgram::Passed(std::size_t test) const {
  return results[test] && results[test]->verdict == Verdict::kAccepted;
}

int GradedProgram::TestsRun() const {
  return static_cast<int>(
      std::ranges::count_if(results, [](const auto& result) { return result.has_value(); }));
}

int GradedProgram::TestsPassed() const {
  int passed = 0;
  for (std::size_t test = 0; test < results.size(); ++test) passed += Passed(test) ? 1 : 0;
  return passed;
}

StudentMark Sheet::MarkFor(const GradedProgram& program) const {
  StudentMark mark{.best = &program};
  const auto passed = [&](std::size_t test) { return program.Passed(test); };
  for (const Subtask& subtask : exam.subtasks) {
    mark.subtasks.push_back(std::ranges::all_of(subtask.tests, passed) ? subtask.points : 0);
    mark.points += mark.subtasks.back();
  }
  const bool is_right = program.feedback.verdict == Verdict::kAccepted;
  if (exam.subtasks.empty() && is_right) mark.points = kFullMarks;
  return mark;
}

StudentMark Sheet::MarkOf(const Student& student) const {
  StudentMark best{.subtasks = std::vector(exam.subtasks.size(), 0)};
  bool has_all_verdicts = true;
  for (const std::size_t number : student.submissions) {
    if (programs[number].state != GradedProgram::State::kJudged) {
      has_all_verdicts = false;
      continue;
    }
    const StudentMark mark = MarkFor(programs[number]);
    if (best.best == nullptr || Merit(mark) > Merit(best)) best = mark;
  }
  return has_all_verdicts || best.points == kFullMarks ? best : StudentMark{.is_known = false};
}

const Student& Sheet::AuthorOf(const GradedProgram& program) const {
  const std::size_t number = &program - programs.data();
  return *std::ranges::find_if(students, [&](const Student& student) {
    return std::ranges::count(student.submissions, number) > 0;
  });
}

std::vector<SkippedFile> Sheet::SkippedOf(const Student& student) const {
  std::vector<SkippedFile> skipped = student.skipped;
  for (const std::size_t number : student.submissions) {
    const GradedProgram& program = programs[number];
    if (program.skipped) skipped.push_back({program.submission.file, *program.skipped});
  }
  return skipped;
}

std::vector<const GradedProgram*> Sheet::JudgedPrograms() const {
  std::vector<const GradedProgram*> judged;
  for (const GradedProgram& program : programs) {
    if (program.state == GradedProgram::State::kJudged) judged.push_back(&program);
  }
  return judged;
}

std::vector<std::vector<const GradedProgram*>> Sheet::IdenticalPrograms() const {
  std::map<std::string, std::vector<const GradedProgram*>> by_text;
  for (const GradedProgram* program : JudgedPrograms()) {
    if (program->fingerprint.empty() || program->skipped) continue;
    by_text[program->fingerprint].push_back(program);
  }
  std::vector<std::vector<const GradedProgram*>> sets;
  for (const auto& [fingerprint, same] : by_text) {
    if (&AuthorOf(*same.front()) != &AuthorOf(*same.back())) sets.push_back(same);
  }
  std::ranges::sort(sets);
  return sets;
}

bool Sheet::IsMending() const {
  return std::ranges::any_of(programs, [](const GradedProgram& program) {
    return program.feedback.mending.status == Mending::Status::kPending;
  });
}

std::vector<const GradedProgram*> Sheet::BestPrograms() const {
  std::vector<const GradedProgram*> best;
  for (const Student& student : students) {
    if (const GradedProgram* const program = MarkOf(student).best) best.push_back(program);
  }
  return best;
}

std::vector<SharedMistake> SharedMistakes(const std::vector<const GradedProgram*>& programs) {
  std::vector<SharedMistake> shared;
  for (const GradedProgram* program : programs) {
    const Feedback& feedback = program->feedback;
    const auto note = [&](std::optional<FindingKind> kind, const misreadings::Misreading* held) {
      auto known = std::ranges::find_if(shared, [&](const SharedMistake& other) {
        return other.kind == kind && other.misreading == held &&
               (kind || GiveOneWrongAnswer(feedback, other.programs[0]->feedback));
      });
      if (known == shared.end()) known = shared.insert(known, {kind, held});
      if (std::ranges::count(known->programs, program) == 0) known->programs.push_back(program);
    };
    for (const auto* held : feedback.Misreadings()) {
      note(held->open ? FindingKind::kOpenReading : FindingKind::kMisreading, held);
    }
    for (const Finding& finding : feedback.findings) {
      if (!FactsOf(finding.kind).title.empty()) note(finding.kind, nullptr);
    }
    note(std::nullopt, nullptr);
  }
  const auto is_worth_telling = [&](const SharedMistake& mistake) {
    const auto names_it = [&](const SharedMistake& other) {
      const auto is_in = [&](const auto* one) {
        return std::ranges::count(other.programs, one) > 0;
      };
      return other.kind && std::ranges::all_of(mistake.programs, is_in);
    };
    return mistake.programs.size() > 1 && (mistake.kind || std::ranges::none_of(shared, names_it));
  };
  std::vector<SharedMistake> told;
  std::ranges::copy_if(shared, std::back_inserter(told), is_worth_telling);
  std::ranges::stable_sort(told, std::greater(),
                           [](const auto& mistake) { return mistake.programs.size(); });
  return told;
}

}  // namespace saintly::grade
