// What one student's program does must change nobody else's mark.

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/sandbox/sandbox_shell.hpp"

namespace saintly::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class SandboxedClass : public SandboxShell {
 protected:
  // Returns the marks of a student who is right only if each of these C expressions is false.
  std::string PointsUnless(const std::vector<std::string>& expressions,
                           const std::string& headers = "") const {
    std::string checks;
    for (const std::string& one : expressions) checks += "if (" + one + ") return 3;";
    Student("class/ann.c", checks);
    Write("class/ann.c", headers + Read("class/ann.c"));
    return Points(Report("--tests tests class"));
  }

  std::string Opens(const std::string& file, const std::string& mode) const {
    return "fopen(\"" + Whole(file) + "\", \"" + mode + "\")";
  }
};

TEST_F(SandboxedClass, ReadsOnlyItsOwnHandIn) {
  Student("class/bo.c");
  Write("notes.txt", "");
  EXPECT_EQ(PointsUnless({Opens("tests/1.in", "r"), Opens("class/bo.c", "r"),
                          Opens("notes.txt", "r"), "!fopen(__FILE__, \"r\")",
                          R"(!fopen("/dev/stdin", "r"))", "!" + Opens("kit/kit.h", "r")}),
            "ann 100, bo 100");
}

TEST_F(SandboxedClass, WritesOnlyInAFolderThatNoLaterRunSees) {
  EXPECT_EQ(PointsUnless({Opens("class/input.txt", "w"), Opens("kit/kit.h", "a"),
                          R"(fopen("../debug.txt", "w"))", "fopen(__FILE__, \"a\")",
                          "!remove(\"" + Whole("tests/2.in") + "\")", "write(0, \"x\", 1) > 0",
                          R"(!fopen("mine", "wx"))", R"(!fopen("/dev/null", "w"))"}),
            "ann 100");
}

TEST_F(SandboxedClass, ItsCompilerReadsNoMore) {
  Student("class/bo/main.c");
  Write("class/beside.h", "");
  Write("class/cy.c", "#include \"" + Whole("class/bo/main.c") + '"');
  Write("class/di.c", "#include \"bo/main.c\"");
  Write("class/ed.c", "#include \"beside.h\"\n" + Read("class/bo/main.c"));
  EXPECT_EQ(Points(Report("--tests tests class")), "bo 100, cy 0, di 0, ed 100");
}

TEST_F(SandboxedClass, ImportsItsOwnModulesButNoClassmates) {
  PythonStudent("class/ann/solver.py", "__name__ = '__main__'");
  Write("class/ann/main.py", "import solver");
  PythonStudent("class/solver.py", "__name__ = '__main__'");
  Write("class/thief.py", "import solver");
  const auto report = Report("--tests tests class");
  EXPECT_EQ(Points(report), "ann 100, solver 100, thief 0");
  EXPECT_EQ(report["programs"][0]["verdict"], "accepted");
}

