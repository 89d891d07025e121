// Every language and checker still works inside the sandbox.

#include <unistd.h>

#include "tests/sandbox/sandbox_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

class SandboxedTools : public SandboxShell {
 protected:
  // Each of these programs is right on the one test in one/, whose game has no round.
  void SetUp() override {
    SandboxShell::SetUp();
    Write("one/1.in", "1 1\nA\n");
    Write("class/c.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }");
    Write("class/cpp.cpp", "#include <cstdio>\nint main() { std::puts(\"0\"); }");
    Write("class/go.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }");
    Write("class/java.java",
          "class A { public static void main(String[] a) { System.out.println(0); } }");
    Write("class/pypy.py", "import pypyjit\nprint(0)");
    Write("class/python.py", "import json\nprint(0)");
    Write("class/rust.rs", "fn main() { println!(\"0\"); }");
  }

  // Root becomes nobody for the command, and keeps only the tools that nobody can reach.
  Result AsOrdinaryUser(const std::string& arguments) const {
    const std::string become =
        geteuid() == 0 ? "chmod -R a+rwX ..; PATH=/usr/bin:/bin HOME=/nonexistent setpriv "
                         "--reuid 65534 --regid 65534 --clear-groups "
                       : "";
    return Bash(become + "kit/referee " + arguments);
  }
};

TEST_F(SandboxedTools, AllLanguagesRun) {
  EXPECT_EQ(Points(Report("--tests one class")),
            "c 100, cpp 100, go 100, java 100, pypy 100, python 100, rust 100");
}

TEST_F(SandboxedTools, AnOrdinaryUserIsConfinedAndLeavesNothingBehind) {
  Write("class/locks.py", "import os\nos.makedirs('a/b')\nos.chmod('a', 0)\nprint(0)");
  const Result result =
      AsOrdinaryUser("grade --json --tests one class/{c.c,go.go,java.java,locks.py}");
  const auto report = nlohmann::json::parse(result.out);
  EXPECT_EQ(Points(report), "c 100, go 100, java 100, locks 100") << result.err;
  EXPECT_EQ(report["findings"].dump(), "[]");
}

TEST_F(SandboxedTools, ToolsInAHomeFolderRunButDoNotOpenIt) {
  Write("home/diary.txt", "");
  Write("home/bin/cc", "#!/bin/sh\nexec /usr/bin/cc \"$@\"");
  Write("home/shims/python3", "#!/bin/sh\nexec \"$HOME/env/bin/python3\" \"$@\"");
  Write("class/python.py", "import mine, os\nprint(0)\ntry: open('" + Whole("home/diary.txt") +
                               "')\nexcept PermissionError: os.write(1, b'')\nelse: print('read')");
  const Result result =
      Bash(R"sh(python3 -m venv --without-pip home/env; chmod +x home/*/{cc,python3}
      touch $(echo home/env/lib/*/site-packages)/mine.py; export HOME=$PWD/home; unset CC
      PATH=$HOME/shims:$HOME/bin:$PATH saintly grade --json --tests one class/{c.c,python.py})sh");
  EXPECT_EQ(Points(nlohmann::json::parse(result.out)), "c 100, python 100") << result.err;
}

TEST_F(SandboxedTools, TheCheckersFindTheirLines) {
  Student("bugs/bounds.c", "static int a[2]; volatile int i = 1 << 28; a[i] = 1; return a[i];");
  Student("bugs/unset.c", R"(int n; volatile int* p = &n; printf("%d\n", *p ? 7 : 8); return 0;)");
  const auto programs = Report("--tests tests bugs")["programs"];
  EXPECT_EQ(Gist(programs[0]), "runtime_error out_of_bounds:3");
  EXPECT_THAT(Gist(programs[1]), HasSubstr(" uninitialised:3"));
}

// Only a private mount gives a disk that a test may fill.
TEST_F(SandboxedTools, AFullDiskIsNobodysVerdict) {
  Write("full/ann.py", "log = open('debug.txt', 'wb')\nwhile True: log.write(bytes(1 << 16))");
  Write("full/bo.py", "print(0)");
  const Result result = Bash(
      "unshare --map-root-user --mount sh -c "
      "'mount -t tmpfs -o size=4m none tmp && saintly grade --json --tests one full'");
  ASSERT_THAT(result, Refuses("full/ann.py: cannot write '" + Whole("tmp") + "': No space left"));
  EXPECT_EQ(Points(nlohmann::json::parse(result.out)), "ann null, bo 100");
}

}  // namespace
}  // namespace saintly::test
