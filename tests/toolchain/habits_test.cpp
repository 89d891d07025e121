// What contestants do in C and C++, and what the checked builds find.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

using Habits = Sources;
using Checks = Sources;
using Limits = Sources;

std::string Using(int megabytes) {
  return "for (int i = 0; i < " + std::to_string(megabytes) +
         "; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }";
}

double PeakMemory(const Result& result) {
  return nlohmann::json::parse(result.out).at("peak_memory_mb");
}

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

TEST_F(Habits, StdChoosesTheStandard) {
  const std::string code = Doing("static_assert(__cplusplus == 201103, \"\");");
  EXPECT_EQ(Gist(Briefly("a.cpp", code, "--json --std c++11")), "accepted");
  EXPECT_EQ(Gist(Briefly("a.cpp", code, "--json --std 17")), "compile_error");
  EXPECT_THAT(Briefly("a.cpp", code, "--std new"), Refuses("expected a standard of C++"));
}

TEST_F(Habits, StreamsAreBlamedOnlyIfTheirMixtureIsAtFault) {
  const std::string unsynced =
      "1s/^/#include <iostream>\\n/\n" + FirstInMain("ios::sync_with_stdio(0);") + '\n';
  const Result input = Judging("a.cpp", unsynced + "s/scanf(\"%d %d\", &n, &m)/cin >> n >> m/");
  EXPECT_THAT(Gist(input), HasSubstr(" sync_with_stdio:96"));
  EXPECT_THAT(input.out, HasSubstr("cin and scanf then read ahead"));
  const std::string rounds_by_cout =
      R"(s/printf("%c.*/cout << get<0>(r) << ' ' << get<1>(r) << ' ' << get<2>(r) << endl;/)";
  EXPECT_THAT(Judging("a.cpp", unsynced + rounds_by_cout), Reports(1, "comes out of order"));
  const std::string harmless = "s/^    commit();/& cout << flush;/; s/s > best/s >= best \\&\\& s/";
  EXPECT_EQ(Gist(Judging("a.cpp", unsynced + harmless)).find("sync"), std::string::npos);
}

TEST_F(Habits, ACompilerThatSpeaksChinese) {
  Write("a.c", "int main(void) { return oops; }");
  const std::string chinese = "LC_ALL=C.UTF-8 LANGUAGE=zh_CN ";
  Tool("cc", R"([[ $LANGUAGE != en ]] && echo 'a.c:1:25: 错误：oops' && exit 1
      PATH=/usr/bin:/bin cc "$@")");
  EXPECT_THAT(
      Bash(chinese + kOwnTools + "saintly --lang en grade --tests $SOURCE/data/samples a.c"),
      Reports(1, "a.c:1:25: error: "));
}

// A Mac's compiler is Clang with libc++.
class LikeAMac : public Sources {
 protected:
  LikeAMac() { exports_ = "export CXX='clang++ -stdlib=libc++'\n"; }
};

TEST_F(LikeAMac, AStudentHasTheWholeLibraryAndGccsHabits) {
  Bash(R"(cp "$SOURCE/tests/stress/programs/right.cpp.txt" ann.cpp)");
  Write("ann.cpp", Read("ann.cpp") + R"(
      static_assert(__gcd(12, 18) == 6 && std::__gcd(4ULL, 6ULL) == 2 && __lg(9) == 3);
      int Habits(span<long> s) { random_shuffle(s.begin(), s.end()); return int{s[0]}; })");
  EXPECT_THAT(Bash("saintly grade --tests $SOURCE/data/samples ann.cpp"), Reports(0, "Accepted"));
}

TEST_F(LikeAMac, AnUncaughtExceptionHasItsLine) {
  const std::string code = "#include <bits/stdc++.h>\nint main() {\n  std::stoi(\"x\");\n}";
  EXPECT_EQ(Gist(Briefly("a.cpp", code, "--json --std 11 --edit-seconds 0")),
            "runtime_error exception:3");
}

TEST_F(LikeAMac, TheLackOfGccsExtensionsIsNoFaultOfTheSolution) {
  EXPECT_THAT(Briefly("a.cpp", "#include <ext/pb_ds/assoc_container.hpp>", "--std 11"),
              Refuses("needs GCC's library"));
  exports_ = "export CXX=clang++\n";
  EXPECT_THAT(Briefly("a.cpp", "#include <ext/mistyped>", "--std 11"), Reports(1, "Compile error"));
}

TEST_F(Checks, AProgramThatPassesIsWarnedOfUndefinedBehaviour) {
  const std::string code = Doing("static int a[2][2]; volatile int i = 2; a[0][i] = 1;");
  EXPECT_EQ(Gist(Briefly("a.c", code, "--json")), "accepted out_of_bounds:5");
}

