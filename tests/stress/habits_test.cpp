// What contestants do, and judges allow. The boards are kept small, as their size is no part of it.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

class Habits : public StressShell {
 protected:
  static std::string FirstInMain(const std::string& code) { return "/ main(/s|$| " + code + '|'; }

  Result Judging(const std::string& file, const std::string& script,
                 const std::string& environment = "") const {
    Edited(file, script);
    return Bash(environment +
                " saintly stress --json --seconds 0.01 --time-limit 100 --max-rows 7 " + file);
  }
};

class JavaHabits : public Habits {
 protected:
  void SetUp() override {
    Habits::SetUp();
    if (!Has("javac")) GTEST_SKIP();
  }
};

TEST_F(Habits, AGlobalCalledDataNeedsAnOlderStandard) {
  const Result result = Judging("a.cpp", "s/^int n, m;/& int data;/\n" + FirstInMain("data = 1;"));
  EXPECT_EQ(Gist(result), "accepted standard:95");
  EXPECT_THAT(result.out, HasSubstr("It needs C++14 or older"));
}

TEST_F(Habits, SavedAsWindowsEditorsDoAndBuiltWithAQuotedFolder) {
  Write("my dir/mine.h", "");
  const std::string script =
      R"(1s/^/\xEF\xBB\xBF#include <mine.h>\n/; 2s|$| // \xB6\xD4\xC5\xC4|; s/$/\r/)";
  EXPECT_EQ(Gist(Judging("A.CPP", script, R"(CXX='g++ -I"my dir"')")), "accepted");
}

TEST_F(Habits, ALeakUnderTheUsersSanitizer) {
  const std::string leak = FirstInMain("int* volatile leak = new int[9]; leak = 0;");
  EXPECT_EQ(Gist(Judging("a.cpp", leak, "CXX='g++ -O0 -fsanitize=address'")), "accepted");
}

TEST_F(Habits, ALargeArrayAndAPause) {
  Edited(
      "a.cpp",
      FirstInMain(R"(static char big[300 << 20]; memset(big, 1, sizeof big); system("pause");)"));
  EXPECT_EQ(Gist(Bash("c++ a.cpp; saintly stress --json --seconds 0.01 --max-rows 7 -- ./a.out")),
            "accepted");
}

TEST_F(Habits, AFileInPlaceOfStandardOutput) {
  const Result result = Judging("a.cpp", FirstInMain(R"(freopen("out.txt", "w", stdout);)"));
  EXPECT_EQ(Gist(result), "wrong_answer opens_file:95");
  EXPECT_THAT(result.out,
              HasSubstr("writes to the file 'out.txt', but a judge reads standard output"));
  EXPECT_FALSE(std::filesystem::exists(Path("out.txt")));
}

TEST_F(Habits, AFileInPlaceOfStandardInputThroughAMacro) {
  const std::string macro = R"(2s|$|\n#define file(x) freopen(#x ".in", "r", stdin)|)";
  EXPECT_THAT(Judging("a.cpp", macro + '\n' + FirstInMain("file(coins);")),
              Reports(1, R"("line":96,"message":"It reads the file 'coins.in')"));
}

TEST_F(Habits, Python2) {
  if (!Has("python3")) GTEST_SKIP();
  Write("a.py", "print 0\n");
  const Result result = Stress("--json a.py");
  EXPECT_EQ(Gist(result), "compile_error python2:1");
  EXPECT_THAT(result.out, HasSubstr("saintly stress -- python2 a.py"));
}

TEST_F(JavaHabits, GarbageIsCollectedWithinTheLimit) {
  const std::string garbage =
      "int[][] live = new int[65][]; for (int i = 0; i < 400; i++) live[i % 65] = new "
      "int[1000000];";
  EXPECT_EQ(Gist(Judging("Main.java", FirstInMain(garbage))), "accepted");
}

TEST_F(JavaHabits, ALocalFileUnlessOnAJudgeAndACommentInGbk) {
  const std::string local =
      R"(if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in.txt"));)";
  EXPECT_EQ(Gist(Judging("Main.java", FirstInMain(local + R"( // \xB6\xD4\xC5\xC4)"))), "accepted");
}

TEST_F(JavaHabits, AByteOrderMarkAndAnyNames) {
  EXPECT_EQ(
      Gist(Judging("h-2.java", R"(1s/^/\xEF\xBB\xBFpackage a.b; /; s/public class Main/class H/)")),
      "accepted");
}

}  // namespace
}  // namespace saintly::test
