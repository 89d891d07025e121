// The command, on classes whose programs take no time to look into.

#include "tests/grade/class_shell.hpp"

namespace saintly::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using GradeMarks = ClassShell;

TEST_F(GradeMarks, AbsentAndSkippedStudentsHaveNoPointsAndLeaveTheExitCode) {
  Student("class/ann.c");
  Write("class/cy.cpp.txt", "");
  const Result result = Bash("mkdir class/bo; saintly grade --tests tests class");
  EXPECT_THAT(result, Reports(0, "'tests' stores no limits, so these are used: 8 s and 512 MB"));
  EXPECT_THAT(result.out,
              ContainsRegex("\nann +100 +3/3 +Accepted +[0-9.]+ s +[0-9.]+ MB +class/ann.c\n"
                            "bo +0 +Absent [^\n]*\n"
                            "cy +0 +Not judged +cy.cpp.txt: [^\n]*rename it to 'cy.cpp'"));
  EXPECT_THAT(result.out, HasSubstr("Not judged:\n  class/cy.cpp.txt  "));
}

TEST_F(GradeMarks, APackageDecidesWhatTheOptionsLeaveOpen) {
  Student("ann.c", "", "special-picks-activate");
  Bash(
      "saintly package --subtasks --time-limit 2 --memory-limit 300 --max-rows 2 --max-stacks 5 "
      "--reading special-picks-activate -o round.zip");
  const Result result = Grade("--json --memory-limit 400 --tests round.zip ann.c");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err,
              HasSubstr("gives the subtasks, and the limits that no option sets: 2 s and "
                        "400 MB for each test, on boards of up to 2x5"));
  EXPECT_EQ(nlohmann::json::parse(result.out)["students"][0]["subtasks"].dump(), "[10,20,30,40]");
}

TEST_F(GradeMarks, KeepsTheOrderGiven) {
  Student("b.c");
  Write("a.pas", "begin end.");
  Write("c.c", "oops");
  const Result result = Grade("--json --tests tests c.c b.c a.pas");
  EXPECT_EQ(result.status, 1);
  const auto programs = nlohmann::json::parse(result.out)["programs"];
  EXPECT_EQ(Gist(programs[0]), "compile_error");
  EXPECT_EQ(Gist(programs[1]), "accepted");
  EXPECT_EQ(Gist(programs[2]), "compile_error not_built");
}

TEST_F(GradeMarks, AFileWithNoMainEarnsNoMark) {
  Write("class/ann/helper.c", "int help(void) { return 0; }");
  Student("class/ann/main.c", "int help(void); help();");
  const auto report = Report("--tests tests class");
  EXPECT_EQ(Marks(report), "ann 0 class/ann/main.c");
  EXPECT_EQ(report["skipped"].at(0)["file"], "class/ann/helper.c");
  EXPECT_THAT(report["programs"][1]["findings"].dump(), HasSubstr("one file"));
}

TEST_F(GradeMarks, CanvassRenamedHeaderIsStillIncluded) {
  Student("main.c", "#include \"util.h\"");
  Write("class/lee_11_902_util-1.h", "");
  Bash("mv main.c class/lee_11_901_main.c");
  const auto report = Report("--tests tests class");
  EXPECT_EQ(Points(report), "lee 100");
  EXPECT_EQ(report["students"][0]["number"], "11");
}

TEST_F(GradeMarks, AnEncodingThatTheCompilerRefusesIsNamed) {
  Bash("mkdir class; echo 'int main() {}' | iconv -t UTF-16 > class/ann.c");
  EXPECT_THAT(Grade("--tests tests class").out, HasSubstr("UTF-16"));
}

TEST_F(GradeMarks, AClassmatesFileIsNoModule) {
  PythonStudent("class/ann.py", "import queue\nqueue.Queue");
  Write("class/queue.py", "(");
  EXPECT_EQ(Marks(Report("--tests tests class")), "ann 100 class/ann.py, queue 0 class/queue.py");
}

TEST_F(GradeMarks, FileIoTakesOnlyTheProgramsThatUseItsFiles) {
  Student("class/ann.c", R"(freopen("coins.in", "r", stdin); freopen("coins.out", "w", stdout);)");
  Student("class/bo.c");
  EXPECT_EQ(Marks(Report("--file-io coins --tests tests class")),
            "ann 100 class/ann.c, bo 0 class/bo.c");
}

TEST_F(GradeMarks, CtrlCKeepsTheMarksThatAreDone) {
  Student("class/ann.c");
  Student("class/bo.c", "pause();");
  Bash(
      "set -m; saintly grade --time-limit 100 --tests tests class -o marks & "
      "until [[ -e marks/students/bo.html ]] || ! kill -0 $!; do sleep 0.05; done; kill -INT $!; "
      "wait");
  EXPECT_EQ(Marks(nlohmann::json::parse(Read("marks/results.json"))),
            "ann 100 class/ann.c, bo null null");
  EXPECT_THAT(Read("marks/index.html"), HasSubstr("had not finished"));
}

TEST_F(GradeMarks, ALateStudentCostsNoEditNoCopyAndNoOtherMark) {
  const Result result = Bash(R"(
      mkdir one class; printf '1 1\nA\n' > one/1.in; echo 'print(0)' | tee class/{ann,bo}.py > late.py
      saintly grade --tests one class -o marks > /dev/null
      cp marks/students/bo{,-commented}.html; sed -i s/^bo,100/bo,77/ marks/marks.csv
      saintly grade --tests missing late.py -o marks 2> /dev/null
      saintly grade --tests one late.py -o marks)");
  EXPECT_THAT(result, Reports(0, "also list 2 students from earlier runs"));
  EXPECT_THAT(result.err, ContainsRegex("marks.csv .* is kept in marks/earlier-1\n"));
  EXPECT_EQ(Marks(nlohmann::json::parse(Read("marks/results.json"))),
            "ann 100 class/ann.py, bo 100 class/bo.py, late 100 late.py");
  EXPECT_THAT(Read("marks/earlier-1/marks.csv"), HasSubstr("\nbo,77,"));
  EXPECT_EQ(Read("marks/students/bo-commented.html"), Read("marks/students/bo.html"));
}

TEST_F(GradeMarks, RefusesWhatItCannotGrade) {
  Student("a.c");
  EXPECT_THAT(Grade("missing.c"), Refuses("cannot open 'missing.c'"));
  EXPECT_THAT(Grade("tests"), Refuses("found no source file in 'tests'"));
  EXPECT_THAT(Grade("--json --csv a.c"), Refuses("not both"));
  Write("site/index.html", "mine");
  EXPECT_THAT(Grade("a.c -o site"),
              Refuses("'site' holds files that 'saintly grade' did not write"));
  Bash("saintly tests/2.in --reading special-picks-activate > tests/2.ans");
  EXPECT_THAT(Grade("--tests tests a.c"), Refuses("'tests/2.ans' takes the other side"));
}

}  // namespace
}  // namespace saintly::test