TEST_F(Checks, AReportOfTheUsersOwnSanitizerIsAFinding) {
  Write("a.c", Doing("volatile int most = 2147483647; most += 1;"));
  const std::string options = "saintly stress --json --seconds 0.2 --max-rows 9 ";
  EXPECT_EQ(Gist(Bash("CC='cc -fsanitize=undefined' " + options + "a.c")), "accepted overflow:5");
  EXPECT_EQ(Gist(Bash("cc -fsanitize=undefined a.c && " + options + "-- ./a.out")),
            "accepted overflow");
}

TEST_F(Checks, WhatIsMeantOrHarmlessIsNoFinding) {
  const std::string habits =
      "\n#ifndef ONLINE_JUDGE\n freopen(\"in.txt\", \"r\", stdin);\n#endif\n"
      "// freopen(\"out.txt\", \"w\", stdout);\n"
      "int unused; volatile size_t none = 0; int last = none - 1; unsigned char byte = last;"
      "if (byte < none) return 1; printf(\"%d\", none); return 0;";
  EXPECT_EQ(Gist(Briefly("a.c", Doing(habits), "--json --edit-seconds 0")), "wrong_answer");
}

TEST_F(Checks, OnlyTheWarningsThatMeanABugAreShown) {
  const std::string code = Doing("int unused;", "int sign(int x) { if (x > 0) return 1; }\n");
  EXPECT_EQ(Gist(Briefly("a.c", code, "--json")), "accepted missing_return:5");
}

TEST_F(Checks, ToolsThatWouldHelpAreNamed) {
  Write("a.c", "int main(void) { return 0; }");
  const Result result = Bash(R"sh(mkdir bin; ln -s $(command -v cc as ld saintly) bin
      PATH=$PWD/bin saintly stress --seconds 0.2 --edit-seconds 0 a.c)sh");
  EXPECT_THAT(result, Reports(1, "Clang is not installed"));
  EXPECT_THAT(result, Reports(1, "Valgrind is not installed"));
}

TEST_F(Checks, WorkWithOnlyTheOptionsThatGcc49Knows) {
  Tool("cc", R"(for word; do
      case $word in -Wall | -Wno-error) ;; -W* | -no-pie | -ftrivial* | -std=gnu17)
        echo "cc: error: unrecognized command line option '$word'"; exit 1;;
      esac; done
      PATH=$USUAL_PATH cc "$@")");
  Bash("ln -s $(command -v saintly) bin");
  Write("a.c", Doing("static int a[2][2]; volatile int i = 2; a[0][i] = 1;"));
  EXPECT_EQ(Gist(Bash(std::string("USUAL_PATH=$PATH PATH=$PWD/bin ") + kBrief + "--json a.c")),
            "accepted out_of_bounds:5");
}

// A movable program lies far above 4 GB, and may land where AddressSanitizer keeps its heap.
TEST_F(Checks, RunAtAFixedAddress) {
  const std::string code =
      Doing("static int a[2][2]; volatile int i = (size_t)a >> 32 ? 0 : 2; a[0][i] = 1;");
  EXPECT_EQ(Gist(Briefly("a.c", code, "--json")), "accepted out_of_bounds:5");
}

TEST_F(Limits, TheStackMayTakeTheWholeMemoryLimit) {
  const std::string deep =
      "int deep(int n) { volatile char frame[1000]; frame[n % 1000] = 1;"
      "                  return n == 0 ? 0 : deep(n - 1) + frame[n % 1000]; }";
  EXPECT_THAT(Briefly("a.c", Doing("if (deep(40000) != 40000) return 1;", deep)),
              PassesTheRequiredBoards());
}

TEST_F(Limits, PeakMemoryIsTheProgramsOwn) {
  const double peak = PeakMemory(Briefly("a.c", Doing(Using(40)), "--json"));
  EXPECT_GE(peak, 40);
  EXPECT_LT(peak, 45);
  // Saintly itself needs far more than this for so large a board.
  Bash("saintly generate high-score --rows 100000 > big.txt; saintly big.txt > big.ans");
  const double own = PeakMemory(Stress("--board big.txt --seconds 5 --json -- cat big.ans"));
  EXPECT_GT(own, 0);
  EXPECT_LT(own, 4);
}

TEST_F(Limits, OnlyResidentMemoryCounts) {
  EXPECT_THAT(
      Briefly("a.c", Doing("char* volatile p = malloc(1 << 30); p[0] = 1;"), "--memory-limit 32"),
      PassesTheRequiredBoards());
  EXPECT_THAT(Briefly("a.c", Doing(Using(40)), "--memory-limit 32 --edit-seconds 0"),
              Reports(1, "used more than 32 MB"));
}

TEST_F(Limits, AProgramThatEatsMemoryIsStoppedWhileItRuns) {
  const std::string eater = Doing(
      "if (fork() != 0) sleep(200);"
      "for (int i = 0; i < 1000; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20);"
      "                                 usleep(1000); }"
      "sleep(200);");
  EXPECT_THAT(Briefly("a.c", eater, "--memory-limit 32 --edit-seconds 0"),
              Reports(1, "Memory limit exceeded"));
}

}  // namespace
}  // namespace saintly::test
