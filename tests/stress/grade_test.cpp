// The solutions here leave the game to `saintly`, and are in C, which compiles at once.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Grading : public StressShell {
 protected:
  void SetUp() override {
    StressShell::SetUp();
    Write("tests/1.in", "1 2 BB");
    Write("tests/2.in", "1 5 FFXEX");
    Write("tests/10.in", "1 2 FF");
  }

  void Student(const std::string& file, const std::string& first,
               const std::string& reading = "") const {
    const std::string option = reading.empty() ? "" : R"("--reading", ")" + reading + "\", ";
    Write(file, "#include <unistd.h>\nint main(void) {\n" + first +
                    "\nexeclp(\"saintly\", \"saintly\", " + option + "NULL); }");
  }

  Result Grade(const std::string& arguments) const { return Bash("saintly grade " + arguments); }
};

TEST_F(Grading, NamesEachCauseAndThenThoseThatAreShared) {
  Student("class/ann.c", "");
  Student("class/bo.c", "", "f-never-merges");
  Student("class/cy.c", "", "f-never-merges");
  Student("class/di.c", "", "special-picks-activate");
  Student("class/ed.c", "static int a[2]; volatile int i = 1 << 28; a[i] = 1; if (a[i]) return 1;");
  Student("class/flo.c", "oops");
  Write("class/notes.txt", "");
  const Result result = Grade("--tests tests class");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out,
              ContainsRegex("class/ann.c +Accepted +3/3 +[0-9.]+ s +[0-9.]+ MB\n"
                            "class/bo.c +Wrong answer +2/3 [^\n]* f-never-merges\n"
                            "class/cy.c [^\n]*\n"
                            "class/di.c +Wrong answer +2/3 [^\n]* the open reading[^\n]*\n"
                            "class/ed.c +Runtime error +0/3 [^\n]* line 3: an index out of bounds\n"
                            "class/flo.c +Compile error +0/3 +class/flo.c:3"));
  EXPECT_THAT(
      result.out,
      ContainsRegex("share:\n  2 programs: f-never-merges\n.*class/bo.c and class/cy.c\n$"));
}

TEST_F(Grading, GoesOnUpToTheThirdTimeLimit) {
  for (const char* name : {"3", "4", "5"}) Write(std::string("tests/") + name + ".in", "1 1 A");
  Student("spin.c", "char b[8]; pread(0, b, 8, 0); if (b[2] == '2') return 3; for (;;) {}");
  const auto program = nlohmann::json::parse(
      Grade("--json --time-limit 0.1 --max-rows 1 --max-stacks 5 --tests tests spin.c")
          .out)["programs"][0];
  EXPECT_EQ(program["verdict"], "runtime_error");
  EXPECT_EQ(program["first_failed"], "tests/1.in");
  EXPECT_EQ(program["tests_run"], 4);
}

TEST_F(Grading, KeepsTheOrderGivenAndOneBrokenProgramStopsNoOther) {
  Student("b.c", "");
  Write("a.pas", "begin end.");
  Write("c.cpp", "");
  const Result result = Bash("CXX=no-such-c++ saintly grade --json --tests tests c.cpp b.c a.pas");
  const auto programs = nlohmann::json::parse(result.out)["programs"];
  EXPECT_EQ(Gist(programs[0]), "compile_error not_built");
  EXPECT_EQ(Gist(programs[1]), "accepted");
  EXPECT_EQ(programs[2]["file"], "a.pas");
}

TEST_F(Grading, ANameStaysTextInASpreadsheet) {
  Student("=1+1.c", "");
  Student("a,\"b\".c", "");
  const Result result = Grade("--csv --tests tests =1+1.c a,*");
  EXPECT_THAT(result, Reports(0, "file,verdict,tests_passed,tests,"));
  EXPECT_THAT(result.out, HasSubstr("\n'=1+1.c,accepted,3,3,"));
  EXPECT_THAT(result.out, HasSubstr("\n\"a,\"\"b\"\".c\",accepted,3,3,"));
}

TEST_F(Grading, UsesThePackagesTestsOfTheChosenSize) {
  Student("a.c", "char b[8]; pread(0, b, 8, 0); if (b[1] != ' ') return 1;");
  EXPECT_THAT(Grade("--max-rows 9 a.c"), Reports(0, "Accepted: 1 of 1."));
}

TEST_F(Grading, RefusesWhatItCannotGrade) {
  Student("a.c", "");
  EXPECT_THAT(Grade("missing.c"), Refuses("cannot open 'missing.c'"));
  EXPECT_THAT(Grade("tests"), Refuses("found no source file in 'tests'"));
  EXPECT_THAT(Grade("--json --csv a.c"), Refuses("not both"));
  Bash("saintly tests/2.in --reading special-picks-activate > tests/2.ans");
  EXPECT_THAT(Grade("--tests tests a.c"), Refuses("'tests/2.ans' takes the other side"));
}

}  // namespace
}  // namespace saintly::test
