#include <gmock/gmock.h>

#include "grade/exam.hpp"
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
    // The archive is unpacked one folder down, among what macOS adds, and zipped again.
    ASSERT_EQ(shell
                  .Run(R"(rm -rf down; mkdir -p down/__MACOSX/p; cp -r p down/p
        echo x | tee down/__MACOSX/p/._1.in down/p/.DS_Store down/notes.txt
        python3 -m zipfile -c again.zip down/*)")
                  .status,
              0);
    for (const char* name : {"p.zip", "down", "again.zip"}) {
      const grade::TestSource source{shell.Path(name), ReadPackage(shell.Path(name))};
      EXPECT_EQ(source.package.value().choices, ReadPackage(shell.Path("p"))->choices) << name;
      const auto secret = [](const auto& test) { return !IsSample(test.board, kChosen.bounds); };
      EXPECT_EQ(std::ranges::count_if(grade::MakeExam(source, {}).tests, secret),
                problem.tests.secret.size())
          << layout.name << ' ' << name;
      EXPECT_EQ(IsOurs(shell.Path(name)), name == std::string("p.zip"));
    }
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

TEST(ReadPackage, TakesNoSettingFromACommentOrFromProse) {
  const test::Shell shell;
  shell.Write("README", Readme({{.milliseconds = 5000}, {}}).second +
                            "Next year, try --subtasks or --reading special-picks-activate.\n");
  EXPECT_EQ(ReadPackage(shell.Path())->choices, Choices{.milliseconds = 5000});
  for (const auto& [file, text] : std::vector<std::pair<std::string, std::string>>{
           {"domjudge-problem.ini", "#timelimit = 8\n; timelimit = 9\ntimelimit = 2 ; was 8\n"},
           {"domjudge-problem.ini", "name = 'timelimit 8'\ntimelimit = 8\ntimelimit=\"2\"\r\n"},
           {"domjudge-problem.ini", "\xEF\xBB\xBFtimelimit = 2"},
           {"problem.conf",
            "# time_limit 8\nchecker_time_limit 9\ntime_limit\t2\ntime_limit_3 7\n"},
           {"problem.yaml",
            "source: >\n  time_limit: 8\nlimits:\n# time_limit: 8\n\n"
            "  validation_memory: 9\n  time_limit: 2.0  # was 8\nx:\n  memory: 7\n"},
           {"problem.yaml", "limits: {output: 8, time_limit: 2}\r\n"}}) {
    shell.Write(file, text);
    EXPECT_EQ(ReadPackage(shell.Path())->choices, Choices{.milliseconds = 2000}) << text;
    std::filesystem::remove(shell.Path(file));
  }
}

TEST(ReadPackage, FindsNothingInWhatIsNotOurs) {
  const test::Shell shell;
  shell.Write("README", "The limits are 1 s and 64 MB");
  for (const char* name : {"", "README", "missing"}) EXPECT_FALSE(ReadPackage(shell.Path(name)));
}

}  // namespace
}  // namespace saintly::package
