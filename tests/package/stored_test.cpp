#include <gmock/gmock.h>

#include "package/layouts/layout.hpp"
#include "package/stored.hpp"
#include "tests/package/problems.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

constexpr Choices kChosen = {Reading::kSpecialPicksActivate, {12, 7, 6}, 2000, 64};

TEST(ReadPackage, GivesBackTheChoicesOfEveryFormatInAnyLanguage) {
  const test::Shell shell;
  const Problem whole = MakeProblem(kChosen);
  for (const Layout& layout : Layouts()) {
    Problem problem = whole;
    problem.choices.subtasks = layout.check != RefuseSubtasks;
    const bool flat = layout.name == "flat";
    layout.fit(problem);
    for (const auto& [name, language] : {std::pair("p", "en"), {"p.zip", "zh"}}) {
      const words::LanguageScope scope(*words::FindLanguage(language));
      Destination(shell.Path(name), true).Write(layout.files(problem));
      const StoredPackage stored = ReadPackage(shell.Path(name)).value();
      EXPECT_EQ(stored.has_limits, !flat);
      EXPECT_EQ(stored.choices, flat ? Choices{kChosen.reading} : problem.choices) << layout.name;
    }
    const auto secret = [](const package::Test& test) {
      return !IsSample(test.board, kChosen.bounds);
    };
    EXPECT_EQ(std::ranges::count_if(ArchivedTests(shell.Path("p.zip")), secret),
              problem.tests.secret.size());
  }
}

TEST(ReadPackage, ReadsWhatEarlierReleasesWrote) {
  const test::Shell shell;
  const std::string title = "Saintly Coins, as written by `saintly package`\n";
  shell.Write("README", title + R"(
Saintly 1.0.0 made these tests for problem H of the 2018 ICPC Asia East Continent Final.
In their answers, the cells that X or Y were picked from do not count as cleared.
The limits are 8 seconds and 512 MB. Keep this file from contestants.
)");
  EXPECT_EQ(ReadPackage(shell.Path())->choices, Choices());
  shell.Write("README", title + R"(
Saintly 1.1.0 made these tests for problem H of the 2018 ICPC Asia East Continent Final.
In their answers, the cells that X or Y were picked from count as cleared.
The limits are 1.5 s and 64 MB, for n <= 12, m <= 7 and special coins <= 0.

subtask  points  most rows  most special coins  tests
)");
  shell.Run(R"(sed 's/$/\r/' README >crlf; mv crlf README)");  // As git leaves it on Windows.
  EXPECT_EQ(ReadPackage(shell.Path())->choices,
            (Choices{Reading::kSpecialPicksActivate, {12, 7, 0}, 1500, 64, true}));
}

TEST(ReadPackage, TakesALimitThatWasEditedForTheJudge) {
  const test::Shell shell;
  shell.Write("README", Readme({kChosen, {}}).second);
  shell.Write("domjudge-problem.ini", "timelimit='3.5'\r\n");
  shell.Write("problem.yaml", "limits:\n  memory: 128\n");
  EXPECT_EQ(ReadPackage(shell.Path())->choices,
            (Choices{kChosen.reading, kChosen.bounds, 3500, 128}));
  shell.Write("domjudge-problem.ini", "timelimit = long\n");
  EXPECT_THAT([&] { ReadPackage(shell.Path()); },
              testing::ThrowsMessage<std::runtime_error>(
                  testing::EndsWith("domjudge-problem.ini: expected a limit after 'timelimit'")));
}

TEST(ReadPackage, FindsNothingInWhatIsNotOurs) {
  const test::Shell shell;
  shell.Write("README", "The limits are 1 s and 64 MB");
  for (const char* name : {"", "README", "missing"}) EXPECT_FALSE(ReadPackage(shell.Path(name)));
}

}  // namespace
}  // namespace saintly::package
