#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/exam.hpp"
#include "grade/roster.hpp"

// A sheet holds all that is known of a class, and gives the marks that follow from it.
namespace saintly::grade {

struct TestResult {
  Verdict verdict;
  os::Usage usage;
};

struct GradedProgram {
  enum class State {
    kWaiting,
    kUnjudged,  // A failure of ours, such as a full disk, left it without a verdict.
    kJudged,
  };

  bool Passed(std::size_t test) const;
  int TestsRun() const;
  int TestsPassed() const;

  Submission submission;
  State state = State::kWaiting;
  std::vector<std::optional<TestResult>> results{};  // A test that was not run has no result.
  std::string first_failed{};  // The feedback's verdict is that of the test with this name.
  Feedback feedback{};
  std::string
      fingerprint{};  // Programs with the same text have the same one, unless they are blank.
  std::optional<Sentence> skipped{};  // This says why it is unjudged, or is no program at all.
};

struct StudentMark {
  bool is_known = true;  // It is false while a file that could raise it has no verdict.
  const GradedProgram* best = nullptr;  // It is null if there is none, or the mark is not known.
  std::vector<int> subtasks{};          // These are the points earned in each.
  int points = 0;
};

struct Sheet {
  StudentMark MarkFor(const GradedProgram& program) const;
  StudentMark MarkOf(const Student& student) const;
  const Student& AuthorOf(const GradedProgram& program) const;
  // Returns those of the student's files that earn no mark, and why.
  std::vector<SkippedFile> SkippedOf(const Student& student) const;
  std::vector<const GradedProgram*> JudgedPrograms() const;
  // Returns each set of files that have the same text, and come from several students.
  std::vector<std::vector<const GradedProgram*>> IdenticalPrograms() const;
  bool IsMending() const;
  // Returns the best file of each student who has one.
  std::vector<const GradedProgram*> BestPrograms() const;

  Conditions conditions;
  Exam exam;
  std::vector<Student> students{};
  std::vector<GradedProgram> programs{};  // There is one for each of the roster's submissions.
  Findings findings{};                    // These are about the tests and the system.
  std::vector<Sentence> troubles{};       // These are our own failures.
  bool is_diagnosed = false;              // If true, every failure has been looked into.
};

// This is a mistake that several programs make.
struct SharedMistake {
  std::optional<FindingKind>
      kind;  // There is none if they only give one wrong answer on one board.
  const misreadings::Misreading* misreading;  // It is null for any other kind of mistake.
  std::vector<const GradedProgram*> programs{};
};

// The commonest mistake comes first.
std::vector<SharedMistake> SharedMistakes(const std::vector<const GradedProgram*>& programs);

}  // namespace saintly::grade
