// Who is a student, and what follows from results. No program runs here.

#include "saintly/text.hpp"
#include "present/tables.hpp"
#include "present/marks_folder.hpp"
#include "present/pages.hpp"
#include "tests/grade/class_shell.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GradeRoster : public testing::Test, protected test::Shell {
 protected:
  // "ann: ann/a.c -ann/b.zip", where - marks a skipped file.
  std::vector<std::string> Students(const std::vector<std::string>& files) const {
    for (const std::string& file : files) Write("class/" + file, "");
    const std::string folder = Path("class/").string();
    const Roster roster = ReadRoster({folder}, {folder + "tests"});
    std::vector<std::string> lines;
    for (const Student& student : roster.students) {
      std::string& line = lines.emplace_back(student.name + ':');
      for (const std::size_t i : student.sources)
        line += ' ' + roster.sources[i].substr(folder.size());
      for (const SkippedFile& one : student.skipped) line += " -" + one.file.substr(folder.size());
    }
    return lines;
  }
};

TEST_F(GradeRoster, EachFileOrFolderAtTheTopIsAStudent) {
  EXPECT_THAT(Students({"ann.py", "ann/v10.cpp", "ann/v2.cpp", "b.c.smith.cpp", "cy/.DS_Store"}),
              ElementsAre("ann: ann.py ann/v2.cpp ann/v10.cpp", "b.c.smith: b.c.smith.cpp", "cy:"));
}

TEST_F(GradeRoster, NobodyVanishes) {
  EXPECT_THAT(
      Students({"a.cpp.txt", "b.tar.gz", "c/c.PAS", "c/c.c", "c/1.in", "d/essay.docx"}),
      ElementsAre("a: -a.cpp.txt", "b: -b.tar.gz", "c: c/c.c -c/c.PAS", "d: -d/essay.docx"));
}

TEST_F(GradeRoster, LeavesOutWhatIsNoSolution) {
  EXPECT_THAT(Students({"a/a.py", "a/venv/x.py", "a/env/pyvenv.cfg", "a/env/bin/y.py",
                        "a/lib/site-packages/z.py", "a/build/CMakeFiles/Id.cpp", "README.md",
                        "__MACOSX/a.py", "shared.h", "tests/jury.cpp"}),
              ElementsAre("a: a/a.py"));
}

TEST_F(GradeRoster, NamesakesInTwoClassesStayApart) {
  Write("one/ann.c", "");
  Write("two/ann.c", "");
  const Roster roster = ReadRoster({Path("one"), Path("two")}, {});
  ASSERT_EQ(roster.students.size(), 2);
  EXPECT_THAT(roster.students[1].name, testing::EndsWith("two/ann"));
}

class GradeResults : public testing::Test, protected test::Shell {
 protected:
  GradeResults() {
    const Board board = ParseBoard("1 2 BB");
    sheet.exam = {
        {{"sample", board}, {"a", board}, {"b", board}, {"c", board}}, {40, 60}, {0, 1, 1, 2}};
  }

  // `passes` has a + for each test passed. The failure is to print `output`.
  GradedProgram& HandIn(const std::string& name, const std::string& file, std::string_view passes,
                        const std::string& output = "") {
    std::vector<Student>& students = sheet.roster.students;
    if (students.empty() || students.back().name != name) students.push_back({name});
    students.back().sources.push_back(sheet.programs.size());
    sheet.roster.sources.push_back(file);
    GradedProgram& program = sheet.programs.emplace_back(GradedProgram{file});
    for (const char pass : passes) {
      program.results.emplace_back(
          TestResult{pass == '+' ? Judgement::kAccepted : Judgement::kWrongAnswer, {}});
    }
    if (passes == "++++") return program;
    program.judgement = Judgement::kWrongAnswer;
    program.failure.emplace().shown.board = sheet.exam.tests[0].board;
    program.failure->shown.run.output = output;
    return program;
  }

  nlohmann::json Json() const { return nlohmann::json::parse(SheetAsJson(sheet)); }

  std::string MarksCsv() const {
    const std::vector<words::Lines> table = StudentTable(sheet, Advice);
    return StudentsAsCsv(sheet, {table.begin() + 1, table.end()});
  }

  // Saves the sheet as a run of its own, and empties it. Returns what was said.
  std::string SaveRun() {
    testing::internal::CaptureStderr();
    MarksFolder(Path("marks")).Save(sheet, sheet.programs[0]);
    sheet.roster = {};
    sheet.programs = {};
    return testing::internal::GetCapturedStderr();
  }

  std::string SavedMarks(const std::string& folder = "marks") const {
    return test::Marks(nlohmann::json::parse(Read(folder + "/results.json")));
  }

  GradeSheet sheet;
};

