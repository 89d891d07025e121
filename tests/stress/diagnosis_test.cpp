// A quick part of what measure.sh measures. A failing program gets far more --seconds than it
// needs, so that a busy machine does not change the result.

#include "misreadings/catalogue.hpp"
#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

constexpr const char* kUnnamed = R"("misreadings":[],"look_alikes":[],"hint":null)";

class Diagnosis : public StressShell {
 protected:
  Result Holding(const std::string& readings,
                 const std::string& options = "--json --seconds 250") const {
    return Stress(options + " -- saintly solve --reading " + readings);
  }

  // The plain solution with a bug from mutants.txt.
  Result Mutant(const std::string& name, const std::string& options = "") const {
    return Bash("read -r _ _ script < <(grep '^" + name +
                " ' \"$SOURCE/tests/stress/mutants.txt\")\n"
                "sed \"$script\" \"$SOURCE/solutions/plain.cpp\" > mutant.cpp\n"
                "c++ mutant.cpp && saintly stress --json --seconds 250 " +
                options + " -- ./a.out");
  }
};

TEST_F(Diagnosis, NamesEveryTenthMisreading) {
  const auto catalogue = misreadings::Catalogue();
  for (std::size_t i = 0; i < catalogue.size(); i += 10) {
    const std::string name(catalogue[i].name);
    EXPECT_THAT(Holding(name), Reports(1, R"("misreadings":[")" + name + R"("],"look_alikes":[])"));
  }
}

TEST_F(Diagnosis, NamesAPair) {
  EXPECT_THAT(Holding("x-keeps-500,alphabetical-ties"),
              Reports(1, R"("misreadings":["x-keeps-500","alphabetical-ties"])"));
}

TEST_F(Diagnosis, NamesNoneOfThree) {
  EXPECT_THAT(Holding("x-keeps-500,alphabetical-ties,y-before-x"),
              Reports(1, R"("misreadings":[])"));
}

TEST_F(Diagnosis, SaysThatTheOpenReadingMayBeRight) {
  const Result result = Holding("special-picks-activate", "--time-limit 100 --seconds 3");
  EXPECT_THAT(result, Reports(1, "may well be right"));
  for (const char* part : {"the cells that X or Y were picked from", "the statement's notes",
                           "Run again with --reading special-picks-activate"}) {
    EXPECT_THAT(result.out, HasSubstr(part));
  }
  EXPECT_THAT(Holding("special-picks-activate", "--seconds 0.2 --reading special-picks-activate"),
              PassesTheRequiredBoards());
}

TEST_F(Diagnosis, DoesNotLetTheOpenReadingHideAnotherMistake) {
  const Result result = Holding("special-picks-activate,y-before-x");
  EXPECT_THAT(result, Reports(1, R"("misreadings":["special-picks-activate","y-before-x"])"));
  EXPECT_THAT(result.out, HasSubstr(R"("may_be_right":false)"));
}

TEST_F(Diagnosis, FindsTheSameFailureOnAnyNumberOfCores) {
  // Only random boards show this bug.
  Write("program.sh", R"(read -r n m; ((m > 8)) && exit 1; exec saintly <(echo $n $m; cat))");
  const auto report = [&](const std::string& options) {
    const std::string json =
        Stress(options + " --json --seconds 250 --max-rows 3 -- bash program.sh; rm -r failure-1")
            .out;
    return json.substr(0, json.find("\"slowest_seconds\""));
  };
  const std::string alone = report("--seed 2 --jobs 1");
  EXPECT_THAT(alone, HasSubstr(R"("board":"1 9\n)"));
  EXPECT_NE(report("--seed 3 --jobs 1"), alone);
  EXPECT_EQ(report("--seed 2 --jobs 5"), alone);
}

TEST_F(Diagnosis, BlamesAFlakyProgramOnNothing) {
  Write("program.sh",
        "if rmdir turn; then saintly; else mkdir turn; saintly --reading f-never-merges; fi");
  const Result result = Stress("--jobs 1 --json -- sh program.sh");
  EXPECT_THAT(result, Reports(1, kUnnamed));
  EXPECT_THAT(result.out, HasSubstr(R"("flaky":true)"));
}

TEST_F(Diagnosis, NamesAMisreadingThatWasWrittenApart) {
  EXPECT_THAT(Mutant("alphabetical"), Reports(1, R"("misreadings":["alphabetical-ties"])"));
}

TEST_F(Diagnosis, OnlyHintsAtAMisreadingThatComesWithAnotherBug) {
  const Result result = Mutant("with-bad-score");
  EXPECT_THAT(result,
              Reports(1, R"("misreadings":[],"look_alikes":[],"hint":{"name":"single-special")"));
  EXPECT_EQ(Gist(result), "wrong_answer");
}

TEST_F(Diagnosis, ShrinksACrashOnAnEmptyStack) {
  const Result result = Mutant("empty-crash");
  EXPECT_THAT(result, Reports(1, R"({"verdict":"runtime_error","board":"1 2\n)"));
  EXPECT_THAT(result.out, HasSubstr("Every failure has a stack that runs empty"));
  EXPECT_THAT(result.out, HasSubstr(kUnnamed));
}

TEST_F(Diagnosis, SaysWhatFailuresHaveInCommon) {
  EXPECT_THAT(Mutant("last-stack"), Reports(1, "has a best move on the last stack"));
  EXPECT_THAT(Mutant("three-waves"), Reports(1, "merges in over 3 waves"));
}

TEST_F(Diagnosis, NamesNoFeatureWhereFailuresShareNone) {
  EXPECT_EQ(Gist(Mutant("from-zero")), "wrong_answer");
}

TEST_F(Diagnosis, NamesAMisreadingFromALargeBoard) {
  Bash("saintly generate pairs --rows 100 > big.txt");
  EXPECT_EQ(Gist(Holding("f-never-merges", "--json --seconds 250 --board big.txt")),
            "wrong_answer misreading");
}

TEST_F(Diagnosis, ShrinksShortArraysToJustOverTheirLength) {
  Bash("saintly generate pile-up > big.txt");
  EXPECT_THAT(Mutant("short-arrays", "--board big.txt"), Reports(1, kUnnamed));
  const int coins = std::stoi(Bash("read -r n m < failure-1/board.txt; echo $((n * m))").out);
  EXPECT_GT(coins, 2005);
  EXPECT_LE(coins, 2025);
}

TEST_F(Diagnosis, AcceptsThePlainSolutionWithNoWarning) {
  const Result result = Stress("--time-limit 100 --max-rows 40 \"$SOURCE/solutions/plain.cpp\"");
  EXPECT_THAT(result, Passes());
  EXPECT_THAT(result.out, testing::EndsWith(" MB of 512 MB allowed.\n"));
}

}  // namespace
}  // namespace saintly::test