TEST_F(SandboxedClass, SecretsAndSaintlyStayHiddenInsideAReadableFolder) {
  Bash("mkdir -p kit/bin kit/lib/python3/site-packages/saintly; cp kit/referee kit/bin/saintly");
  Write("kit/lib/python3/site-packages/saintly/__init__.py", "");
  Write("kit/lib/python3/site-packages/other.py", "");
  Student("class/bo.c", "/* This is a secret. */");
  exports_ = "export CC='cc -Ikit -I.'\n";
  EXPECT_EQ(PointsUnless({Opens("tests/1.in", "r"), Opens("class/ann.c", "r"),
                          Opens("kit/bin/saintly", "r"),
                          Opens("kit/lib/python3/site-packages/saintly/__init__.py", "r"),
                          "!" + Opens("kit/lib/python3/site-packages/other.py", "r"),
                          R"(system("saintly --version") == 0)",
                          R"(system("cat ../*/*.c | grep -q secret[.]") == 0)"}),
            "ann 100, bo 100");
}

TEST_F(SandboxedClass, MakesNoConnectionAndSignalsNobody) {
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* const general = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(
      bind(listener, general, size) + listen(listener, 9) + getsockname(listener, general, &size),
      0);
  const std::string connects =
      "!connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&(struct sockaddr_in){AF_INET, " +
      std::to_string(address.sin_port) + ", {htonl(INADDR_LOOPBACK)}}, 16)";
  // Signals are refused from version 6 of Landlock on, and signal 0 does nothing.
  const std::string signals = "syscall(444, 0, 0, 1) >= 6 && !kill(getppid(), 0)";
  EXPECT_EQ(PointsUnless({connects, "socket(AF_INET, SOCK_DGRAM, 0) >= 0", signals},
                         "#include <netinet/in.h>\n#include <signal.h>\n"),
            "ann 100");
  pollfd caller{listener, POLLIN, 0};
  EXPECT_EQ(poll(&caller, 1, 0), 0);
  close(listener);
}

TEST_F(SandboxedClass, FillingItsFolderIsItsOwnOutputLimit) {
  Write("class/ann.py", "log = open('debug.txt', 'wb')\nwhile True: log.write(bytes(1 << 20))");
  Write("class/bo.py", "for i in range(9): open(str(i), 'wb').truncate(9 << 20)");
  Student("class/cy.c");
  const auto report =
      Report("--tests tests/1.in --max-rows 1 --max-stacks 1 --max-specials 0 class");
  EXPECT_EQ(report["programs"][0]["verdict"], "output_limit");
  EXPECT_EQ(report["programs"][1]["verdict"], "output_limit");
  EXPECT_EQ(Points(report), "ann 0, bo 0, cy 100");
}

TEST_F(SandboxedClass, AnAnswerThatIsALinkIsNotFollowed) {
  Bash("saintly tests/1.in > right.txt");
  Student("ann.c", "symlink(\"" + Whole("right.txt") + R"(", "coins.out"); return 0;)");
  EXPECT_EQ(Points(Report("--file-io coins --max-rows 1 --max-stacks 1 --tests tests/1.in ann.c")),
            "ann 0");
}

TEST_F(SandboxedClass, NoPageShowsTheCoachsPathsOrVariables) {
  Write("class/ann.py",
        "import json, os, sys\nprint(*os.environ.items(), sep='\\n', file=sys.stderr)\n"
        "print(os.getcwd(), __file__, sys.executable)\nsys.exit(1)");
  Write("class/bo.py", "import json\njson.loads('')");
  Write("class/cy.c", "oops");
  const Result result = Bash(
      "COACHS_TOKEN=hunter2 saintly grade --max-rows 1 --max-stacks 1 --edit-seconds 0 "
      "--tests $PWD/tests $PWD/class -o marks --json; echo $HOME >&2");
  const std::string home = result.err.substr(result.err.rfind('\n', result.err.size() - 2) + 1);
  EXPECT_THAT(Read("marks/students/bo.html"), HasSubstr("File &#34;bo.py&#34;, line 2"));
  EXPECT_THAT(Read("marks/students/ann.html"), HasSubstr("('TMPDIR', '.')"));
  for (const char* page : {"index", "students/ann", "students/bo", "students/cy"}) {
    EXPECT_THAT(Read(std::string("marks/") + page + ".html"),
                AllOf(Not(HasSubstr("hunter2")), Not(HasSubstr("saintly-test-")),
                      Not(HasSubstr(home.substr(0, home.size() - 1) + '/'))))
        << page;
  }
  EXPECT_EQ(nlohmann::json::parse(result.out)["programs"][1]["findings"].back()["file"],
            Whole("class/bo.py"));
}

TEST_F(SandboxedClass, NamesAtItsTopWhatTheSystemDoesNotRefuse) {
  Student("class/ann.c", R"(if (getenv("COACHS_TOKEN")) return 3;)");
  EXPECT_THAT(Grade("--tests tests class").out, StartsWith("'tests' stores no limits"));
  const Result result =
      WithoutLandlock("env COACHS_TOKEN=1 saintly grade --tests tests class -o marks");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out,
              StartsWith("This system does not keep a program from changing your files.\n"
                         "This system does not keep a program from reading the tests.\n"
                         "This system does not keep a program from reading the class's files.\n"));
  EXPECT_THAT(Read("marks/index.html"), HasSubstr("from reading the tests."));
}

TEST_F(SandboxedClass, ABrokenToolLeavesOnlyItsStudentsUnjudged) {
  Write("class/ann.cpp", "int main() {}");
  Student("class/bo.c");
  for (const std::string compiler : {"false", "no-such-c++"}) {
    const Result result = Bash("CXX=" + compiler + " saintly grade --json --tests tests class");
    EXPECT_THAT(result, Refuses("saintly: class/ann.cpp: "));
    EXPECT_EQ(Points(nlohmann::json::parse(result.out)), "ann null, bo 100");
  }
}

// A limit on the size of files makes our own writes fail, as a full disk does.
TEST_F(SandboxedClass, AFailedWriteOfOursIsNobodysVerdict) {
  Student("class/ann/main.c");
  Write("class/ann/data.txt", std::string(900'000, 'x'));
  Student("class/bo.c");
  const Result result = Bash("ulimit -S -f 800; saintly grade --json --tests tests class");
  EXPECT_THAT(result, Refuses("File too large"));
  EXPECT_EQ(Points(nlohmann::json::parse(result.out)), "ann null, bo 100");
}

TEST_F(SandboxedClass, NoHandInStopsTheOthers) {
  Student("class/zoe.c");
  Student("class/-o.c");
  Student("class/con.c");
  Student("class/" + std::string(250, 'n') + ".c");
  Bash(
      "cd class; mkfifo pipe.py; ln -s /dev/zero zeros.c; ln -s nothing gone.c; mkdir link; "
      "ln -s ../zoe.c link/main.c; truncate -s 5M huge.py");
  const Result result = Grade("--json --tests tests class -o marks");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(Points(nlohmann::json::parse(result.out)), "-o 100, con 100, gone 0, huge 0, link 0, " +
                                                           std::string(250, 'n') +
                                                           " 100, pipe 0, zeros 0, zoe 100");
}

// Each run makes a folder, so the threads are at work there whenever the signal comes.
TEST_F(SandboxedClass, CtrlCLeavesNoTemporaryFolder) {
  Student("class/ann.c", "return 0;");
  const Result result = Bash(R"sh(set -m; for i in {1..8}; do
      saintly grade --jobs 4 --tests tests class > /dev/null &
      until compgen -G 'tmp/*/??' > /dev/null || ! kill -0 $!; do :; done
      kill -INT $!; wait $!; ls tmp; done)sh");
  EXPECT_EQ(result.out, "");
}

}  // namespace
}  // namespace saintly::test
