#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "package/test_set/test_set.hpp"
#include "package/zip.hpp"
#include "position/contest.hpp"

namespace saintly::package {

// An Existing is a folder or an archive that exists already. It may hold anything, so it is read
// only on demand.
struct Existing {
  std::ptrdiff_t count = 0;  // This many things lie at its root.
  // This returns a file's contents, or "" for all but a plain file.
  std::function<std::string(const std::string&)> read = [](const auto& /*name*/) { return ""; };
};

using Blanks = std::map<std::string_view, std::string>;

// Returns `text` with each @NAME@ replaced by its value. Every blank must have one.
std::string FillBlanks(std::string_view text, const Blanks& values);

// Choices are what a coach chooses.
struct Choices {
  Reading reading = Reading::kStandard;
  contest::Bounds bounds{};
  int milliseconds = 1000 * contest::kTimeLimitSeconds;
  int megabytes = contest::kMemoryLimitMegabytes;
  bool subtasks = false;
  int seed = 0;
  int total_seconds = 60;  // This applies at a judge that limits the sum of the tests' time limits.

  double Seconds() const { return milliseconds / 1000.0; }

  friend bool operator==(const Choices&, const Choices&) = default;
};

// Throws std::invalid_argument if the choices leave no game to play, or too little time or memory
// for the jury's solution.
void CheckChoices(const Choices& choices);

// A Problem is all that a package says, before it is laid out for a judge.
struct Problem {
  Choices choices;
  TestSet tests;
  std::vector<std::string> notes{};  // The coach should be warned of these.

  // Without --subtasks there is one subtask, which holds every secret test.
  std::vector<Subtask> Subtasks() const {
    return Divide(tests.secret,
                  choices.subtasks ? SubtaskBounds(choices.bounds) : std::vector{choices.bounds});
  }
};

// Tells `on_progress` what share is done.
Problem MakeProblem(const Choices& choices, const std::function<void(double)>& on_progress);

// The following functions return the programs of solutions/, each as the text of one file that
// needs only the standard library.

std::string PlainSolution(Reading reading);

// Returns the engine's portable path, the only one of them that needs more than C++11.
std::string FastSolution(Reading reading);

// The validator exits with `valid` for a test that FirstFault() passes.
std::string InputValidator(const contest::Bounds& bounds, int valid);

// Returns whether a literal simulation is sure to exceed the time limit on some test.
bool IsLiteralTooSlow(const Problem& problem);

struct JurySolution {
  std::string_view folder;  // This is the verdict as ICPC packages name it, such as "wrong_answer".
  std::string_view name;
  std::string source;
};

// Returns the plain solution, and those of its wrong and slow variants whose verdict is sure.
std::vector<JurySolution> JurySolutions(const Problem& problem);

}  // namespace saintly::package
