#include "grade/exam.hpp"

#include <algorithm>
#include <filesystem>

#include "os/terminal.hpp"
#include "words/say.hpp"

namespace saintly::grade {
namespace {

std::vector<NamedBoard> TestsOf(const TestSource& source, const Conditions& conditions) {
  std::vector<NamedBoard> tests;
  const auto add = [&](const std::string& folder, const std::vector<package::Test>& more) {
    for (const package::Test& test : more) tests.push_back({folder + test.name, test.board});
  };
  if (!source.path) {
    os::Progress progress;
    const int milliseconds = static_cast<int>(1000 * conditions.time_limit.count());
    const package::TestSet set =
        package::MakeProblem({conditions.reading, conditions.bounds, milliseconds},
                             [&](double done) { progress.Show(Say("making tests"), done); })
            .tests;
    add("sample/", set.samples);
    add("secret/", set.secret);
  } else if (source.package && !std::filesystem::is_directory(*source.path)) {
    add("", package::ArchivedTests(*source.path));
    std::ranges::sort(tests, {}, [](const auto& test) { return SortingKey(test.name); });
  } else {
    tests = LoadTests(*source.path,
                      source.package ? source.package->choices.reading : conditions.reading);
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
    for (const package::Test* test : divided.tests) {
      subtask.tests.push_back(numbers[test - secret.data()]);
    }
  }
  return exam;
}

}  // namespace saintly::grade
