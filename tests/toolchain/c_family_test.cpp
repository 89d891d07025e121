// How C and C++ are built, and what is said when they cannot be.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

using CFamily = Sources;

TEST_F(CFamily, CIsLinkedWithTheMathsLibrary) {
  EXPECT_THAT(Briefly("a.c", Doing("volatile double x = 2; x = cbrt(x);", "#include <math.h>\n")),
              PassesTheRequiredBoards());
}

// The first mock is as strict as Clang 16, and the second as GCC 14.
TEST_F(CFamily, OldCIsTakenByANewCompiler) {
  Write("a.c", R"(main() { execlp("saintly", "saintly", (char*)0); })");
  for (const char* mock :
       {R"(PATH=$USUAL_PATH cc -Werror=implicit-{int,function-declaration} "$@")",
        R"([[ $* == *-fpermissive* ]] && PATH=$USUAL_PATH cc -w "$@")"}) {
    Tool("cc", mock);
    EXPECT_THAT(WithOwnTools("a.c"), PassesTheRequiredBoards()) << mock;
  }
}

TEST_F(CFamily, CppGetsTheWordsOfCxxAndAJudgesOptions) {
  Write("a.cpp", Doing("static_assert(__cplusplus == 201703 && MINE && ONLINE_JUDGE);"));
  EXPECT_THAT(
      Bash("CXX='env c++ -std=c++17 -DMINE' saintly stress --seconds 0.01 --max-rows 7 a.cpp"),
      PassesTheRequiredBoards());
}

TEST_F(CFamily, CompilerErrorsAreShown) {
  const Result result = Briefly("a.cpp", "int main() { return undeclared; }");
  EXPECT_THAT(result, Reports(1, "Compile error"));
  EXPECT_THAT(result, Reports(1, "it's mine/a.cpp:1:21"));
}

TEST_F(CFamily, ARunStartsInAnEmptyFolderAndCompilingInTheUsers) {
  Write("include/mine.h", "#include <stdio.h>\n");
  Write("a.c", "#include <mine.h>\n" +
                   Doing(R"(if (!fopen("log", "wx") || fopen("a.c", "r")) return 1;)"));
  EXPECT_THAT(Bash("CC='cc -Iinclude' saintly stress --seconds 0.2 --max-rows 9 a.c"),
              PassesTheRequiredBoards());
  EXPECT_EQ(Bash("ls").out, "a.c\ninclude\ntmp\n");
}

TEST_F(CFamily, AnInterruptedCompilerLeavesNothing) {
  Write("slow-cc", "#!/bin/sh\ntouch \"$TMPDIR/half-made\" started; sleep 200");
  const Result result = Bash(R"(chmod +x slow-cc; touch a.c
      CC=./slow-cc saintly stress a.c & stress=$!
      until [[ -e started ]]; do sleep 0.02; done
      kill -INT $stress; wait $stress; echo $?; ls tmp)");
  EXPECT_EQ(result.out, "130\n");
}

TEST_F(CFamily, ALinkErrorNamesWhatIsMissing) {
  EXPECT_THAT(Briefly("a.cpp", "int mian() { return 0; }", "--std 11"),
              Reports(1, "It has no function called 'main'."));
  EXPECT_THAT(Briefly("a.cpp", "int solve(int); int main() { return solve(1); }", "--std 11"),
              Reports(1, "It uses 'solve(int)' but does not define it"));
}

TEST_F(CFamily, ABrokenCompilerIsNoFaultOfTheSolution) {
  Tool("cc", "echo 'cc: fatal error: cannot execute cc1'; exit 1");
  Write("a.c", Doing(""));
  EXPECT_THAT(WithOwnTools("a.c"), Refuses("bin/cc' does not work"));
  EXPECT_THAT(WithOwnTools("a.c"), Refuses("cannot execute cc1"));
}

}  // namespace
}  // namespace saintly::test
