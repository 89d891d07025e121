#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/diagnose.hpp"
#include "grade/roster.hpp"

// All that is known of a class, and the marks that follow from it.
namespace saintly::stress {

inline constexpr int kFullMarks = 100;

struct Exam {
  std::vector<NamedBoard> tests;
  std::vector<int> points{};      // Of each subtask, if there are any.
  std::vector<int> subtask_of{};  // Of each test, from 1. It is 0 for a test that is in none.
  std::string limits{};           // A line that says what they are, and where they came from.
};

struct TestResult {
  Judgement judgement;
  os::Usage usage;
};

struct GradedProgram {
  int TestsRun() const;
  int TestsPassed() const;
  misreadings::MisreadingList Misreadings() const;

  std::string file;
  std::vector<std::optional<TestResult>> results{};  // For each test. Nothing if it was not run.
  Judgement judgement = Judgement::kAccepted;        // That of the first test that it failed.
  std::string first_failed{};                        // That test's name.
  SlowestRun slowest{};
  std::int64_t peak_memory = 0;
  Findings findings{};
  std::string compiler_output{};      // Only after a compile error.
  std::optional<Sentence> skipped{};  // Why it earns no mark, if it was no program to judge.
  std::optional<Failure> failure{};
  std::string reason{};  // Why the failure's run failed, in the reader's language.
  std::string edits{};   // What mends it, in the reader's language.
};

struct StudentMark {
  bool is_pending = false;              // Whether a file of theirs has yet to run.
  const GradedProgram* best = nullptr;  // Null if there is none, or the mark is pending.
  std::vector<int> subtasks{};          // The points earned in each.
  int points = 0;
};

struct GradeSheet {
  StudentMark MarkOf(const Student& student) const;
  // Those of the student's files that earn no mark, and why.
  std::vector<SkippedFile> SkippedOf(const Student& student) const;
  // The best file of each student who has one.
  std::vector<const GradedProgram*> BestPrograms() const;

  Roster roster;
  Conditions conditions;
  Exam exam;
  Findings findings{};                    // About the tests and the system.
  std::vector<GradedProgram> programs{};  // One for each of the roster's sources that has run.
  bool is_finished = false;  // Whether all have run, and every failure has been looked into.
};

// A mistake that several programs make.
struct SharedMistake {
  std::optional<FindingKind> kind;  // Nothing if they only give one wrong answer on one board.
  const misreadings::Misreading* misreading;  // If that is its kind.
  std::vector<const GradedProgram*> programs{};
};

// The commonest first.
std::vector<SharedMistake> SharedMistakes(const std::vector<const GradedProgram*>& programs);

}  // namespace saintly::stress
