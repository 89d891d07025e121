// This layout is hydro's archive, which HUSTOJ imports too.

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <tuple>

#include "package/layouts/layout.hpp"
#include "package/problem.hpp"
#include "package/statement/statement.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// Hydro's judge refuses a problem past these.
constexpr int kHydroMegabytes = 512;
static_assert(kMaxTests <= 100);

void CheckForHydro(const Choices& choices) {
  // Each of the two tests of kFullTime takes a share, and the rest take one.
  constexpr int kShares = 3;
  if (choices.Seconds() * kShares > choices.total_seconds) {
    throw std::invalid_argument(
        Say("Hydro allows {0} s for all tests together, so --time-limit can be at most a third of "
            "that; raise --total-seconds if yours allows more",
            choices.total_seconds));
  }
  if (choices.megabytes > kHydroMegabytes) {
    throw std::invalid_argument(
        Say("Hydro allows a --memory-limit of at most {0}", kHydroMegabytes));
  }
}

// Returns a test's share of the time limit, by its coins. Where all boards are small, shares of the
// largest would leave time for only a few tests. A literal simulation in Python takes nearly 1 s at
// 30 x 20, so a test gets 1 s at least, and from that size on, 2 s.
int FairMilliseconds(const Test& test, const Choices& choices) {
  if (test.priority == Priority::kFullTime) return choices.milliseconds;
  const int coins = test.board.CoinCount();
  const int most_coins = std::max(choices.bounds.rows * choices.bounds.stacks, 4000);
  const auto share = static_cast<int>(std::int64_t{choices.milliseconds} * coins / most_coins);
  const int least = coins < kSmallRows * contest::kMaxStacks ? 1000 : 2000;
  return std::min(choices.milliseconds, std::max(least, share / 10 * 10));
}

// Gives each test its fair time, the most useful first, and returns the time that is left.
int AdmitTests(Problem& problem) {
  static constexpr std::array kKeptFirst = {Priority::kFullTime, Priority::kEssential,
                                            Priority::kSmall, Priority::kUsual};
  std::vector<Catch> uncaught = problem.tests.catches;
  const auto rank = [&](const Test* test) {
    const auto caught = std::ranges::count_if(
        uncaught, [&](const Catch& one) { return std::ranges::count(one.tests, test->name) > 0; });
    return std::tuple(test->priority != Priority::kFullTime, -caught,
                      std::ranges::find(kKeptFirst, test->priority), test->board.CoinCount());
  };
  std::vector<Test*> waiting;
  for (Test& test : problem.tests.secret) waiting.push_back(&test);
  int left = 1000 * problem.choices.total_seconds;
  while (!waiting.empty()) {
    Test* const test = *std::ranges::min_element(waiting, {}, rank);
    std::erase(waiting, test);
    const int fair = FairMilliseconds(*test, problem.choices);
    if (fair > left) continue;
    test->milliseconds = fair;
    left -= fair;
    std::erase_if(uncaught,
                  [&](const Catch& one) { return std::ranges::count(one.tests, test->name) > 0; });
  }
  return left;
}

void ShareTheTotal(Problem& problem) {
  const Choices& choices = problem.choices;
  std::vector<Test>& tests = problem.tests.secret;
  const std::size_t all = tests.size();
  int left = AdmitTests(problem);
  problem.tests.Drop([](const Test& test) { return !test.milliseconds; });
  constexpr int kStep = 10;  // What is left goes round, until every test has the whole limit.
  for (int given = 0; given < choices.milliseconds; given += kStep) {
    for (Test& test : tests) {
      const int more = std::min({kStep, left, choices.milliseconds - *test.milliseconds});
      *test.milliseconds += more;
      left -= more;
    }
  }
  if (tests.size() == all) return;
  problem.notes.push_back(
      Say("only {0} of the {1} secret tests fit into {2} s. Raise --total-seconds if your Hydro "
          "allows more; its installer allows 600",
          tests.size(), all, choices.total_seconds));
}

Files HydroFiles(const Problem& problem) {
  const Choices& choices = problem.choices;
  const std::string folder = "saintlycoins/";
  Files files = {
      Readme(problem),
      {folder + "problem.yaml", Format("title: {}\ntag:\n  - ICPC\n  - 模拟\n", kProblemName)},
      {folder + "std/plain.cc", PlainSolution(choices.reading)},  // The extension is the language.
      // HUSTOJ would otherwise apply the time limit to all tests together. Hydro ignores this file.
      {folder + "testdata/judge.conf", "OJ_TIME_LIMIT_TO_TOTAL=0\nOJ_USE_MAX_TIME=1\n"},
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
    config += Format("  - id: {}\n    score: {}\n    type: min\n", subtask.number, subtask.points);
    if (!subtask.includes.empty()) config += "    if:\n";
    for (const int earlier : subtask.includes) config += Format("      - {}\n", earlier);
    config += "    cases:\n";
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
  return {.name = "hydro",
          .check = CheckForHydro,
          .fit = ShareTheTotal,
          .files = HydroFiles,
          .limits_total = true};
}

}  // namespace saintly::package
