// Java, Rust, Go and PyPy.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

using Java = Sources;
using Rust = Sources;
using Go = Sources;
using PyPy = Sources;

TEST_F(Java, NeedNotBeNamedAfterItsClass) {
  const std::string code = R"(
      public class Coins {
        static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
        public static void main(String[] arguments) throws Exception {
          deep(400000);
          new ProcessBuilder("saintly").inheritIO().start().waitFor();
        }
      })";
  EXPECT_THAT(Briefly("my-solution.java", code), PassesTheRequiredBoards());
  EXPECT_THAT(Briefly("b.java", "class B { oops }"), Reports(1, "it's mine/b.java:1: error"));
}

TEST_F(Java, GarbageIsCollectedWithinTheLimit) {
  const std::string garbage =
      "int[][] live = new int[65][]; for (int i = 0; i < 400; i++) live[i % 65] = new "
      "int[1000000];";
  EXPECT_EQ(Gist(Judging("Main.java", FirstInMain(garbage))), "accepted");
}

TEST_F(Java, ALocalFileUnlessOnAJudgeAndACommentInGbk) {
  const std::string local =
      R"(if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in.txt"));)";
  EXPECT_EQ(Gist(Judging("Main.java", FirstInMain(local + R"( // \xB6\xD4\xC5\xC4)"))), "accepted");
}

TEST_F(Java, AByteOrderMarkAndAnyNames) {
  EXPECT_EQ(
      Gist(Judging("h-2.java", R"(1s/^/\xEF\xBB\xBFpackage a.b; /; s/public class Main/class H/)")),
      "accepted");
}

std::string JavaDoing(const std::string& main, const std::string& body = "") {
  return "import java.util.*; class A { " + main + " throws Exception { " + body +
         R"(new ProcessBuilder("saintly").inheritIO().start().waitFor(); } })";
}

constexpr const char* kClassicMain = "public static void main(String[] arguments)";

TEST_F(Java, SeesNoOtherFile) {
  Write("Scanner.java", "class Scanner { oops }");
  Write("Helper.java", "class Helper {}");
  Write("a.java", JavaDoing(kClassicMain, "Scanner unused;"));
  EXPECT_THAT(Bash(std::string(kBrief) + "a.java"), PassesTheRequiredBoards());
  Write("a.java", JavaDoing(kClassicMain, "Helper unused;"));
  EXPECT_THAT(Bash(std::string(kBrief) + "a.java"), Reports(1, "It uses 'Helper' but does not"));
  EXPECT_THAT(Bash(std::string(kBrief) + "Helper.java"), Reports(1, "no function called 'main'"));
}

TEST_F(Java, IsTakenFromBesideJavac) {
  Write("a.java", JavaDoing(kClassicMain));
  Tool("java", R"(echo 'java version "1.6.0_45"' >&2; [[ $* == *-version ]])");
  EXPECT_THAT(WithOwnTools("a.java"), PassesTheRequiredBoards());
  Tool("javac", R"(PATH=$USUAL_PATH javac "$@")");
  EXPECT_THAT(WithOwnTools("a.java"), Refuses("bin/java' is Java 6, so it cannot run"));
}

TEST_F(Java, StartsAMainWithoutStaticFrom25On) {
  const bool can = Bash("[[ $(javac -version 2>&1) =~ javac\\ (2[5-9]|[3-9][0-9]) ]]").status == 0;
  EXPECT_THAT(Briefly("a.java", JavaDoing("void main()")),
              can ? PassesTheRequiredBoards() : Reports(1, "This main needs Java 25"));
}

TEST_F(Rust, GivesTheOverflowBeforeThePanicThatItCauses) {
  const std::string code = R"(fn main() {
      let height = std::env::args().count() - 1;
      let top = height - 1;
      println!("{}", vec![1][top]);
  })";
  EXPECT_EQ(Gist(Briefly("my solution.rs", code, "--json")), "runtime_error overflow:3");
}

TEST_F(Rust, ForMsvcGetsItsStackInThatLinkersWords) {
  Tool("rustc",
       R"([[ $1 == -vV ]] && echo 'host: x86_64-pc-windows-msvc' || ! echo "$@" >> calls)");
  Write("a.rs", "fn main() {}");
  WithOwnTools("--memory-limit 256 a.rs");
  EXPECT_THAT(Read("calls"), HasSubstr(" -Clink-arg=/STACK:268435456 "));
}

TEST_F(Go, RunsUnderAnyNameAndGivesTheLine) {
  const std::string code = R"(package main
      import ("fmt"; "os")
      func main() { fmt.Println(os.Args[1]) })";
  EXPECT_EQ(Gist(Briefly("_a_test.GO", code, "--json")), "runtime_error out_of_bounds:3");
  EXPECT_THAT(Briefly("b.go", "package main\nfunc main() { oops }"),
              Reports(1, "it's mine/b.go:2:"));
}

TEST_F(PyPy, RunsWhatAsksForIt) {
  const std::string rest = "assert sys.pypy_version_info\nos.execlp('saintly', 'saintly')";
  EXPECT_THAT(Briefly("a.py", "#!/usr/bin/env pypy3\nimport os, sys\n" + rest),
              PassesTheRequiredBoards());
  EXPECT_THAT(Briefly("a.py", "import os, sys, pypyjit\n" + rest), PassesTheRequiredBoards());
}

}  // namespace
}  // namespace saintly::test
