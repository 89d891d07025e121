// Each solution here does one thing of interest, and leaves the game itself to `saintly`.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

class Source : public StressShell {
 protected:
  Result Briefly(const std::string& name, const std::string& code,
                 const std::string& options = "") const {
    Write("it's mine/" + name, code);
    return Stress("--seconds 0.2 --time-limit 100 " + options + " \"it's mine/" + name + '"');
  }

  // A C program that runs `body` first.
  static std::string Doing(const std::string& body, const std::string& functions = "") {
    return "#include <math.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n" +
           functions + "int main(void) {" + body + R"(execlp("saintly", "saintly", NULL); })";
  }

  static std::string Using(int megabytes) {
    return Doing("for (int i = 0; i < " + std::to_string(megabytes) +
                 "; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }");
  }

  static double PeakMemory(const Result& result) {
    const std::string key = "\"peak_memory_mb\":";
    return std::stod(result.out.substr(result.out.find(key) + key.size()));
  }

  bool Has(const std::string& program) const { return Bash("command -v " + program).status == 0; }
};

TEST_F(Source, CIsLinkedWithTheMathsLibrary) {
  EXPECT_THAT(Briefly("a.c", Doing("volatile double x = 2; x = cbrt(x);")), Passes());
}

TEST_F(Source, CppGetsTheWordsOfCxxAndAJudgesOptions) {
  Write("a.cpp", Doing("static_assert(__cplusplus == 201703 && MINE && ONLINE_JUDGE);"));
  EXPECT_THAT(Bash("CXX='env c++ -std=c++17 -DMINE' saintly stress --seconds 0.2 a.cpp"), Passes());
}

TEST_F(Source, CompilerErrorsAreShown) {
  const Result result = Briefly("a.cpp", "int main() { return undeclared; }");
  EXPECT_THAT(result, Reports(1, "Compile error"));
  EXPECT_THAT(result, Reports(1, "it's mine/a.cpp:1:21"));
}

TEST_F(Source, PythonLeavesNoCache) {
  if (!Has("python3")) GTEST_SKIP();
  EXPECT_THAT(Briefly("a.py", "import os\nos.execlp('saintly', 'saintly')"), Passes());
  EXPECT_THAT(Briefly("a.py", "print 0", "--json"), Reports(1, R"("verdict":"compile_error")"));
  EXPECT_EQ(Bash("ls -A it*").out, "a.py\n");
}

TEST_F(Source, JavaNeedNotBeNamedAfterItsClass) {
  if (!Has("javac")) GTEST_SKIP();
  const std::string code = R"(
      public class Coins {
        static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
        public static void main(String[] arguments) throws Exception {
          deep(400000);
          new ProcessBuilder("saintly").inheritIO().start().waitFor();
        }
      })";
  EXPECT_THAT(Briefly("my-solution.java", code), Passes());
  EXPECT_THAT(Briefly("b.java", "class B { oops }"), Reports(1, "it's mine/b.java:1: error"));
}

TEST_F(Source, Rust) {
  if (!Has("rustc")) GTEST_SKIP();
  EXPECT_THAT(Briefly("my solution.rs", R"(fn main() { println!("hello"); })"),
              Reports(1, "found 'hello'"));
}

TEST_F(Source, TheStackMayTakeTheWholeMemoryLimit) {
  const std::string deep =
      "int deep(int n) { volatile char frame[1000]; frame[n % 1000] = 1;"
      "                  return n == 0 ? 0 : deep(n - 1) + frame[n % 1000]; }";
  EXPECT_THAT(Briefly("a.c", Doing("if (deep(40000) != 40000) return 1;", deep)), Passes());
}

TEST_F(Source, PeakMemoryIsTheProgramsOwn) {
  const double peak = PeakMemory(Briefly("a.c", Using(40), "--json"));
  EXPECT_GE(peak, 40);
  EXPECT_LT(peak, 45);
  // Saintly itself needs far more than this for so large a board.
  Bash("saintly generate high-score --rows 100000 > big.txt; saintly big.txt > big.ans");
  EXPECT_LT(PeakMemory(Stress("--board big.txt --seconds 5 --json -- cat big.ans")), 4);
}

TEST_F(Source, OnlyResidentMemoryCounts) {
  EXPECT_THAT(
      Briefly("a.c", Doing("char* volatile p = malloc(1 << 30); p[0] = 1;"), "--memory-limit 32"),
      Passes());
  EXPECT_THAT(Briefly("a.c", Using(40), "--memory-limit 32"), Reports(1, "used more than 32 MB"));
}

TEST_F(Source, AProgramThatEatsMemoryIsStoppedWhileItRuns) {
  const std::string eater = Doing(
      "if (fork() != 0) sleep(200);"
      "for (int i = 0; i < 1000; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20);"
      "                                 usleep(1000); }"
      "sleep(200);");
  EXPECT_THAT(Briefly("a.c", eater, "--memory-limit 32"), Reports(1, "Memory limit exceeded"));
}

TEST_F(Source, AnInterruptedCompilerLeavesNothing) {
  Write("slow-cc", "#!/bin/sh\ntouch \"$TMPDIR/half-made\" started; sleep 200");
  const Result result = Bash(R"(chmod +x slow-cc; touch a.c
      CC=./slow-cc saintly stress a.c & stress=$!
      until [[ -e started ]]; do sleep 0.02; done
      kill -INT $stress; wait $stress; echo $?; ls tmp)");
  EXPECT_EQ(result.out, "130\n");
}

}  // namespace
}  // namespace saintly::test
