// The command, on classes whose failures take seconds to look into.

#include "tests/grade/class_shell.hpp"

namespace saintly::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using GradeFeedback = ClassShell;

TEST_F(GradeFeedback, NamesEachCauseAndThenThoseThatAreShared) {
  Student("class/bo.c", "", "f-never-merges");
  Student("class/cy.c", "", "f-never-merges");
  Student("class/di.c", "", "special-picks-activate");
  Student("class/ed.c", "static int a[2]; volatile int i = 1 << 28; a[i] = 1; if (a[i]) return 1;");
  Student("class/flo.c", "oops");
  const Result result = Grade("--tests tests class");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out,
              ContainsRegex("bo +0 +2/3 +Wrong answer [^\n]* f-never-merges\n"
                            "cy [^\n]*\n"
                            "di +0 +2/3 +Wrong answer [^\n]* the open reading[^\n]*\n"
                            "ed +0 +0/3 +Runtime error [^\n]* line 3: an index out of bounds\n"
                            "flo +0 +0/3 +Compile error +class/flo.c +flo.c:3"));
  EXPECT_THAT(result.out, ContainsRegex("share:\n  2 students: f-never-merges\n.*bo and cy\n$"));
}

TEST_F(GradeFeedback, AfterTheThirdTimeLimitItRunsOnlyWhatCanEarnPoints) {
  for (const char* name : {"3", "4", "5", "6"})
    Write(std::string("tests/") + name + ".in", "1 1 X");
  Write("tests/11.in", "2 2 CC CC");
  Student("spin.c",
          "char b[8] = {0}; pread(0, b, 8, 0); if (b[6] == 'X') return 3; if (b[4] == 'X') for "
          "(;;) {}");
  const std::string options = "--time-limit 0.1 --max-rows 2 --max-stacks 5 --tests tests spin.c";
  EXPECT_EQ(Report(options)["programs"][0]["tests_run"], 5);
  const auto report = Report("--subtasks " + options);
  EXPECT_EQ(report["programs"][0]["tests_run"], 7);
  EXPECT_EQ(report["programs"][0]["first_failed"], "tests/2.in");
  EXPECT_EQ(report["programs"][0]["verdict"], "runtime_error");
  EXPECT_EQ(report["students"][0]["subtasks"].dump(), "[23,0,44]");
}

TEST_F(GradeFeedback, AProgramThatNeverEndsIsToldSo) {
  Student("ann.c", "for (volatile int i = 0;;) i = 1;");
  Grade("--time-limit 1 --edit-seconds 0 --tests tests/1.in ann.c -o marks");
  EXPECT_THAT(
      Read("marks/students/ann.html"),
      testing::AllOf(HasSubstr("<p>It never ends"), testing::Not(HasSubstr("<p>Run the program"))));
}

TEST_F(GradeFeedback, AnotherProgramReadsNamesAsTextAndPointsAsNumbers) {
  for (const std::string name : {"007", "202301010123", "=1+1", "a<&"}) {
    PythonStudent("class/" + name + ".py");
  }
  Grade("--tests tests class -o marks");
  Write("read.py", R"(import openpyxl
for row in openpyxl.load_workbook("marks/marks.xlsx").active.iter_rows(min_row=2):
    print(row[0].data_type, row[0].value, repr(row[2].value)))");
  EXPECT_EQ(Bash("PATH=/usr/bin:$PATH python3 read.py | LC_ALL=C sort").out,
            "s 007 100\ns 202301010123 100\ns =1+1 100\ns a<& 100\n");
}

TEST_F(GradeFeedback, APrecompiledHeaderChangesNoMeaning) {
  const auto student = [&](const std::string& name, const std::string& before, const char* first) {
    Student("class/" + name + ".cpp", first);
    Write("class/" + name + ".cpp",
          before + "\n#include <bits/stdc++.h>\n" + Read("class/" + name + ".cpp"));
  };
  for (const char* name : {"a", "b", "c"}) student(name, "", "");
  student("twice", "#include <bits/stdc++.h>", "");
  student("undebugged", "#define NDEBUG", "assert(false);");
  student("wary", "#define _GLIBCXX_DEBUG", "__gnu_debug::vector<int> v = std::vector<int>();");
  student("wrong", "", "oops");
  EXPECT_EQ(Points(Report("--jobs 1 --tests tests class")),
            "a 100, b 100, c 100, twice 100, undebugged 100, wary 100, wrong 0");
}

TEST_F(GradeFeedback, TheBuiltInTestsHaveThePackagesSubtasks) {
  Student("small.c", "char b[8]; pread(0, b, 8, 0); if (b[0] > '2' || b[1] != ' ') return 1;");
  EXPECT_EQ(Report("--subtasks --max-rows 4 small.c")["students"][0]["subtasks"].dump(),
            "[10,20,0,0]");
}

TEST_F(GradeFeedback, TheMendingEditIsInEveryReport) {
  Edited("ann.cpp", "29s/d < 4/d < 3/");
  const Result result = Grade("--csv --max-rows 6 --edit-seconds 280 ann.cpp -o marks");
  EXPECT_THAT(result.out, ContainsRegex(",29,.*29 \\+ [^\n]*d <=? [34]"));
  EXPECT_THAT(Read("marks/marks.csv"), ContainsRegex("29 \\+ [^\n]*d <=? [34]"));
  const auto program = nlohmann::json::parse(Read("marks/results.json"))["programs"][0];
  EXPECT_THAT(Gist(program), HasSubstr(" edit:29"));
  EXPECT_THAT(program["mending"]["diff"].dump(), HasSubstr("+++ ann.cpp"));
  EXPECT_THAT(Read("marks/students/ann.html"),
              ContainsRegex("<details><summary>.*\\+ [^\n]*d &#60;=? [34]"));
  EXPECT_THAT(Read("ann.cpp"), HasSubstr("d < 3"));
}

// The likeliest edit mends only the small boards, and a large one takes a second.
TEST_F(GradeFeedback, ALargeTestThatRefutesOneEditSparesTheOthers) {
  Bash("saintly generate uniform --rows 1500 --stacks 2 > tests/large.in");
  Write("ann.c", R"(#include <kit.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  char b[9] = {0};
  pread(0, b, 8, 0);
  int large = atoi(b) > 1000, broken = large;
  while (large && clock() < CLOCKS_PER_SEC) continue;
  if (!large) broken = 1;
  if (broken) return 1;
  execl(REFEREE, "referee", NULL);
})");
  Grade("--tests tests --edit-seconds 200 ann.c -o marks");
  EXPECT_THAT(Read("marks/students/ann.html"), HasSubstr("ann.c:11: With this edit it passes"));
}

}  // namespace
}  // namespace saintly::test
