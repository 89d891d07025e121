#include "tests/tools/command_test.hpp"

namespace saintly::test {
namespace {

class Testlib : public CommandTest {
 protected:
  std::string Judge(int status, std::string_view output, const std::string& more = "") const {
    return Run(status, "saintly check --testlib board - answer " + more, output);
  }
};

TEST_F(Testlib, ComparesAsAJudgeDoes) {
  EXPECT_EQ(Judge(0, "3 a 1\r\n12 d 2 7 F 2 2"), "ok 3 rounds, total score 21\n");
  EXPECT_EQ(Judge(1, "3 A 1 12 D 2 8 F 2 2"), "wrong answer round 2: D 2 scores 7, not 8\n");
  for (const char* output :
       {"", "\uFEFF3 A 1 12 D 2 7 F 2 2", "03 A 1 12 D 2 7 F 2 2", "3 A +1 12 D 2 7 F 2 2",
        "3 A 1 12 D 2 7 F 2 2 done", "3 A 1 99999999999", "```\n3 A 1 12 D 2 7 F 2 2\n```",
        "Output: 3 A 1 12 D 2 7 F 2 2", "3 Ａ 1 12 D 2 7 F 2 2"}) {
    EXPECT_THAT(Judge(2, output), StartsWith("wrong output format "));
  }
  EXPECT_THAT(Judge(2, "3\nA 1 12\nD 02 7"), HasSubstr("round 2: output:3:3: found '02'"));
  EXPECT_THAT(Run(2, "yes 2>&- | saintly check --testlib board - answer"),
              HasSubstr("longer than any"));
}

TEST_F(Testlib, WritesAReportAsTextOrXml) {
  Judge(1, "1 A 1 5", "report --testset tests --group 2");
  EXPECT_EQ(shell_.Read("report"), "round 1: A 1 scores 12, not 5");
  const std::string xml = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = )";
  Run(0, "saintly check --testset tests --testlib board answer answer report -appes");
  EXPECT_EQ(shell_.Read("report"), xml + "\"accepted\">3 rounds, total score 21</result>\n");
  Judge(2, "<&列", "report -APPES");
  EXPECT_THAT(shell_.Read("report"),
              StartsWith(xml + "\"presentation-error\">output:1:1: found '&#60;&#38;&#21015;'"));
  Run(3, "saintly check --testlib board answer board report -appes");
  EXPECT_THAT(shell_.Read("report"), StartsWith(xml + "\"fail\">the jury's answer"));
}

TEST_F(Testlib, FailsForTheJurysFaultsAndForBadUsage) {
  for (const std::string rest :
       {"board answer board", "answer answer answer", "board answer missing", "board answer", "",
        "board answer answer --unknown", "board answer answer report extra", "board - -",
        "board answer answer -appes", "board answer answer --group", "board answer answer answer",
        "board answer answer no/folder", "board answer answer --lang xx",
        "board answer answer --reading top-row-first"}) {
    EXPECT_THAT(Run(3, "saintly check --testlib " + rest), StartsWith("FAIL "));
  }
  EXPECT_THAT(Run(3, "saintly check --testlib board answer -", "0"), HasSubstr("jury's answer"));
  EXPECT_EQ(shell_.Read("answer"), "3\nA 1 12\nD 2 7\nF 2 2\n");
}

}  // namespace
}  // namespace saintly::test
