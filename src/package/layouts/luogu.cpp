// This layout is luogu's archive, which may hold only the tests and config.yml.

#include "package/layouts/layout.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// A subtask scores the least of its tests, so each has all of its points. Without subtasks, Luogu
// adds up the tests, so they share the points.
Files LuoguFiles(const Problem& problem) {
  const Choices& choices = problem.choices;
  Files files;
  std::string config = Format("# {}\n# {}\n", kTitleLine, AsOptions(choices));
  int number = 0;
  for (const Subtask& subtask : problem.Subtasks()) {
    for (const Test* test : subtask.tests) {
      const int share = (subtask.points + number) / static_cast<int>(subtask.tests.size());
      AddTest(files, std::to_string(++number), *test);
      config +=
          Format("{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n",
                 number, choices.milliseconds, choices.megabytes * 1024,
                 choices.subtasks ? subtask.points : share, choices.subtasks ? subtask.number : 0);
    }
  }
  files["config.yml"] = config;
  return files;
}

}  // namespace

Layout LuoguLayout() {
  return {.name = "luogu",
          .files = LuoguFiles,
          .subtasks_warning =
              Mark("config.yml cannot say how a subtask is scored, so on Luogu's "
                   "page, set each subtask to the minimum of its tests. Luogu counts a test in "
                   "only one subtask, so it may give more points than 'saintly grade'")};
}

}  // namespace saintly::package