TEST_F(GradeResults, TheMarkIsThatOfTheFileWithMostPoints) {
  HandIn("ann", "most-tests.c", "+++-");
  HandIn("ann", "most-points.c", "---+");
  HandIn("bo", "fails-a-sample.c", "-+++");
  EXPECT_EQ(test::Marks(Json()), "ann 60 most-points.c, bo 100 fails-a-sample.c");
  EXPECT_EQ(Json()["students"][0]["subtasks"].dump(), "[0,60]");
  EXPECT_THAT(SheetAsText(sheet), HasSubstr("earn no more:\n  most-tests.c  Wrong answer"));
}

TEST_F(GradeResults, AStudentWithAFileYetToRunHasNoMark) {
  HandIn("ann", "a.c", "+++-");
  HandIn("ann", "b.c", "++++");
  sheet.programs.pop_back();
  EXPECT_EQ(test::Marks(Json()), "ann null null");
  EXPECT_THAT(MarksCsv(), HasSubstr("\nann,,,,,,,,,Not judged yet.\r"));
}

TEST_F(GradeResults, TheSameWrongAnswerIsASharedMistakeUnlessItHasAName) {
  HandIn("ann", "a.c", "----", "1\nB 1 3\n");
  HandIn("bo", "b.c", "----", "1 B 1 3");
  HandIn("cy", "c.c", "----", "1\nB 1 4\n");
  for (const char* name : {"di", "ed", "flo"})
    HandIn(name, name, "----", "0").findings = {{FindingKind::kOverflow, Sentence("")}};
  EXPECT_EQ(Json()["shared"].dump(),
            R"([{"files":["di","ed","flo"],"kind":"overflow","misreading":null},)"
            R"({"files":["a.c","b.c"],"kind":"same_answer","misreading":null}])");
  EXPECT_THAT(SheetAsText(sheet),
              HasSubstr("2 students: the same wrong answer on a 1x2 board\n    ann and bo\n"));
}

TEST_F(GradeResults, AStudentIsToldNoStatistics) {
  GradedProgram& program = HandIn("ann", "a.c", "----", "0");
  program.findings = {{FindingKind::kCommonFeature, Sentence("106 of the 852 that passed")}};
  program.reason = "the reason";
  for (const std::string& text :
       {StudentPage(sheet, sheet.roster.students[0]), MarksCsv(), SheetAsText(sheet)}) {
    EXPECT_THAT(text, AllOf(HasSubstr("the reason"), Not(HasSubstr("of the 852"))));
  }
}

TEST_F(GradeResults, NamesThatAreNotUtf8StayDistinct) {
  HandIn("\xD5\xC5", "\xD5\xC5.c", "++++");
  HandIn("\xC0\xEE", "\xC0\xEE.c", "++++");
  EXPECT_EQ(test::Marks(Json()), R"(\xd5\xc5 100 \xd5\xc5.c, \xc0\xee 100 \xc0\xee.c)");
  EXPECT_THAT(ProgramsAsCsv(sheet), HasSubstr("\n\\xc0\\xee.c,accepted,"));
  EXPECT_THAT(MarksCsv(), HasSubstr("\n\\xc0\\xee,40,60,100,"));
}

TEST_F(GradeResults, ANameStaysTextInASpreadsheet) {
  HandIn("=1+1", "=1+1.c", "++++");
  HandIn("a,\"b\"", "a,\"b\".c", "++++");
  EXPECT_THAT(
      ProgramsAsCsv(sheet),
      "file,verdict,tests_passed,tests,slowest_seconds,peak_memory_mb,misreadings,line,"
      "cause\n'=1+1.c,accepted,4,4,0.000,0.0,,,\n\"a,\"\"b\"\".c\",accepted,4,4,0.000,0.0,,,\n");
  EXPECT_THAT(MarksCsv(), AllOf(HasSubstr("\n'=1+1,"), HasSubstr("\n\"a,\"\"b\"\"\",")));
}

TEST_F(GradeResults, NamesSourcesAndOutputsStayTextInAPage) {
  const std::string markup = "<u>\"&lt;";
  for (const std::string& name : {markup, markup + '2'}) {
    GradedProgram& program = HandIn(name, name, "----", markup);
    program.findings = {
        {FindingKind::kOverflow, Sentence("{0}", markup), SourceLine{markup, 1, markup}}};
    program.edits = program.reason = program.compiler_output = markup;
  }
  for (const std::string& page :
       {StudentPage(sheet, sheet.roster.students[0]),
        ClassPage(sheet, {markup, markup}, {{StudentTable(sheet, Advice)[1], markup}})}) {
    EXPECT_THAT(page, AllOf(HasSubstr("&#60;u&#62;&#34;&#38;lt;"), Not(HasSubstr("<u>"))));
  }
}

TEST_F(GradeResults, EachStudentOfAFolderHasAPageOfTheirOwn) {
  HandIn("Ann", "Ann.c", "++++");
  SaveRun();
  Write("marks/students/notes.html", "mine");
  for (const char* name : {"ann", "a/#?", "index"}) HandIn(name, name, "++++");
  EXPECT_EQ(SaveRun(), "");
  EXPECT_EQ(Shell::Run("cd marks; LC_ALL=C ls . students | xargs").out,
            ".: index.html marks.csv results.json students "
            "students: Ann.html a___.html ann-2.html index.html notes.html\n");
}

