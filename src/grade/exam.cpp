#include "grade/exam.hpp"

#include <algorithm>

#include "os/terminal.hpp"
#include "words/say.hpp"

namespace saintly::grade {
namespace {

std::vector<NamedBoard> BuiltInTests(const Conditions& conditions) {
  os::Progress progress;
  const int milliseconds = static_cast<int>(1000 * conditions.time_limit.count());
  const package::TestSet set =
      package::MakeProblem({conditions.reading, conditions.bounds, milliseconds}, [&](double done) {
        progress.Show(Say("making tests"), done);
      }).tests;
  std::vector<NamedBoard> tests;
  for (const auto& [folder, some] :
       {std::pair("sample/", &set.samples), {"secret/", &set.secret}}) {
    for (const package::Test& test : *some) tests.push_back({folder + test.name, test.board});
  }
  return tests;
}

std::vector<NamedBoard> TestsOf(const TestSource& source, const Conditions& conditions) {
  if (!source.path) return BuiltInTests(conditions);
  if (!source.package) return LoadTests(*source.path, conditions.reading);
  const package::Choices& choices = source.package->choices;
  std::vector<NamedBoard> tests;
  for (NamedBoard& test : LoadTests(*source.path, choices.reading)) {
    // A package may have a copy of a test in each subtask that needs it.
    const bool is_copy =
        choices.subtasks && std::ranges::find(tests, test.board, &NamedBoard::board) != tests.end();
    if (!is_copy) tests.push_back(std::move(test));
  }
  return tests;
}

}  // namespace

Exam MakeExam(const TestSource& source, const Conditions& conditions) {
  Exam exam{TestsOf(source, conditions)};
  if (!source.has_subtasks) return exam;
  const bool is_stored = source.package && source.package->has_limits;
  const contest::Bounds& bounds = is_stored ? source.package->choices.bounds : conditions.bounds;
  std::vector<package::Test> secret;
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < exam.tests.size(); ++i) {
    if (package::IsSample(exam.tests[i].board, bounds)) continue;
    secret.push_back({.name = {}, .purpose = {}, .board = exam.tests[i].board});
    numbers.push_back(i);
  }
  for (const package::Subtask& divided : package::Divide(secret, package::SubtaskBounds(bounds))) {
    Subtask& subtask = exam.subtasks.emplace_back(Subtask{divided.bounds, divided.points});
    for (const package::Test* test : divided.needed) {
      subtask.tests.push_back(numbers[test - secret.data()]);
    }
  }
  return exam;
}

}  // namespace saintly::grade
