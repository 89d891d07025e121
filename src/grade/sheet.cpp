#include "grade/sheet.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "check/strict.hpp"

namespace saintly::stress {
namespace {

bool HasPassed(const std::optional<TestResult>& result) {
  return result && result->judgement == Judgement::kAccepted;
}

StudentMark MarkFor(const GradedProgram& program, const Exam& exam) {
  StudentMark mark{.best = &program, .subtasks = exam.points};
  for (std::size_t test = 0; test < exam.tests.size(); ++test) {
    const int subtask = exam.subtask_of[test];
    if (subtask > 0 && !HasPassed(program.results[test])) mark.subtasks[subtask - 1] = 0;
  }
  for (const int points : mark.subtasks) mark.points += points;
  if (exam.points.empty() && program.judgement == Judgement::kAccepted) mark.points = kFullMarks;
  return mark;
}

auto Merit(const StudentMark& mark) {
  const GradedProgram& program = *mark.best;
  return std::tuple(mark.points, program.TestsPassed(), program.TestsRun() > 0, !program.skipped);
}

bool GiveOneWrongAnswer(const GradedProgram& one, const GradedProgram& other) {
  if (!one.failure || !other.failure) return false;
  const JudgedRun& a = one.failure->shown;
  const JudgedRun& b = other.failure->shown;
  return a.run.Succeeded() && b.run.Succeeded() && IsSmall(a.board) && a.board == b.board &&
         !FirstDifference(a.run.output, b.run.output);
}

}  // namespace

int GradedProgram::TestsRun() const {
  return static_cast<int>(
      std::ranges::count_if(results, [](const auto& result) { return result.has_value(); }));
}

int GradedProgram::TestsPassed() const {
  return static_cast<int>(std::ranges::count_if(results, HasPassed));
}

misreadings::MisreadingList GradedProgram::Misreadings() const {
  return failure ? failure->diagnosis.misreadings : misreadings::MisreadingList();
}

StudentMark GradeSheet::MarkOf(const Student& student) const {
  StudentMark best{.subtasks = std::vector(exam.points.size(), 0)};
  for (const std::size_t source : student.sources) {
    if (source >= programs.size()) return {.is_pending = true};
    const StudentMark mark = MarkFor(programs[source], exam);
    if (best.best == nullptr || Merit(mark) > Merit(best)) best = mark;
  }
  return best;
}

std::vector<SkippedFile> GradeSheet::SkippedOf(const Student& student) const {
  std::vector<SkippedFile> skipped = student.skipped;
  for (const std::size_t source : student.sources) {
    if (source >= programs.size() || !programs[source].skipped) continue;
    skipped.push_back({programs[source].file, *programs[source].skipped});
  }
  return skipped;
}

std::vector<const GradedProgram*> GradeSheet::BestPrograms() const {
  std::vector<const GradedProgram*> best;
  for (const Student& student : roster.students) {
    if (const GradedProgram* const program = MarkOf(student).best) best.push_back(program);
  }
  return best;
}

std::vector<SharedMistake> SharedMistakes(const std::vector<const GradedProgram*>& programs) {
  std::vector<SharedMistake> shared;
  for (const GradedProgram* program : programs) {
    const auto note = [&](std::optional<FindingKind> kind, const misreadings::Misreading* held) {
      auto known = std::ranges::find_if(shared, [&](const SharedMistake& other) {
        return other.kind == kind && other.misreading == held &&
               (kind || GiveOneWrongAnswer(*program, *other.programs[0]));
      });
      if (known == shared.end()) known = shared.insert(known, {kind, held});
      if (std::ranges::count(known->programs, program) == 0) known->programs.push_back(program);
    };
    for (const auto* held : program->Misreadings()) {
      note(held->open ? FindingKind::kOpenReading : FindingKind::kMisreading, held);
    }
    for (const Finding& finding : program->findings) {
      if (!Title(finding.kind).empty()) note(finding.kind, nullptr);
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

}  // namespace saintly::stress