TEST_F(GradeResults, ALaterRunJoinsItsRowsAndKeepsThePageOfAMarkThatItChanges) {
  for (const char* name : {"ann", "bo", "cy"}) HandIn(name, name, "+++-", name);
  sheet.roster.students[2].skipped = {{"cy.zip", Sentence("an archive")}};
  SaveRun();
  HandIn("late", "late.c", "---+");
  EXPECT_EQ(SaveRun(), "");
  HandIn("bo", "bo2.c", "++++");
  EXPECT_THAT(SaveRun(), testing::EndsWith("marks/earlier-1\n"));
  EXPECT_EQ(SavedMarks(), "ann 40 ann, bo 100 bo2.c, cy 40 cy, late 60 late.c");
  const auto results = nlohmann::json::parse(Read("marks/results.json"));
  EXPECT_EQ(results["programs"].size(), 4);
  EXPECT_EQ(results["skipped"].dump(), R"([{"file":"cy.zip","reason":"an archive"}])");
  EXPECT_EQ(Shell::Run("sed 1d marks/marks.csv | cut -d , -f 1,4,5 | xargs").out,
            "ann,40,3 bo,100,4 cy,40,3 late,60,1\n");
  EXPECT_THAT(Read("marks/index.html"), HasSubstr("<a href=\"students/cy.html\">cy</a>"));
  EXPECT_THAT(Read("marks/students/bo.html"), HasSubstr("100 of 100"));
  EXPECT_THAT(Read("marks/earlier-1/students/bo.html"), HasSubstr("40 of 100"));
}

TEST_F(GradeResults, AStoppedRunLeavesTheMarksThatItDidNotReach) {
  for (const char* name : {"ann", "bo"}) HandIn(name, name, "++++");
  SaveRun();
  for (const char* name : {"ann", "bo", "cy"}) HandIn(name, name, "++++");
  sheet.programs.resize(1);
  EXPECT_EQ(SaveRun(), "");
  EXPECT_EQ(SavedMarks(), "ann 100 ann, bo 100 bo, cy null null");
  EXPECT_THAT(Read("marks/students/bo.html"), HasSubstr("100 of 100"));
}

TEST_F(GradeResults, ALateStudentLosesNoSharedMistake) {
  for (const char* name : {"ann", "bo"}) HandIn(name, name, "----", "1 B 1 3");
  SaveRun();
  HandIn("late", "late.c", "++++");
  EXPECT_THAT(SaveRun(), HasSubstr("shared mistakes"));
  EXPECT_THAT(Read("marks/earlier-1/index.html"), HasSubstr("2 students: the same wrong answer"));
}

TEST_F(GradeResults, MarksForOtherTestsOrLimitsMoveAside) {
  const std::vector<std::function<void()>> changes = {
      [&] { sheet.exam.tests[1].board = ParseBoard("1 2 FF"); },
      [&] {
        sheet.exam.points = {50, 50};
      },
      [&] { sheet.exam.subtask_of[1] = 2; },
      [&] { sheet.conditions.time_limit *= 2; },
      [&] { sheet.conditions.memory_limit *= 2; },
      [&] { sheet.conditions.reading = Reading::kSpecialPicksActivate; },
      [&] { Shell::Run("sed -i s/s6/s0/g marks/.saintly-marks"); }};
  HandIn("s0", "a.c", "++++");
  SaveRun();
  Write("marks/students/notes.txt", "mine");
  for (std::size_t run = 1; run <= changes.size(); ++run) {
    changes[run - 1]();
    HandIn(Format("s{}", run), "a.c", "++++");
    const std::string aside = Format("marks/earlier-{}", run);
    EXPECT_THAT(SaveRun(), testing::EndsWith(aside + '\n'));
    EXPECT_EQ(SavedMarks(), Format("s{} 100 a.c", run));
    EXPECT_EQ(SavedMarks(aside), Format("s{} 100 a.c", run - 1));
    EXPECT_THAT(Read(Format("{}/students/s{}.html", aside, run - 1)), HasSubstr("100 of 100"));
  }
  EXPECT_EQ(Read("marks/students/notes.txt"), "mine");
}

TEST_F(GradeResults, AFileThatAPersonEditsDuringARunIsKeptEachTime) {
  MarksFolder folder(Path("marks"));
  Write("marks/students/s0.html", "mine");
  for (int i = 0; i < 3; ++i) {
    const GradedProgram& program = HandIn(Format("s{}", i), Format("{}.c", i), "++++");
    folder.Save(sheet, program);
    Write("marks/marks.csv", Format("edit{} ", i));
  }
  folder.Save(sheet, sheet.programs[0]);
  EXPECT_EQ(
      Shell::Run("cd marks; cat earlier-*/marks.csv marks.csv earlier-1/students/s0.html").out,
      "edit0 edit1 edit2 mine");
}

}  // namespace
}  // namespace saintly::stress
