// Each solution here does one thing of interest, and leaves the game itself to `saintly`.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

class Sources : public StressShell {
 protected:
  Result Briefly(const std::string& name, const std::string& code,
                 const std::string& options = "") const {
    Write("it's mine/" + name, code);
    return Stress("--seconds 0.2 --time-limit 100 --max-rows 9 " + options + " \"it's mine/" +
                  name + '"');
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
};

TEST_F(Sources, CIsLinkedWithTheMathsLibrary) {
  EXPECT_THAT(Briefly("a.c", Doing("volatile double x = 2; x = cbrt(x);")), Passes());
}

TEST_F(Sources, CppGetsTheWordsOfCxxAndAJudgesOptions) {
  Write("a.cpp", Doing("static_assert(__cplusplus == 201703 && MINE && ONLINE_JUDGE);"));
  EXPECT_THAT(Bash("CXX='env c++ -std=c++17 -DMINE' saintly stress --seconds 0.2 a.cpp"), Passes());
}

TEST_F(Sources, CompilerErrorsAreShown) {
  const Result result = Briefly("a.cpp", "int main() { return undeclared; }");
  EXPECT_THAT(result, Reports(1, "Compile error"));
  EXPECT_THAT(result, Reports(1, "it's mine/a.cpp:1:21"));
}

TEST_F(Sources, PythonLeavesNoCache) {
  if (!Has("python3")) GTEST_SKIP();
  EXPECT_THAT(Briefly("a.py", "import os\nos.execlp('saintly', 'saintly')"), Passes());
  EXPECT_THAT(Briefly("a.py", "print 0", "--json"), Reports(1, R"("verdict":"compile_error")"));
  EXPECT_EQ(Bash("ls -A it*").out, "a.py\n");
}

TEST_F(Sources, JavaNeedNotBeNamedAfterItsClass) {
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

TEST_F(Sources, PythonGivesTheInnermostLine) {
  if (!Has("python3")) GTEST_SKIP();
  const std::string code = "import json\ndef top(stack):\n    return stack[-1]\ntop([])\n";
  EXPECT_EQ(Gist(Briefly("a.py", code, "--json")), "runtime_error out_of_bounds:3");
  EXPECT_EQ(Gist(Briefly("a.py", "open(0, 'rb'); print(7)", "--json")), "wrong_answer");
  EXPECT_EQ(Gist(Briefly("a.py", "\nopen('in.txt')", "--json")), "runtime_error opens_file:2");
  EXPECT_EQ(Gist(Stress("--json --seconds 0.2 -- python3 it*/a.py")), "runtime_error opens_file:2");
}

TEST_F(Sources, RustGivesTheOverflowBeforeThePanicThatItCauses) {
  if (!Has("rustc")) GTEST_SKIP();
  const std::string code = R"(fn main() {
      let height = std::env::args().count() - 1;
      let top = height - 1;
      println!("{}", vec![1][top]);
  })";
  EXPECT_EQ(Gist(Briefly("my solution.rs", code, "--json")), "runtime_error overflow:3");
}

TEST_F(Sources, GoRunsUnderAnyNameAndGivesTheLine) {
  if (!Has("go")) GTEST_SKIP();
  const std::string code = R"(package main
      import ("fmt"; "os")
      func main() { fmt.Println(os.Args[1]) })";
  EXPECT_EQ(Gist(Briefly("_a_test.GO", code, "--json")), "runtime_error out_of_bounds:3");
  EXPECT_THAT(Briefly("b.go", "package main\nfunc main() { oops }"),
              Reports(1, "it's mine/b.go:2:"));
}

TEST_F(Sources, ARunStartsInAnEmptyFolderAndCompilingInTheUsers) {
  Write("include/mine.h", "#include <stdio.h>\n");
  Write("a.c", "#include <mine.h>\n" +
                   Doing(R"(if (!fopen("log", "wx") || fopen("a.c", "r")) return 1;)"));
  EXPECT_THAT(Bash("CC='cc -Iinclude' saintly stress --seconds 0.2 --max-rows 9 a.c"), Passes());
  EXPECT_EQ(Bash("ls").out, "a.c\ninclude\ntmp\n");
}

TEST_F(Sources, StdChoosesTheStandard) {
  const std::string code = Doing("static_assert(__cplusplus == 201103, \"\");");
  EXPECT_EQ(Gist(Briefly("a.cpp", code, "--json --std c++11")), "accepted");
  EXPECT_EQ(Gist(Briefly("a.cpp", code, "--json --std 17")), "compile_error");
  EXPECT_THAT(Briefly("a.cpp", code, "--std new"), Refuses("expected a standard of C++"));
}

