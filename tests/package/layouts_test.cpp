#include <gmock/gmock.h>

#include <numeric>

#include "package/layouts/layout.hpp"
#include "package/stored.hpp"
#include "saintly/text.hpp"
#include "tests/package/problems.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Files LaidOut(const Layout& layout, Problem problem) {
  layout.fit(problem);
  return layout.files(problem);
}

// The number after each `mark`.
std::vector<int> Numbers(const std::string& text, const std::string& mark) {
  std::vector<int> numbers;
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
    numbers.push_back(std::stoi(text.substr(at + mark.size())));
  }
  return numbers;
}

bool AreOurs(const Files& files) {
  const test::Shell shell;
  shell.Write("p.zip", Zip(files));
  return IsOurs(shell.Path("p.zip"));
}

TEST(Layouts, KnowTheirOwnPackagesAndLeakNoSourceOfTheStatement) {
  const Problem problem = MakeProblem({.bounds = kClassBounds});
  for (const Layout& layout : Layouts()) {
    const Files files = LaidOut(layout, problem);
    EXPECT_TRUE(AreOurs(files)) << layout.name;
    for (const auto& [name, contents] : files) {
      EXPECT_EQ(contents.find("<!--"), std::string::npos) << name;
      EXPECT_EQ(contents.find('@'), std::string::npos) << name;
    }
  }
}

TEST(Layouts, GiveTheLimitsWhereEachJudgeReadsThem) {
  const Problem problem =
      MakeProblem({.bounds = kClassBounds, .milliseconds = 2000, .megabytes = 64});
  const Files legacy = LaidOut(LegacyLayout(), problem);
  EXPECT_EQ(legacy.at("domjudge-problem.ini"), "timelimit = 2\n");
  EXPECT_THAT(legacy.at("problem.yaml"), testing::EndsWith("limits:\n  memory: 64\n"));
  EXPECT_THAT(legacy.at("problem.html"), HasSubstr("Time limit: 2 s. Memory limit: 64 MB."));
  const Files newer = LaidOut(Layout202509(), problem);
  EXPECT_THAT(newer.at("problem.yaml"), testing::EndsWith("  memory: 64\n  time_limit: 2\n"));
  EXPECT_THAT(newer.at("statement/problem.en.tex"), HasSubstr("$n$ $\\le$ 40,"));
  EXPECT_FALSE(newer.contains("domjudge-problem.ini"));
  EXPECT_THAT(LaidOut(HydroLayout(), problem).at("saintlycoins/testdata/config.yaml"),
              testing::StartsWith("time: 2000ms\nmemory: 64m\n"));
  EXPECT_THAT(LaidOut(UojLayout(), problem).at("problem.conf"),
              HasSubstr("time_limit 2\nmemory_limit 64\n"));
}

TEST(Layouts, KeepTheContestsUuidForTheContestsProblemAlone) {
  const auto contests = HasSubstr("uuid: 9e8456cd-57b2-49a7-83d2-91f8efa6916a\n");
  EXPECT_THAT(IcpcMetadata({}), contests);
  EXPECT_THAT(IcpcMetadata({.reading = Reading::kSpecialPicksActivate}), Not(contests));
  EXPECT_THAT(IcpcMetadata({.bounds = kClassBounds}), Not(contests));
}

// The time limit of each test.
std::vector<int> HydroTimes(const Files& files) {
  return Numbers(files.at("saintlycoins/testdata/config.yaml"), "  time: ");
}

