// Compiles and runs what the command writes, as a judge would, but for its time limit.

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "check/strict.hpp"
#include "generate/random.hpp"
#include "package/test_set/test_set.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;
using testing::ElementsAre;

constexpr std::string_view kStrict = "-Wall -Wextra -Wshadow -pedantic -Werror";

// The files with this extension under `folder`, in the order in which a judge takes them.
Paths Find(const fs::path& folder, std::string_view extension) {
  Paths paths;
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    if (path.extension() == extension) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

class Judge : public testing::Test {
 protected:
  std::string Do(std::string_view command) const {
    const Result result = shell_.Run(command);
    EXPECT_EQ(result.status, 0) << command << '\n' << result.err;
    return result.out;
  }

  void Compile(const fs::path& source, std::string_view compiler = "g++ -std=c++11 -O1") const {
    Do(Format("rm -f program; {} {} '{}' -o program", compiler, kStrict, source.string()));
  }

  Result RunProgram(std::string_view input) const {
    return shell_.Run(Format("ulimit -c 0 -v {}; ./program; exit", megabytes_ * 1024), input);
  }

  bool Passes(const Paths& inputs, std::string_view answers = ".ans") const {
    EXPECT_FALSE(inputs.empty());
    return std::all_of(inputs.begin(), inputs.end(), [&](fs::path path) {
      const Result result = RunProgram(ReadFile(path));
      return result.status == 0 &&
             !FirstDifference(ReadFile(path.replace_extension(answers)), result.out);
    });
  }

  Paths Inputs(std::string_view folder) const { return Find(shell_.Path(folder), ".in"); }
  Paths Sources(std::string_view folder) const { return Find(shell_.Path(folder), ".cpp"); }

  Shell shell_;
  int megabytes_ = 512;
};

struct Form {
  const char* option;
  const char* compiler;
  std::size_t most_bytes;
};

void PrintTo(const Form& form, std::ostream* out) { *out << form.compiler << ' ' << form.option; }

class Submission : public Judge, public testing::WithParamInterface<Form> {};

TEST_P(Submission, IsSmallAndSolvesTheSamplesTheRuleCasesAndTheBenchmark) {
  const auto [option, compiler, most_bytes] = GetParam();
  EXPECT_LT(Do(Format("saintly submission {} | tee solution.cpp", option)).size(), most_bytes);
  Compile("solution.cpp", compiler);
  for (const std::string_view folder : {"data/samples", "tests/cases/rules", "bench/boards"}) {
    EXPECT_TRUE(Passes(Find(SourcePath(folder), ".in"))) << folder;
  }
  EXPECT_EQ(RunProgram("1 2\r\nFF").out, "1\nF 1 2\n");
  EXPECT_THAT(Do(Format("saintly submission {} --reading special-picks-activate | "
                        "diff solution.cpp - | grep '^>'",
                        option)),
              testing::MatchesRegex(">[^\n]*constexpr bool kSpecialPicksActivate = true;\n"));
}

INSTANTIATE_TEST_SUITE_P(WithGccAndClang, Submission,
                         testing::Values(Form{"", "clang++ -std=c++11 -O2", 12'000},
                                         Form{"--fast", "g++ -std=c++20 -O2", 64'000},
                                         Form{"--fast", "clang++ -std=c++20 -O1", 64'000}));

TEST_F(Judge, GivesEachSolutionOfTheArchiveTheVerdictOfItsFolder) {
  megabytes_ = 16;  // The least that the command allows.
  Do("saintly package -o coins.zip --memory-limit 16 && python3 -m zipfile -e coins.zip coins");
  Do("diff -r $SOURCE/data/samples coins/data/sample");
  EXPECT_EQ(Inputs("coins/data").size(), 100);
  EXPECT_EQ(shell_.Read("coins/submissions/accepted/plain.cpp"), Do("saintly submission"));
  // Hydro and LemonLime give no -O2. Were it not optimised anyway, it would call its small helpers.
  Compile("coins/submissions/accepted/plain.cpp", "g++ -std=c++11");
  const std::string code = Do("objdump -dC program");
  EXPECT_THAT(code, testing::ContainsRegex("(call|bl)[^\n]*Cascade"));
  EXPECT_THAT(code, Not(testing::ContainsRegex("(call|bl)[^\n]*(OnBoard|operator\\[)")));
  EXPECT_TRUE(Passes(Inputs("coins/data")));

  EXPECT_EQ(Sources("coins/submissions/wrong_answer").size(), 7);
  for (const fs::path& source : Sources("coins/submissions/wrong_answer")) {
    Compile(source);
    EXPECT_TRUE(Passes(Inputs("coins/data/sample"))) << source;
    EXPECT_FALSE(Passes(Inputs("coins/data/secret"))) << source;
  }
  EXPECT_EQ(Sources("coins/submissions/time_limit_exceeded").size(), 1);
}

TEST_F(Judge, FindsTheLiteralSolutionRightOnTheSmallSubtasksOfTheOtherReading) {
  Do("saintly package -o coins --subtasks --reading special-picks-activate");
  Compile("coins/submissions/partially_accepted/literal.cpp");
  EXPECT_TRUE(Passes(Inputs("coins/data/secret/subtask1")));
  EXPECT_TRUE(Passes(Inputs("coins/data/secret/subtask2")));
  EXPECT_TRUE(Passes({SourcePath("tests/cases/rules/special-picks-activate.in")}, ".wrong"));
  Compile("coins/submissions/partially_accepted/other_reading.cpp");
  EXPECT_TRUE(Passes(Inputs("coins/data/secret/subtask1")));
  EXPECT_FALSE(Passes(Inputs("coins/data/secret/subtask2")));
}

TEST_F(Judge, GetsTheSlowestTestOnlyWithTimeToSpare) {
  const std::string call = "saintly package -o coins --force --format uoj --subtasks --time-limit ";
  EXPECT_EQ(shell_.Run(call + "3").err, "");
  EXPECT_THAT(shell_.Read("coins/README"), testing::HasSubstr("-fuses-2000x20"));
  EXPECT_THAT(shell_.Run(call + "2").err, testing::HasSubstr("fuses, is left out"));
  EXPECT_THAT(shell_.Read("coins/README"), Not(testing::HasSubstr("fuses")));
}

TEST_F(Judge, GetsOnlyTheWrongSolutionsThatSmallerTestsFail) {
  Do("saintly package -o coins --max-rows 9 --max-stacks 5 --max-specials 0");
  std::vector<std::string> names;
  for (const fs::path& source : Sources("coins/submissions")) {
    names.push_back(source.stem().string());
    Compile(source, "g++ -std=c++11");
    EXPECT_EQ(Passes(Inputs("coins/data")), names.back() == "plain") << source;
  }
  EXPECT_THAT(names, ElementsAre("plain", "alphabetical_ties", "least_column_first"));
}

// Hydro's tests are the fewest, and every other format has them too. The slip that is only slow is
// left out, as that would be a timed test.
TEST_F(Judge, FailsEachSlipOfAContestantsSolution) {
  Do("saintly package -o coins --format hydro");
  const auto passes = [&](std::string_view slip) {
    Do(Format(R"sh(cd "$SOURCE/tests/stress/programs"
      sed "$(sed -En 's/^{}.cpp +([^ ]+ +){{2}}//p' slips.txt)" right.cpp.txt |
        g++ -O1 -w -ftrivial-auto-var-init=zero -x c++ - -o "$OLDPWD/program")sh",
              slip));
    return Passes(Inputs("coins"), ".out");
  };
  EXPECT_TRUE(passes("no-slip"));
  for (const char* slip :
       {"small-array", "stamp-wrap", "short-row", "uninitialised", "undo-miss"}) {
    EXPECT_FALSE(passes(slip)) << slip;
  }
}

TEST_F(Judge, GetsTheVerdictsOfValidateFromThePackagesValidator) {
  Do("saintly package -o coins --max-rows 10 --max-stacks 3 --max-specials 2");
  Compile("coins/input_validators/validator.cpp", "g++ -std=c++11");
  std::vector<std::string> texts = {"", "4294967297 1\nA\n", "1 4\nAAAA\n", "1 3\nXYX\n",
                                    "11 1\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\n"};
  generate::Random random(1);
  const std::string bytes("0123 \n\n\r\t+-AFGXYZa@\xff\0", 21);
  for (const fs::path& input : Inputs("coins/data")) {
    const std::string& valid = texts.emplace_back(ReadFile(input));
    for (std::string text : std::vector(4, valid)) {
      const int at = random.Below(random.OneIn(2) ? 5 : static_cast<int>(text.size()) + 1);
      const int removed = random.Below(2);
      const int added = removed == 0 ? 1 : random.Below(2);
      texts.push_back(text.replace(at, removed, added, random.Pick(bytes)));
    }
  }
  for (const std::string& text : texts) {
    std::stringbuf input(text);
    EXPECT_EQ(RunProgram(text).status, package::FirstFault(input, "", {10, 3, 2}) ? 43 : 42)
        << text;
  }
}

TEST(PackageCommand, WritesTheSameBytesAgainAndReplacesEachFormatByTheNext) {
  const Result result = Shell().Run(R"(set -e
    tiny() { saintly package --max-rows 3 --max-stacks 2 --max-specials 0 --force "$@"; }
    package() { saintly package --max-rows 7 --max-stacks 4 --force "$@"; }
    for format in flat hydro luogu uoj flat; do tiny --format $format -o p.zip; done
    tiny --format flat -o p
    package -o p
    package -o a.zip
    TZ=XYZ-9 SAINTLY_PATH=portable package -o b.zip
    cmp a.zip b.zip
    python3 -m zipfile -e a.zip a
    diff -r a p)");
  EXPECT_EQ(result.status, 0) << result.err;
}

TEST(PackageCommand, WarnsOfSubtasksThatTheJudgeIgnoresOrThatTellNothing) {
  const Shell shell;
  const std::string call = "saintly package -o p --force --max-rows 5 --max-stacks 3";
  EXPECT_EQ(shell.Run(call).err, "");
  EXPECT_THAT(shell.Run(call + " --subtasks").err,
              AllOf(testing::HasSubstr("DOMjudge ignores the scores"),
                    testing::HasSubstr("may earn every point")));
}

}  // namespace
}  // namespace saintly::test
