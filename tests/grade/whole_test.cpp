// One small class through every step, so that the sanitizers see them all.

#include "tests/grade/class_shell.hpp"

namespace saintly::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using GradeWhole = ClassShell;

TEST_F(GradeWhole, SavesMarksAndFeedbackForCppAndPython) {
  PythonStudent("class/张三.py");
  Student("class/bodil.cpp", "", "special-picks-activate");
  Write("class/cyrus.rar", "");
  Bash(
      "cd class; python3 -m zipfile -c 张三.zip 张三.py; rm 张三.py; python3 -m zipfile -c "
      "../class.zip *");
  const Result result = Grade("--tests tests class.zip -o marks --edit-seconds 0.2");
  EXPECT_THAT(result, Reports(1, "Saved in marks"));

  EXPECT_THAT(Read("marks/marks.csv"),
              AllOf(testing::StartsWith("\xEF\xBB\xBFstudent,total,passed,"),
                    HasSubstr("\r\nbodil,0,2,Wrong answer,"), HasSubstr("Follow this rule: "),
                    HasSubstr("\r\ncyrus,0,,Not judged,,,,\"cyrus.rar: It is an archive"),
                    HasSubstr("\r\n张三,100,3,Accepted,")));
  EXPECT_EQ(Marks(nlohmann::json::parse(Read("marks/results.json"))),
            "bodil 0 class.zip/bodil.cpp, cyrus 0 null, 张三 100 class.zip/张三.zip/张三.py");
  EXPECT_THAT(Read("marks/index.html"),
              AllOf(HasSubstr("<a href=\"students/张三.html\">"), Not(HasSubstr("not finished"))));
  EXPECT_THAT(Read("marks/students/bodil.html"),
              AllOf(HasSubstr(">The contest's statement leaves this rule open"),
                    HasSubstr(">Watch the game by the misread rule"), Not(HasSubstr("张三")),
                    Not(HasSubstr("cyrus"))));
}

}  // namespace
}  // namespace saintly::test
