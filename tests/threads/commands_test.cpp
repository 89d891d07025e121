// The whole of the commands, on several threads, for the sanitizers to watch.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

class OnThreads : public StressShell {};

TEST_F(OnThreads, StressNamesTheRuleThatASourceMisreads) {
  const Result result = Stress(
      R"("$SOURCE/examples/wrong_solution.cpp" --jobs 3 --seconds 500 --edit-seconds 2 --json)");
  EXPECT_THAT(result, Reports(1, R"("misreadings":["least-column-first"])"));
  EXPECT_EQ(result.err, "");
}

TEST_F(OnThreads, EachCommandThatPlaysAGameSaysTheSameOnAnyNumber) {
  ASSERT_EQ(Bash("saintly generate pairs --rows 300 > b && saintly b > t").status, 0);
  for (const std::string call :
       {"solve b", "check b t", "explain b --round 2", "replay b t -o - | cksum"}) {
    const auto on = [&](const std::string& threads) {
      return Bash(("saintly --threads " + threads).append(" ").append(call));
    };
    const Result alone = on("1");
    EXPECT_EQ(alone.err, "") << call;
    const Result shared = on("3");
    EXPECT_EQ(shared.err, "") << call;
    EXPECT_EQ(shared.out, alone.out) << call;
    EXPECT_THAT(on("0").err, testing::HasSubstr("--threads")) << call;
  }
}

TEST_F(OnThreads, GradeMarksAClassAndSavesItsFeedback) {
  Write("tests/1.in", "1 2 BB");
  Write("class/ann.py", "print('1 B 1 2')");
  Write("class/bo.c", "int main(void) { return 3; }");
  const Result result =
      Bash("saintly grade --jobs 3 --tests tests class -o marks --edit-seconds 1");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(Read("marks/marks.csv"), testing::ContainsRegex("ann,[^\n]*100"));
}

}  // namespace
}  // namespace saintly::test
