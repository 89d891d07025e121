// Compiles and runs what the command writes, as a judge would.

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <sstream>

#include "check/judge_tokens.hpp"
#include "misreadings/catalogue.hpp"
#include "os/terminal.hpp"
#include "position/contest.hpp"
#include "tests/support/shell.hpp"
#include "words/format.hpp"

namespace saintly::test {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;
using testing::HasSubstr;

// The files with this extension under `folder`, in the order in which a judge takes them.
Paths Find(const fs::path& folder, std::string_view extension) {
  Paths paths;
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    if (path.extension() == extension) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

fs::path Beside(fs::path path, std::string_view extension) {
  return path.replace_extension(extension);
}

class Judge : public testing::Test {
 protected:
  std::string Do(std::string_view command) const {
    const Result result = shell_.Run(command);
    EXPECT_EQ(result.status, 0) << command << '\n' << result.err;
    return result.out;
  }

  void Compile(const fs::path& source, std::string_view compiler = "g++") const {
    Do(Format("rm -f program; {} -std=c++20 -O2 -Wall -Werror {} -o program", compiler,
              ShellQuote(source.string())));
  }

  Result RunProgram(std::string_view input) const {
    return shell_.Run(Format("ulimit -S -c 0 -t {} -v {}; ./program; exit",
                             contest::kTimeLimitSeconds, contest::kMemoryLimitMegabytes * 1024),
                      input);
  }

  // The compiled program's verdict, named as a package's folders are. The first failure decides.
  std::string Verdict(const Paths& inputs, std::string_view answers = ".ans") const {
    EXPECT_FALSE(inputs.empty());
    for (const fs::path& input : inputs) {
      const Result result = RunProgram(ReadFile(input));
      if (result.status == 128 + SIGXCPU) return "time_limit_exceeded";
      if (result.status != 0) return "run_time_error";
      if (FirstDifference(ReadFile(Beside(input, answers)), result.out)) return "wrong_answer";
    }
    return "accepted";
  }

  // Every misreading is in the printed table, and fails at least three tests.
  static void CheckTable(const std::string& printed) {
    std::istringstream lines(printed.substr(printed.find("first on\n") + 9));
    for (std::size_t row = 0; row < misreadings::Catalogue().size(); ++row) {
      std::string name;
      int failures = 0;
      std::string first;
      lines >> name >> failures >> first;
      EXPECT_GE(failures, 3) << name;
    }
  }

  Shell shell_;
};

class Submission : public Judge, public testing::WithParamInterface<const char*> {};

TEST_P(Submission, SolvesTheSamplesTheRuleCasesAndTheBenchmark) {
  EXPECT_LT(Do("saintly submission | tee solution.cpp").size(), 64'000);
  Compile("solution.cpp", GetParam());
  for (const std::string_view folder : {"data/samples", "tests/cases/rules", "bench/boards"}) {
    EXPECT_EQ(Verdict(Find(SourcePath(folder), ".in")), "accepted") << folder;
  }
  EXPECT_EQ(RunProgram("1 2\r\nFF").out, "1\nF 1 2\n");
}

INSTANTIATE_TEST_SUITE_P(WithGccAndClang, Submission, testing::Values("g++", "clang++"));

TEST_F(Judge, GivesEachSolutionOfTheArchiveTheVerdictOfItsFolder) {
  CheckTable(Do("saintly package -o coins.zip && unzip -q coins.zip -d coins"));
  EXPECT_EQ(shell_.Read("coins/domjudge-problem.ini"), "timelimit = 8\n");
  EXPECT_THAT(shell_.Read("coins/problem.html"), HasSubstr("<pre>3\nA 1 12\nD 2 7\nF 2 2\n</pre>"));
  EXPECT_THAT(shell_.Read("coins/problem_statement/problem.en.tex"), HasSubstr("\\problemname{"));
  Do("for file in $SOURCE/data/samples/*; do cmp $file coins/data/sample/${file##*/} || exit; "
     "done");

  const Paths inputs = Find(shell_.Path("coins/data"), ".in");
  EXPECT_LE(inputs.size(), 100);
  Compile("coins/input_validators/validator.cpp");
  std::set<std::string> boards;
  for (const fs::path& input : inputs) {
    EXPECT_EQ(RunProgram(ReadFile(input)).status, 42) << input;
    EXPECT_TRUE(boards.insert(ReadFile(input)).second) << input;
    if (input.parent_path().filename() == "sample") continue;
    EXPECT_THAT(ReadFile(Beside(input, ".desc")), testing::MatchesRegex("[^\n]+\n"));
  }
  for (const std::string_view invalid : {"", "\x9c\xff", "1  1\nA\n", "01 1\nA\n", "1 1\nA\n\n"}) {
    EXPECT_EQ(RunProgram(invalid).status, 43) << invalid;
  }

  // The slow solution would take minutes to reach the test that stops it, so it skips ahead.
  Paths shortcut = inputs;
  std::erase_if(shortcut, [](const fs::path& input) {
    return fs::file_size(input) > 1000 && !input.stem().string().ends_with("longest-game");
  });
  std::stable_partition(shortcut.begin(), shortcut.end(),
                        [](const fs::path& input) { return fs::file_size(input) <= 1000; });
  std::set<std::string> verdicts;
  for (const fs::path& source : Find(shell_.Path("coins/submissions"), ".cpp")) {
    const std::string expected = source.parent_path().filename();
    Compile(source);
    EXPECT_EQ(Verdict(Find(shell_.Path("coins/data/sample"), ".in")), "accepted") << source;
    EXPECT_EQ(Verdict(expected == "time_limit_exceeded" ? shortcut : inputs), expected) << source;
    verdicts.insert(expected);
  }
  EXPECT_THAT(verdicts, testing::ElementsAre("accepted", "time_limit_exceeded", "wrong_answer"));
}

TEST_F(Judge, FindsThePackageForTheOtherReadingConsistent) {
  CheckTable(Do("saintly package -o coins --format 2025-09 --reading special-picks-activate"));
  EXPECT_THAT(shell_.Read("coins/problem.yaml"), HasSubstr("problem_format_version: 2025-09\n"));
  EXPECT_THAT(shell_.Read("coins/statement/problem.en.md"), HasSubstr("picked from are cleared"));
  EXPECT_EQ(shell_.Read("coins/submissions/accepted/saintly.cpp"),
            Do("saintly submission --reading special-picks-activate"));
  const Paths inputs = Find(shell_.Path("coins/data"), ".in");
  EXPECT_EQ(Find(shell_.Path("coins/data"), ".yaml").size(), inputs.size() - 4);
  for (const fs::path& source : Find(shell_.Path("coins/submissions/accepted"), ".cpp")) {
    Compile(source);
    EXPECT_EQ(Verdict(inputs), "accepted") << source;
    EXPECT_EQ(Verdict({SourcePath("tests/cases/rules/special-picks-activate.in")}, ".wrong"),
              "accepted");
  }
  Compile("coins/submissions/wrong_answer/other_reading.cpp");
  EXPECT_EQ(Verdict(inputs), "wrong_answer");
}

TEST_F(Judge, GetsTheSameBytesEveryTimeAndAPlainFolderForOj) {
  Do("saintly package -o a.zip --format oj && TZ=XYZ-9 SAINTLY_PATH=portable "
     "saintly package -o b.zip --format oj && cmp a.zip b.zip && unzip -q a.zip -d test");
  EXPECT_EQ(Do("ls test | grep -v '^[a-z0-9-]*\\.\\(in\\|out\\)$'"), "README\n");
  Do("for f in test/*.in; do saintly $f | cmp - ${f%.in}.out || exit; done");
}

}  // namespace
}  // namespace saintly::test