TEST(Hydro, KeepsToItsTotalWithASecondForEachTestAndTheWholeLimitForTheLargest) {
  Problem problem = MakeProblem({.bounds = {200, 20, 20}, .subtasks = true});
  for (const int limit : {1000, 8000, 20'000}) {
    problem.choices.milliseconds = limit;
    const Files files = LaidOut(HydroLayout(), problem);
    const std::vector<int> times = HydroTimes(files);
    ASSERT_FALSE(times.empty());
    int total = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
      total += times[i];
      const Board board = ParseBoard(files.at(Format("saintlycoins/testdata/{}.in", i + 1)));
      EXPECT_GE(times[i], board.CoinCount() == 4000 ? limit : 1000);
      EXPECT_LE(times[i], limit);
    }
    EXPECT_LE(total, 60'000);
    EXPECT_THAT(Numbers(files.at("saintlycoins/testdata/config.yaml"), "score: "),
                ElementsAre(10, 20, 30, 40));
    EXPECT_THAT(files.at("README"), Not(HasSubstr("may pass")));
    EXPECT_THAT(files.at("saintlycoins/testdata/config.yaml"), HasSubstr("10\n    type: min\n"));
    for (const char* page : {"saintlycoins/problem_en.md", "saintlycoins/problem_zh.md"}) {
      EXPECT_THAT(files.at(page), HasSubstr("```output1\n3\nA 1 12\nD 2 7\nF 2 2\n```\n"));
    }
  }

  problem.choices = {.bounds = problem.choices.bounds, .total_seconds = 600};
  EXPECT_EQ(HydroTimes(LaidOut(HydroLayout(), problem)).size(), 96);

  problem.choices.total_seconds = 800;  // As for HUSTOJ, which has one limit for every test.
  const Files even = LaidOut(HydroLayout(), problem);
  EXPECT_EQ(HydroTimes(even), std::vector(96, 8000));
  EXPECT_THAT(even.at("saintlycoins/testdata/judge.conf"), HasSubstr("OJ_TIME_LIMIT_TO_TOTAL=0\n"));
  EXPECT_THAT(even.at("saintlycoins/problem_en.md"), Not(HasSubstr("shorter")));
}

TEST(Hydro, SaysWhichMisreadingsAreLostToItsTotal) {
  Problem problem = MakeProblem({.bounds = kClassBounds, .milliseconds = 1000, .total_seconds = 4});
  const TestSet all = problem.tests;
  HydroLayout().fit(problem);
  EXPECT_THAT(problem.notes, ElementsAre(HasSubstr("only 4 of the 96 secret tests fit into 4 s")));
  const std::string summary = Summary(problem);
  const std::string lost = summary.substr(summary.find("lost their tests"));
  for (const Catch& before : all.catches) {
    const bool is_lost =
        !before.tests.empty() && problem.tests.CatchOf(before.misreading).tests.empty();
    EXPECT_EQ(lost.find(Format(" {}\n", before.misreading)) != std::string::npos, is_lost);
  }
}

TEST(Luogu, GivesEachTestItsLimitsAndItsScore) {
  Problem problem = MakeProblem({.bounds = kClassBounds, .milliseconds = 1500, .megabytes = 64});
  const Files whole = LaidOut(LuoguLayout(), problem);
  EXPECT_EQ(whole.size(), 2 * 96 + 1);
  EXPECT_THAT(whole.at("config.yml"), HasSubstr("\n1.in:\n  timeLimit: 1500\n  memoryLimit: 65536\n"
                                                "  score: 1\n  subtaskId: 0\n2.in:\n"));
  const std::vector<int> shares = Numbers(whole.at("config.yml"), "score: ");
  EXPECT_EQ(std::accumulate(shares.begin(), shares.end(), 0), 100);

  problem.choices.subtasks = true;
  const Files files = LaidOut(LuoguLayout(), problem);
  const std::vector<int> subtasks = Numbers(files.at("config.yml"), "subtaskId: ");
  const std::vector<int> scores = Numbers(files.at("config.yml"), "score: ");
  ASSERT_EQ(subtasks.size(), 96);
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    EXPECT_EQ(scores.at(i), 10 * subtasks[i]);
    const Board board = ParseBoard(files.at(Format("{}.in", i + 1)));
    EXPECT_TRUE(SubtaskBounds(kClassBounds).at(subtasks[i] - 1).Allow(board));
  }
}

TEST(Layouts, MakeASubtaskNeedEveryTestWithinItsLimits) {
  const Problem problem = MakeProblem({.bounds = kClassBounds, .subtasks = true});
  const std::string conf = LaidOut(UojLayout(), problem).at("problem.conf");
  const std::string yaml = LaidOut(HydroLayout(), problem).at("saintlycoins/testdata/config.yaml");
  EXPECT_THAT(conf, Not(HasSubstr("dependence_1")));
  EXPECT_THAT(conf, HasSubstr("_2 many\nsubtask_dependence_2_1 1\nsubtask_end_3"));
  EXPECT_THAT(conf, HasSubstr("_3 many\nsubtask_dependence_3_1 1\nsubtask_end_4"));
  EXPECT_THAT(conf, HasSubstr("_4 many\nsubtask_dependence_4_1 1\nsubtask_dependence_4_2 2\n"
                              "subtask_dependence_4_3 3\n"));
  EXPECT_THAT(yaml, HasSubstr("30\n    type: min\n    if:\n      - 1\n    cases:"));
  EXPECT_THAT(yaml, HasSubstr("40\n    type: min\n    if:\n      - 1\n      - 2\n      - 3\n"));
  const Files legacy = LaidOut(LegacyLayout(), problem);
  for (const Subtask& subtask : problem.Subtasks()) {
    for (const package::Test& test : problem.tests.secret) {
      EXPECT_EQ(legacy.contains(Format("data/secret/subtask{}/{}.in", subtask.number, test.name)),
                subtask.bounds.Allow(test.board));
    }
  }
}

