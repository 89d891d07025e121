#include <gmock/gmock.h>

#include <regex>

#include "package/layouts/layout.hpp"
#include "saintly/text.hpp"
#include "tests/package/problems.hpp"
#include "tests/support/shell.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Files LaidOut(const Layout& layout, Problem problem) {
  layout.fit(problem);
  return layout.files(problem);
}

// The number that the pattern's group holds, at each match.
std::vector<int> Numbers(const std::string& text, const std::string& pattern) {
  const std::regex regex(pattern);
  std::vector<int> numbers;
  for (std::sregex_iterator at(text.begin(), text.end(), regex), end; at != end; ++at) {
    numbers.push_back(std::stoi((*at)[1]));
  }
  return numbers;
}

Existing AsExisting(const Files& files) {
  Existing existing{
      {}, [files](const std::string& name) { return files.contains(name) ? files.at(name) : ""; }};
  for (const auto& file : files) existing.names.push_back(file.first);
  return existing;
}

TEST(Layouts, KnowTheirOwnPackagesAndLeakNoSourceOfTheStatement) {
  const Problem problem = MakeProblem({.bounds = kClassBounds});
  for (const Layout& layout : Layouts()) {
    const Files files = LaidOut(layout, problem);
    EXPECT_TRUE(layout.wrote(AsExisting(files))) << layout.name;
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

TEST(Hydro, GetsAMinuteInAllWithTheWholeLimitForEveryLargestTest) {
  Problem problem = MakeProblem({.subtasks = true});
  for (const int limit : {1000, 8000, 20'000}) {
    problem.choices.milliseconds = limit;
    const Files files = LaidOut(HydroLayout(), problem);
    const std::string config = files.at("saintlycoins/testdata/config.yaml");
    const std::vector<int> times = Numbers(config, "  time: (\\d+)ms");
    int total = 0;
    for (std::size_t i = 0; i < times.size(); ++i) {
      total += times[i];
      const Board board = ParseBoard(files.at(Format("saintlycoins/testdata/{}.in", i + 1)));
      EXPECT_GE(times[i], board.CoinCount() == 40'000 ? limit : 300);
      EXPECT_LE(times[i], limit);
    }
    EXPECT_LE(total, 60'000);
    EXPECT_THAT(Numbers(config, "score: (\\d+)\n    type: min"), ElementsAre(10, 20, 30, 40));
    EXPECT_THAT(files.at("README"), Not(HasSubstr("no test was found")));
    for (const char* page : {"saintlycoins/problem_en.md", "saintlycoins/problem_zh.md"}) {
      EXPECT_THAT(files.at(page), HasSubstr("```output1\n3\nA 1 12\nD 2 7\nF 2 2\n```\n"));
    }
  }
}

TEST(Uoj, NumbersItsTestsSubtaskBySubtask) {
  const Files files = LaidOut(UojLayout(), MakeProblem({.bounds = kClassBounds, .subtasks = true}));
  const std::string conf = files.at("problem.conf");
  const std::vector<int> ends = Numbers(conf, "subtask_end_. (\\d+)");
  const std::vector<contest::Bounds> bounds = {{20, 6, 0}, {20, 6, 5}, {40, 6, 0}, {40, 6, 5}};
  ASSERT_EQ(ends.size(), bounds.size());
  EXPECT_THAT(Numbers(conf, "n_tests (\\d+)"), ElementsAre(ends.back()));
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
    EXPECT_FALSE(IsOurs(AsExisting(changed))) << change.begin()->first;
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
           {"--format hydro --memory-limit 1024", "at most 512"},
           {"--format uoj --time-limit 1.5", "whole seconds"}}) {
    const test::Result result = shell.Run("saintly package -o p " + options);
    EXPECT_EQ(result.status, 2) << options;
    EXPECT_THAT(result.err, HasSubstr(error));
  }
  EXPECT_EQ(shell.Run("ls -A").out, "");
}

TEST(PackageCommand, WritesTheSameBytesInAnyLanguageAndReplacesEachFormatByTheNext) {
  const test::Result result = test::Shell().Run(R"(set -e
    tiny() { saintly package --max-rows 3 --max-stacks 2 --max-specials 0 --force "$@"; }
    package() { saintly package --max-rows 7 --max-stacks 4 --force "$@"; }
    for format in flat hydro uoj flat; do tiny --format $format -o p.zip; done
    tiny --format flat -o p
    package -o p
    package -o a.zip
    TZ=XYZ-9 SAINTLY_PATH=portable package -o b.zip --lang zh
    cmp a.zip b.zip
    unzip -q a.zip -d a
    diff -r a p)");
  EXPECT_EQ(result.status, 0) << result.err;
}

}  // namespace
}  // namespace saintly::package
