// How Python is run.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

using Python = Sources;

TEST_F(Python, LeavesNoCache) {
  EXPECT_THAT(Briefly("a.py", "import os\nos.execlp('saintly', 'saintly')"),
              PassesTheRequiredBoards());
  EXPECT_THAT(Briefly("a.py", "print 0", "--json"), Reports(1, R"("verdict":"compile_error")"));
  EXPECT_EQ(Bash("ls -A it*").out, "a.py\n");
}

TEST_F(Python, GivesTheInnermostLine) {
  const std::string code = "import json\ndef top(stack):\n    return stack[-1]\ntop([])\n";
  EXPECT_EQ(Gist(Briefly("a.py", code, "--json --edit-seconds 0")),
            "runtime_error out_of_bounds:3");
  EXPECT_EQ(Gist(Briefly("a.py", "open(0, 'rb'); print(7)", "--json")), "wrong_answer");
  EXPECT_EQ(Gist(Briefly("a.py", "\nopen('in.txt')", "--json")), "runtime_error opens_file:2");
  EXPECT_EQ(Gist(Stress("--json --seconds 0.01 -- python3 it*/a.py")),
            "runtime_error opens_file:2");
}

// The hook colours a traceback when Python 3.13 would.
TEST_F(Python, GivesTheLineThoughTheUserForcesColours) {
  Write("a.py", R"(import os, sys, traceback
forced = os.getenv('FORCE_COLOR') and not os.getenv('NO_COLOR')
if {'0': False, '1': True}.get(os.getenv('PYTHON_COLORS'), forced):
    sys.excepthook = lambda *error: sys.stderr.write(
        ''.join(traceback.format_exception(*error)).replace('line ', 'line \x1b[35m'))
[].pop())");
  for (const std::string setting : {"FORCE_COLOR=1 ", "PYTHON_COLORS=1 "}) {
    EXPECT_EQ(Gist(Bash(setting + kBrief + "--json --edit-seconds 0 a.py")),
              "runtime_error out_of_bounds:6");
  }
}

TEST_F(Python, OfVersion2IsRecognised) {
  Write("a.py", "print 0\n");
  const Result result = Stress("--json a.py");
  EXPECT_EQ(Gist(result), "compile_error python2:1");
  EXPECT_THAT(result.out, HasSubstr("saintly stress -- python2 a.py"));
}

TEST_F(Python, SeesItsOwnModulesButNoClassmatesInPlaceOfPythons) {
  Write("it's mine/queue.py", "raise SystemExit(7)");
  Write("it's mine/helper.py", "NAME = 'saintly'");
  EXPECT_THAT(Briefly("ann.py",
                      "import os, queue, helper\n"
                      "assert __name__ == '__main__' and 'sys' not in globals()\n"
                      "os.execlp(helper.NAME, 'saintly')"),
              PassesTheRequiredBoards());
}

TEST_F(Python, ThatIsOnlyAStubIsNoFaultOfTheSolution) {
  Tool("python3", "echo 'Python was not found; see the Microsoft Store' >&2; exit 49");
  Write("a.py", "print(0)");
  EXPECT_THAT(WithOwnTools("a.py"), Refuses("bin/python3' does not work"));
}

TEST_F(Python, SaysHowToGetPyPy) {
  Bash(R"sh(mkdir bin; ln -s "$(command -v saintly)" bin
      ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3)sh");
  const std::string without_pypy = std::string("PATH=$PWD/bin ") + kBrief + "--json a.py";
  Write("a.py", "#!/usr/bin/env pypy3\nimport os\nos.execlp('saintly', 'saintly')");
  EXPECT_EQ(Gist(Bash(without_pypy)), "accepted missing_tool");
  Write("a.py", "import pypyjit");
  EXPECT_THAT(Bash(without_pypy), Refuses("install PyPy"));
}

TEST_F(Python, IsNotBlamedForAFileThatItNeverOpens) {
  for (const std::string opening :
       {"def local():\n    sys.stdin = open('in.txt')\n",
        "if os.path.exists('in.txt'):\n"
        "    sys.stdin = open('in.txt'); sys.stdout = open('out.txt', 'w')\n"}) {
    const Result result =
        Briefly("a.py", "import os, sys\n" + opening + "print(len(input()))", "--json");
    EXPECT_THAT(Gist(result), StartsWith("wrong_answer"));
    EXPECT_THAT(Gist(result), testing::Not(HasSubstr("opens_file")));
  }
}

}  // namespace
}  // namespace saintly::test
