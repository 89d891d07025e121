// The tests that a class is marked on, and the points that they earn.

#include "grade/exam.hpp"

#include "saintly/text.hpp"
#include "tests/grade/class_shell.hpp"

namespace saintly::test {
namespace {

using GradeExam = ClassShell;

TEST_F(GradeExam, ASubtaskNeedsEveryTestWithinItsLimitsButNoSample) {
  Write("tests/3.in", "2 2 BB BB");
  Write("tests/4.in", "2 2 BB XY");
  Write("tests/5.in", "3 2 BB BB BB");  // This is beyond every subtask, so the last one has it.
  const contest::Bounds bounds{2, 5, 2};
  Write("tests/6.in",
        ToText(package::CutTo(bounds, ParseBoard(ReadFile(SourcePath("data/samples/1.in"))))));
  grade::Conditions conditions;
  conditions.bounds = bounds;
  std::vector<std::vector<std::size_t>> needed;
  for (const auto& subtask : grade::MakeExam({Path("tests"), {}, true}, conditions).subtasks) {
    needed.push_back(subtask.tests);
  }
  EXPECT_EQ(needed, (decltype(needed){{0, 6}, {0, 1, 6}, {0, 2, 6}, {0, 1, 2, 3, 4, 6}}));
}

TEST_F(GradeExam, APackageThatWasZippedAgainGivesNoPointsForASubtaskWithAFailureInside) {
  // This program is wrong only on boards of one row that have special coins.
  Student("ann.c", R"(char text[99] = ""; int ends[2], size = read(0, text, 98), special = 0;
      for (int i = 0; i < size; ++i) special |= text[i] >= 'X';
      if (text[0] == '1' && special) return puts("99") < 0;
      pipe(ends); write(ends[1], text, size); close(ends[1]); dup2(ends[0], 0);)");
  Bash(R"(saintly package --subtasks --max-rows 2 --max-stacks 5 -o round
      printf '#timelimit = 8\ntimelimit = 2\n' > round/domjudge-problem.ini
      python3 -m zipfile -c again.zip round)");
  const Result result = Grade("--json --edit-seconds 0 --tests again.zip ann.c");
  EXPECT_THAT(result.err, testing::HasSubstr("no option sets: 2 s and"));
  EXPECT_EQ(nlohmann::json::parse(result.out)["students"][0]["subtasks"].dump(), "[10,0,30,0]");
}

TEST_F(GradeExam, AnyZipOfTestsIsReadAsItsFolderIs) {
  Bash("python3 -m zipfile -c t.zip tests; head -c 99 t.zip > cut.zip");
  const auto tests = judge::LoadTests(Path("t.zip"), Reading::kStandard);
  ASSERT_EQ(tests.size(), 3);
  EXPECT_EQ(tests[2].name, Path("t.zip/tests/10.in"));
  EXPECT_EQ(tests[2].board, ParseBoard("1 2 FF"));
  Student("a.c");
  EXPECT_THAT(Grade("--tests cut.zip a.c"), Refuses("cut.zip: the zip is damaged or cut short"));
  Bash(R"(saintly tests/2.in --reading special-picks-activate > tests/2.ans
      python3 -m zipfile -c t.zip tests)");
  EXPECT_THAT(Grade("--tests t.zip a.c"), Refuses("'t.zip/tests/2.ans' takes the other side"));
}

}  // namespace
}  // namespace saintly::test
