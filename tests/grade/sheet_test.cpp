// Who is a student, and what follows from results. No program runs here.

#include "package/zip.hpp"
#include "present/json.hpp"
#include "present/marks_folder.hpp"
#include "present/pages.hpp"
#include "present/tables.hpp"
#include "saintly/text.hpp"
#include "tests/grade/class_shell.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GradeRoster : public testing::Test, protected test::Shell {
 protected:
  // "ann: ann/a.c -ann/b.zip", where - marks a skipped file.
  std::vector<std::string> Students(const std::vector<std::string>& files) const {
    for (const std::string& file : files) Write("class/" + file, "int main() {}");
    return StudentsAt("class");
  }

  std::vector<std::string> StudentsAt(const std::string& path) const {
    const std::string folder = Path(path).string() + '/';
    const Roster roster = ReadRoster({Path(path)}, {{folder + "tests"}});
    std::vector<std::string> lines;
    for (const Student& student : roster.students) {
      std::string& line = lines.emplace_back(
          student.name + (student.number.empty() ? "" : '#' + student.number) + ':');
      for (const std::size_t i : student.submissions)
        line += ' ' + roster.submissions[i].file.path.substr(folder.size());
      for (const SkippedFile& one : student.skipped)
        line += " -" + one.file.path.substr(folder.size());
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

TEST_F(GradeRoster, ADotInANameMakesNoNamesake) {
  EXPECT_THAT(Students({"kim.py", "kim.go.py"}), ElementsAre("kim.go: kim.go.py", "kim: kim.py"));
}

TEST_F(GradeRoster, MoodlesFoldersGiveNamesAndNumbers) {
  EXPECT_THAT(
      Students({"Ann Lee_11_assignsubmission_file/a.c",
                "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html",
                "Ann Lee_12_assignsubmission_file_/a.c", "Bo_13_assignsubmission_file/essay.pdf",
                "Cy_14_assignsubmission_file_c.c", "grades.csv"}),
      ElementsAre("Ann Lee#11: Ann Lee_11_assignsubmission_file/a.c",
                  "Ann Lee#12: Ann Lee_12_assignsubmission_file_/a.c",
                  "Bo#13: -Bo_13_assignsubmission_file/essay.pdf",
                  "Cy#14: Cy_14_assignsubmission_file_c.c"));
}

TEST_F(GradeRoster, CanvassFilesGetTheirOwnNamesBack) {
  EXPECT_THAT(Students({"lee_11_901_main-1.cpp", "lee_11_902_util-2.h", "lee_11_903_essay.pdf",
                        "wu_LATE_12_904_a.py"}),
              ElementsAre("lee#11: lee_11_901_main-1.cpp", "wu#12: wu_LATE_12_904_a.py"));
  std::vector<std::string> names;
  const Roster roster = ReadRoster({Path("class")});
  for (const Entry& file : roster.submissions[0].hand_in->files) names.push_back(file.name);
  EXPECT_THAT(names, testing::IsSupersetOf({"main-1.cpp", "util.h"}));
}

TEST_F(GradeRoster, ZipsAreReadWithinTheLimits) {
  using package::Zip;
  std::string deep = Zip({{"a.c", ""}});
  for (int i = 0; i < 3; ++i) deep = Zip({{"z.zip", deep}});
  Write("class.zip", Zip({{"张三.zip", Zip({{"work/a.c", ""}, {"../../b.c", ""}})},
                          {"big/a.c", std::string(5 << 20, ' ')},
                          {"broken.zip", "PK"},
                          {"deep.zip", deep}}));
  EXPECT_THAT(StudentsAt("class.zip"), ElementsAre("big: -big/a.c", "broken: -broken.zip",
                                                   "deep: -deep.zip/z.zip/z.zip/z.zip",
                                                   testing::EndsWith("张三.zip/work/a.c")));
  const Roster roster = ReadRoster({Path("class.zip")});
  for (const Entry& file : roster.submissions.at(0).hand_in->files) {
    EXPECT_THAT(file.name, Not(HasSubstr("..")));
  }
}

TEST_F(GradeRoster, OneFolderTooManyIsSeenThrough) {
  EXPECT_THAT(Students({"class/ann.c", "class/bo.c"}),
              ElementsAre("ann: class/ann.c", "bo: class/bo.c"));
  Write("site/week 3/Ann_11_assignsubmission_file/a.c", "");
  EXPECT_THAT(StudentsAt("site"), ElementsAre(testing::StartsWith("Ann#11: ")));
}

TEST_F(GradeRoster, AFolderThatMayBeAClassOrAStudentIsRefused) {
  for (const char* file : {"class/x/a.c", "class/x/b.c"}) Write(file, "int main() {}");
  EXPECT_THAT(Shell::Run("saintly grade class"),
              test::Refuses("'class' holds only 'class/x', which has several programs"));
  EXPECT_EQ(ReadRoster({Path("class/x")}, {.paths_are_students = true}).students.size(), 1);
}

class GradeResults : public testing::Test, protected test::Shell {
 protected:
  GradeResults() {
    const Board board = ParseBoard("1 2 BB");
    sheet.exam = {{{"sample", board}, {"a", board}, {"b", board}, {"c", board}},
                  {{{}, 40, {1, 2}}, {{}, 60, {3}}}};
  }

  // `passes` has a + for each test passed. The failure is to print `output`.
  GradedProgram& HandIn(const std::string& name, const std::string& file, std::string_view passes,
                        const std::string& output = "") {
    std::vector<Student>& students = sheet.students;
    if (students.empty() || students.back().name != name) students.push_back({name});
    students.back().submissions.push_back(sheet.programs.size());
    GradedProgram& program =
        sheet.programs.emplace_back(GradedProgram{{{file, file}}, GradedProgram::State::kJudged});
    for (const char pass : passes) {
      program.results.emplace_back(
          TestResult{pass == '+' ? Verdict::kAccepted : Verdict::kWrongAnswer, {}});
    }
    if (passes == "++++") return program;
    program.feedback.verdict = Verdict::kWrongAnswer;
    JudgedRun& shown = program.feedback.failure.emplace().shown;
    shown.board = sheet.exam.tests[0].board;
    shown.run.output = output;
    return program;
  }

  nlohmann::json Json() const { return nlohmann::json::parse(SheetAsJson(sheet).dump()); }

  std::string MarksCsv() const {
    std::vector<StudentRow> rows;
    for (const Student& student : sheet.students) rows.push_back(RowOf(sheet, student));
    return StudentsAsCsv(sheet.exam, rows);
  }

  // Saves the sheet as a run of its own, and empties it. Returns what was said.
  std::string SaveRun() {
    testing::internal::CaptureStderr();
    MarksFolder(Path("marks")).Save(sheet, sheet.programs[0]);
    sheet.students = {};
    sheet.programs = {};
    return testing::internal::GetCapturedStderr();
  }

  std::string SavedMarks(const std::string& folder = "marks") const {
    return test::Marks(nlohmann::json::parse(Read(folder + "/results.json")));
  }

  Sheet sheet;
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
  sheet.programs[1].state = GradedProgram::State::kWaiting;
  EXPECT_EQ(test::Marks(Json()), "ann null null");
  EXPECT_THAT(MarksCsv(), HasSubstr("\nann,,,,,Not judged,,,,Not judged yet.,"));
}

TEST_F(GradeResults, TheSameWrongAnswerIsASharedMistakeUnlessItHasAName) {
  HandIn("ann", "a.c", "----", "1\nB 1 3\n");
  HandIn("bo", "b.c", "----", "1 B 1 3");
  HandIn("cy", "c.c", "----", "1\nB 1 4\n");
  for (const char* name : {"di", "ed", "flo"})
    HandIn(name, name, "----", "0").feedback.findings = {{FindingKind::kOverflow, Sentence("")}};
  EXPECT_EQ(Json()["shared"].dump(),
            R"([{"files":["di","ed","flo"],"kind":"overflow","misreading":null},)"
            R"({"files":["a.c","b.c"],"kind":"same_answer","misreading":null}])");
  EXPECT_THAT(SheetAsText(sheet),
              HasSubstr("2 students: the same wrong answer on a 1x2 board\n    ann and bo\n"));
}

TEST_F(GradeResults, AStudentsPageHasEveryFindingAndSaysWhyThereIsNoEdit) {
  Feedback& feedback = HandIn("ann", "a.c", "----", "0").feedback;
  feedback.findings = {{FindingKind::kCommonFeature, Sentence("They all have an X.")},
                       {FindingKind::kMissingTool, Sentence("A tool is missing.")}};
  feedback.mending = {Mending::Status::kNoneFound, Sentence("None mends it.")};
  EXPECT_THAT(StudentPage(sheet, sheet.students[0]),
              AllOf(HasSubstr("They all have an X."), HasSubstr("A tool is missing.")));
  for (const std::string& text : {StudentPage(sheet, sheet.students[0]), MarksCsv(),
                                  ProgramsAsCsv(sheet), EditsAsText(sheet), Json().dump()}) {
    EXPECT_THAT(text, HasSubstr("None mends it."));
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
  EXPECT_THAT(ProgramsAsCsv(sheet),
              "file,verdict,tests_passed,tests,slowest_seconds,peak_memory_mb,misreadings,line,"
              "cause,edit\n'=1+1.c,accepted,4,4,0.000,0.0,,,,\n\"a,\"\"b\"\".c\",accepted,4,4,0."
              "000,0.0,,,,\n");
  EXPECT_THAT(MarksCsv(), AllOf(HasSubstr("\n'=1+1,"), HasSubstr("\n\"a,\"\"b\"\"\",")));
}

TEST_F(GradeResults, OtherFilesAndIdenticalOnesAreShown) {
  HandIn("ann", "coins.c", "++++").fingerprint = "same";
  HandIn("ann", "coins_FINAL.c", "+++-");
  HandIn("bo", "b.c", "++++").fingerprint = "same";
  EXPECT_THAT(MarksCsv(), HasSubstr(",\"coins_FINAL.c: Wrong answer, 40 points\",bo\r"));
  EXPECT_EQ(Json()["identical"].dump(), R"([["coins.c","b.c"]])");
  EXPECT_THAT(StudentPage(sheet, sheet.students[0]),
              AllOf(HasSubstr("coins_FINAL.c: Wrong answer"), Not(HasSubstr("b.c"))));
}

TEST_F(GradeResults, AStudentsPageGivesNoSecretTestAway) {
  const Board secret = ParseBoard(Shell::Run("saintly generate uniform").out);
  sheet.exam.tests[1] = {"35-no-special-priority", secret};
  Failure& failure = *HandIn("ann", "a.c", "+-++", "0").feedback.failure;
  failure.shown.board = secret;
  failure.shown.verdict = Verdict::kRuntimeError;
  failure.shown.run.errors = ToText(secret);
  EXPECT_THAT(StudentPage(sheet, sheet.students[0]),
              AllOf(HasSubstr("a 2000x20 board, which is not shown"),
                    Not(HasSubstr(ToText(secret).substr(ToText(secret).size() - 21, 20))),
                    Not(HasSubstr("no-special-priority"))));
}

TEST_F(GradeResults, TheClassPageSaysThatEditsAreStillBeingSought) {
  Mending& mending = HandIn("ann", "a.c", "----", "0").feedback.mending;
  sheet.is_diagnosed = true;
  const std::vector<LinkedRow> rows = {{RowOf(sheet, sheet.students[0]), "ann.html"}};
  EXPECT_THAT(ClassPage(sheet, rows), Not(HasSubstr("still being sought")));
  mending.status = Mending::Status::kPending;
  EXPECT_THAT(ClassPage(sheet, rows), HasSubstr("still being sought"));
}

TEST_F(GradeResults, NamesSourcesAndOutputsStayTextInAPage) {
  const std::string markup = "<u>\"&lt;";
  for (const std::string& name : {markup, markup + '2'}) {
    GradedProgram& program = HandIn(name, name, "----", markup);
    program.feedback.findings = {
        {FindingKind::kOverflow, Sentence("{0}", markup), SourceLine{markup, 1, markup}}};
    program.feedback.compiler_output = markup;
    program.feedback.mending.edits = {{{{'+', markup, 1, 1}}, 1, Sentence("{0}", markup)}};
  }
  for (const std::string& page : {StudentPage(sheet, sheet.students[0]),
                                  ClassPage(sheet, {{RowOf(sheet, sheet.students[0]), markup},
                                                    {RowOf(sheet, sheet.students[1]), markup}})}) {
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
            ".: index.html marks.csv marks.xlsx results.json students "
            "students: Ann.html a___.html ann-2.html index.html notes.html\n");
}

TEST_F(GradeResults, ALaterRunJoinsItsRowsAndKeepsThePageOfAMarkThatItChanges) {
  for (const char* name : {"ann", "bo", "cy"}) HandIn(name, name, "+++-", name);
  sheet.students[2].skipped = {{{"cy.zip", "cy.zip"}, Sentence("an archive")}};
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
  sheet.programs[1].state = GradedProgram::State::kUnjudged;
  sheet.programs[2].state = GradedProgram::State::kWaiting;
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
      [&] { sheet.exam.subtasks[0].points = sheet.exam.subtasks[1].points = 50; },
      [&] { sheet.exam.subtasks[1].tests.push_back(1); },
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
}  // namespace saintly::present
