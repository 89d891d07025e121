// An edit may make code run that the user's own program never runs.

#include "tests/sandbox/sandbox_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SandboxedEdits : public SandboxShell {
 protected:
  static constexpr const char* kSmall = " --max-rows 2 --max-stacks 3 --seconds 0.5";

  // This wrong program would delete one file and overwrite another, if `local` were true.
  void WriteRiskyProgram() const {
    Write("home/one", "keep");
    Write("home/two", "keep");
    Write("a.c", "#include <stdio.h>\nint main(void) {\n  int local = 0;\n  if (local) remove(\"" +
                     Whole("home/one") + "\");\n  if (local) fopen(\"" + Whole("home/two") +
                     "\", \"w\");\n  puts(\"0\");\n}\n");
  }
};

TEST_F(SandboxedEdits, CannotDeleteOrOverwriteAFile) {
  WriteRiskyProgram();
  EXPECT_THAT(Stress(std::string("a.c") + kSmall), Reports(1, "No small edit was found that"));
  EXPECT_EQ(Bash("cat home/one home/two").out, "keepkeep");
}

TEST_F(SandboxedEdits, CannotOverwriteAFileFromPython) {
  Write("home/log", "keep");
  Write("a.py", "DEBUG = False\nif DEBUG:\n    open('" + Whole("home/log") + "', 'w')\nprint(0)\n");
  EXPECT_THAT(Stress(std::string("a.py") + kSmall), Reports(1, "No small edit was found that"));
  EXPECT_EQ(Read("home/log"), "keep");
}

TEST_F(SandboxedEdits, MayReadWhatTheOwnProgramCanWhichMayAlsoWrite) {
  Write("home/setting", "");
  Student("a.c",
          "fopen(\"" + Whole("home/log") + R"(", "a"); if (!fopen(")" + Whole("home/setting") +
              R"(", "r")) abort(); char n = 0; pread(0, &n, 1, 0); if (n == '2') return 1;)");
  const auto report = nlohmann::json::parse(Stress(std::string("a.c --json") + kSmall).out);
  EXPECT_EQ(report["mending"]["status"], "mended");
  EXPECT_TRUE(std::filesystem::exists(Path("home/log")));
}

// The second half also shows that the program above does harm wherever nothing stops it.
TEST_F(SandboxedEdits, AreTriedWithoutASandboxOnlyOnRequest) {
  WriteRiskyProgram();
  const std::string command = std::string("saintly stress a.c") + kSmall;
  EXPECT_THAT(WithoutLandlock(command), Reports(1, "No edit was tried: this system cannot keep"));
  EXPECT_EQ(Bash("cat home/one home/two").out, "keepkeep");
  EXPECT_THAT(WithoutLandlock(command + " --edit-seconds 280").out, Not(HasSubstr("was tried:")));
  EXPECT_EQ(Bash("cat home/one home/two").out, "");
}

}  // namespace
}  // namespace saintly::test
