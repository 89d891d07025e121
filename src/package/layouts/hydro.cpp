// Hydro's archive, which HUSTOJ imports too.

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "package/layouts/layout.hpp"
#include "package/programs.hpp"
#include "package/statement/statement.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// Hydro's judge refuses a problem past these.
constexpr int kHydroMilliseconds = 60'000;  // All tests' limits together.
constexpr int kHydroMegabytes = 512;
static_assert(kMaxTests <= 100);

void CheckForHydro(const Choices& choices) {
  constexpr int kMostSeconds = 20;  // For each of the two tests of kFullTime, and for all the rest.
  if (choices.Seconds() > kMostSeconds) {
    throw std::invalid_argument(
        Say("Hydro allows {0} s for all tests together, so --time-limit can be at most {1}",
            kHydroMilliseconds / 1000, kMostSeconds));
  }
  if (choices.megabytes > kHydroMegabytes) {
    throw std::invalid_argument(
        Say("Hydro allows a --memory-limit of at most {0}", kHydroMegabytes));
  }
}

// Time to start, and a share of the limit by the coins. Where all boards are small, shares of the
// largest would leave time for only a few tests.
int FairMilliseconds(const Test& test, const Choices& choices) {
  constexpr int kToStart = 300;
  if (test.priority == Priority::kFullTime) return choices.milliseconds;
  const int most_coins = std::max(choices.bounds.rows * choices.bounds.stacks, 4000);
  const auto share = std::int64_t{choices.milliseconds} * test.board.CoinCount() / most_coins;
  return std::min(choices.milliseconds, kToStart + static_cast<int>(share) / 10 * 10);
}

// Gives time to the tests by their priority, the smaller first, and drops those that get none.
void ShareTheMinute(Problem& problem) {
  std::vector<Test*> queue;
  for (Test& test : problem.tests.secret) queue.push_back(&test);
  std::stable_sort(queue.begin(), queue.end(), [](const Test* a, const Test* b) {
    return std::pair(a->priority, a->board.CoinCount()) <
           std::pair(b->priority, b->board.CoinCount());
  });
  int left = kHydroMilliseconds;
  for (Test* test : queue) {
    const int fair = FairMilliseconds(*test, problem.choices);
    if (fair > left) continue;
    test->milliseconds = fair;
    left -= fair;
  }
  problem.tests.Drop([](const Test& test) { return !test.milliseconds; });
  const int extra = left / static_cast<int>(problem.tests.secret.size()) / 10 * 10;
  for (Test& test : problem.tests.secret) {
    test.milliseconds = std::min(*test.milliseconds + extra, problem.choices.milliseconds);
  }
}

Files HydroFiles(const Problem& problem) {
  const Choices& choices = problem.choices;
  const std::string folder = "saintlycoins/";
  Files files = {
      Readme(problem),
      {folder + "problem.yaml", Format("title: {}\ntag:\n  - ICPC\n  - 模拟\n", kProblemName)},
      {folder + "std/plain.cc", PlainSolution(choices.reading)},  // The extension is the language.
  };
  for (const StatementLanguage language : kStatementLanguages) {
    files[Format("{}problem_{}.md", folder, language.code)] =
        MarkdownStatement(problem, language, "```input{0}\n{1}```\n\n```output{0}\n{2}```\n\n");
  }
  // Hydro doubles the limits for these languages, and would then find their sum too large.
  std::string config =
      Format("time: {}ms\nmemory: {}m\ntime_limit_rate:\n  java: 1\n  kt.jvm: 1\nsubtasks:\n",
             choices.milliseconds, choices.megabytes);
  int number = 0;
  for (const Subtask& subtask : problem.Subtasks()) {
    config += Format("  - id: {}\n    score: {}\n    type: min\n    cases:\n", subtask.number,
                     subtask.points);
    for (const Test* test : subtask.tests) {
      AddTest(files, Format("{}testdata/{}", folder, ++number), *test);
      config +=
          Format("      - input: {0}.in  # {1}\n        output: {0}.out\n        time: {2}ms\n",
                 number, test->name, *test->milliseconds);
    }
  }
  files[folder + "testdata/config.yaml"] = config;
  return files;
}

}  // namespace

Layout HydroLayout() {
  return {.name = "hydro", .check = CheckForHydro, .fit = ShareTheMinute, .files = HydroFiles};
}

}  // namespace saintly::package