TEST_F(Sources, AProgramThatPassesIsWarnedOfUndefinedBehaviour) {
  const std::string code = Doing("static int a[2][2]; volatile int i = 2; a[0][i] = 1;");
  EXPECT_EQ(Gist(Briefly("a.c", code, "--json")), "accepted out_of_bounds:5");
}

TEST_F(Sources, AReportOfTheUsersOwnSanitizerIsAFinding) {
  Write("a.c", Doing("volatile int most = 2147483647; most += 1;"));
  const std::string options = "saintly stress --json --seconds 0.2 --max-rows 9 ";
  EXPECT_EQ(Gist(Bash("CC='cc -fsanitize=undefined' " + options + "a.c")), "accepted overflow:5");
  EXPECT_EQ(Gist(Bash("cc -fsanitize=undefined a.c && " + options + "-- ./a.out")),
            "accepted overflow");
}

TEST_F(Sources, WhatIsMeantOrHarmlessIsNoFinding) {
  const std::string habits =
      "\n#ifndef ONLINE_JUDGE\n freopen(\"in.txt\", \"r\", stdin);\n#endif\n"
      "// freopen(\"out.txt\", \"w\", stdout);\n"
      "int unused; volatile size_t none = 0; int last = none - 1; unsigned char byte = last;"
      "if (byte < none) return 1; printf(\"%d\", none); return 0;";
  EXPECT_EQ(Gist(Briefly("a.c", "#include <stdio.h>\n" + Doing(habits), "--json")),
            Has("valgrind") && Has("clang") ? "wrong_answer" : "wrong_answer missing_tool");
}

TEST_F(Sources, OnlyTheWarningsThatMeanABugAreShown) {
  const std::string code = Doing("int unused;", "int sign(int x) { if (x > 0) return 1; }\n");
  EXPECT_EQ(Gist(Briefly("a.c", code, "--json")), "accepted missing_return:5");
}

TEST_F(Sources, ToolsThatWouldHelpAreNamed) {
  Write("a.c", "int main(void) { return 0; }");
  const Result result = Bash(R"sh(mkdir bin; ln -s $(command -v cc as ld saintly) bin
      PATH=$PWD/bin saintly stress --seconds 0.2 a.c)sh");
  EXPECT_THAT(result, Reports(1, "Clang is not installed"));
  EXPECT_THAT(result, Reports(1, "Valgrind is not installed"));
}

TEST_F(Sources, TheStackMayTakeTheWholeMemoryLimit) {
  const std::string deep =
      "int deep(int n) { volatile char frame[1000]; frame[n % 1000] = 1;"
      "                  return n == 0 ? 0 : deep(n - 1) + frame[n % 1000]; }";
  EXPECT_THAT(Briefly("a.c", Doing("if (deep(40000) != 40000) return 1;", deep)), Passes());
}

TEST_F(Sources, PeakMemoryIsTheProgramsOwn) {
  const double peak = PeakMemory(Briefly("a.c", Using(40), "--json"));
  EXPECT_GE(peak, 40);
  EXPECT_LT(peak, 45);
  // Saintly itself needs far more than this for so large a board.
  Bash("saintly generate high-score --rows 100000 > big.txt; saintly big.txt > big.ans");
  EXPECT_LT(PeakMemory(Stress("--board big.txt --seconds 5 --json -- cat big.ans")), 4);
}

TEST_F(Sources, OnlyResidentMemoryCounts) {
  EXPECT_THAT(
      Briefly("a.c", Doing("char* volatile p = malloc(1 << 30); p[0] = 1;"), "--memory-limit 32"),
      Passes());
  EXPECT_THAT(Briefly("a.c", Using(40), "--memory-limit 32"), Reports(1, "used more than 32 MB"));
}

TEST_F(Sources, AProgramThatEatsMemoryIsStoppedWhileItRuns) {
  const std::string eater = Doing(
      "if (fork() != 0) sleep(200);"
      "for (int i = 0; i < 1000; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20);"
      "                                 usleep(1000); }"
      "sleep(200);");
  EXPECT_THAT(Briefly("a.c", eater, "--memory-limit 32"), Reports(1, "Memory limit exceeded"));
}

TEST_F(Sources, AnInterruptedCompilerLeavesNothing) {
  Write("slow-cc", "#!/bin/sh\ntouch \"$TMPDIR/half-made\" started; sleep 200");
  const Result result = Bash(R"(chmod +x slow-cc; touch a.c
      CC=./slow-cc saintly stress a.c & stress=$!
      until [[ -e started ]]; do sleep 0.02; done
      kill -INT $stress; wait $stress; echo $?; ls tmp)");
  EXPECT_EQ(result.out, "130\n");
}

}  // namespace
}  // namespace saintly::test