TEST(Uoj, NumbersItsTestsSubtaskBySubtask) {
  const Files files = LaidOut(UojLayout(), MakeProblem({.bounds = kClassBounds, .subtasks = true}));
  const std::string conf = files.at("problem.conf");
  std::vector<int> ends;
  for (const int subtask : Numbers(conf, "subtask_end_")) {
    ends.push_back(Numbers(conf, Format("subtask_end_{} ", subtask)).at(0));
  }
  const std::vector<contest::Bounds> bounds = {{20, 6, 0}, {20, 6, 5}, {40, 6, 0}, {40, 6, 5}};
  ASSERT_EQ(ends.size(), bounds.size());
  EXPECT_THAT(Numbers(conf, "n_tests "), ElementsAre(ends.back()));
  for (int number = 1, subtask = 0; number <= ends.back(); ++number) {
    if (number > ends[subtask]) ++subtask;
    EXPECT_TRUE(bounds[subtask].Allow(ParseBoard(files.at(Format("coins{}.in", number)))));
  }
  EXPECT_EQ(files.at("ex_coins4.out"), "2\nY 1 9\nD 1 2\n");
  EXPECT_THAT(files.at("statement.en.md"), HasSubstr("- Subtask 1 (10 points): *n* ≤ 20. No coin"));
}

TEST(Flat, HoldsOnlyNumberedTestsAndIsOursUntilOneChanges) {
  const Files files = LaidOut(FlatLayout(), MakeProblem({.bounds = kClassBounds}));
  ASSERT_EQ(files.size(), 200);
  for (int number = 1; number <= 100; ++number) {
    EXPECT_TRUE(kClassBounds.Allow(ParseBoard(files.at(Format("{}.in", number)))));
    EXPECT_TRUE(files.contains(Format("{}.out", number)));
  }
  for (const Files& change : {Files{{"7.in", "1 1\nA\n"}}, Files{{"notes", "mine"}},
                              Files{{"a.in", "1 1\nA\n"}, {"a.out", "0\n"}}}) {
    Files changed = change;
    changed.insert(files.begin(), files.end());
    EXPECT_FALSE(AreOurs(changed)) << change.begin()->first;
  }
}

TEST(PackageCommand, RefusesLimitsThatCannotWork) {
  const test::Shell shell;
  for (const auto& [options, error] : std::map<std::string, std::string>{
           {"--max-rows 1 --max-stacks 1", "has no valid move"},
           {"--time-limit 0.5", "needs a --time-limit of at least 1\n"},
           {"--max-stacks 100", "needs a --time-limit of at least 101\n"},
           {"--memory-limit 8", "needs a --memory-limit of at least 16\n"},
           {"--subtasks --max-rows 1 --max-specials 0", "--subtasks needs boards"},
           {"--subtasks --format flat", "cannot give partial scores"},
           {"--format hydro --time-limit 21", "Hydro allows 60 s"},
           {"--format hydro --total-seconds 23", "Hydro allows 23 s"},
           {"--total-seconds 600", "only for --format hydro"},
           {"--format hydro --memory-limit 1024", "at most 512"},
           {"--format uoj --time-limit 1.5", "whole seconds"}}) {
    const test::Result result = shell.Run("saintly package -o p " + options);
    EXPECT_EQ(result.status, 2) << options;
    EXPECT_THAT(result.err, HasSubstr(error));
  }
  EXPECT_EQ(shell.Run("ls -A").out, "");
}

TEST(PackageCommand, TranslatesOnlyWhatTheCoachReads) {
  const test::Shell shell;
  const test::Result result = shell.Run(R"(
    for lang in en zh; do saintly package --max-rows 3 --max-stacks 3 --lang $lang -o $lang; done >log
    diff -rq en zh -x '*.desc')");
  EXPECT_EQ(result.out, "Files en/README and zh/README differ\n");
  EXPECT_THAT(shell.Read("zh/README"), HasSubstr("请勿"));
}

}  // namespace
}  // namespace saintly::package
