// The command's side of `saintly replay`. replay.test.js tries the page in a browser.

#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ReplayCommand : public testing::Test {
 protected:
  ReplayCommand() { shell.Write("board", kBoard); }

  void ExpectRefused(std::string_view command, std::string_view message) const {
    shell.Write("page", "old");
    const Result result = shell.Run(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(shell.Read("page"), "old");
  }

  static constexpr std::string_view kBoard = "6 3  EEF EED ACC AAC AAC AAC";
  Shell shell;
};

TEST_F(ReplayCommand, WritesTheSamePageToAFileAndToStandardOutput) {
  const Result result = shell.Run("saintly replay board -o page");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "Wrote page, with 3 rounds. Open it in a browser.\n");
  EXPECT_THAT(shell.Read("page"), StartsWith("<!doctype html>"));
  EXPECT_EQ(shell.Run("saintly replay ./board -o -").out, shell.Read("page"));
}

TEST_F(ReplayCommand, SaysWhereATranscriptParts) {
  const Result result = shell.Run("saintly replay board - -o page", "2\nA 1 12\nD 2 9\n");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("round 2: D 2 scores 7, not 9"));
}

TEST_F(ReplayCommand, PlaysUpToTextThatBreaksOffAndNamesNoFolder) {
  shell.Write("out", "3\nA 3 12\nD two\n");
  EXPECT_EQ(shell
                .Run("mkdir homework; mv board out homework; "
                     "saintly replay \"$PWD/homework/board\" homework/out -o page")
                .status,
            0);
  const std::string page = shell.Read("page");
  EXPECT_NE(page.find("The rest cannot be read: out:3:3"), std::string::npos);
  EXPECT_EQ(page.find("homework"), std::string::npos);
}

TEST_F(ReplayCommand, TakesTheOpenReading) {
  const std::string command =
      "stem=$SOURCE/tests/cases/rules/special-picks-activate; "
      "saintly replay \"$stem.in\" \"$stem.wrong\" -o page";
  EXPECT_THAT(shell.Run(command).out, HasSubstr("not the referee's game"));
  const Result result = shell.Run(command + " --reading special-picks-activate");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, Not(HasSubstr("not the referee's game")));
}

TEST_F(ReplayCommand, KeepsMarkupAndStrayBytesOfANameOutOfThePage) {
  shell.Write("<b>\xff", kBoard);
  EXPECT_EQ(shell.Run("saintly replay $'<b>\\xff' -o page").status, 0);
  EXPECT_THAT(shell.Read("page"), testing::ContainsRegex(R"("name":"\\u003cb>\\\\x[fF]{2}")"));
}

TEST_F(ReplayCommand, RefusesBadInputAndLeavesTheOldPage) {
  ExpectRefused("echo 1 2 AZ | saintly replay - -o page", "<stdin>:1:6");
  ExpectRefused(R"(printf '3\nA 1 12\nD two\n' | saintly replay board - -o page)", "<stdin>:3:");
  ExpectRefused("saintly replay board missing -o page", "cannot open 'missing'");
  ExpectRefused("saintly replay - - -o page", "standard input");
  ExpectRefused("saintly replay board", "--output");
}

TEST_F(ReplayCommand, FindsThatItCannotWriteBeforeItReads) {
  ExpectRefused("echo 1 2 AZ | saintly replay - -o missing/page", "cannot write 'missing/page'");
}

TEST_F(ReplayCommand, NeverReplacesItsInput) {
  ExpectRefused("saintly replay board -o ./board", "would replace");
  ExpectRefused("saintly replay - -o board < board", "would replace");
  EXPECT_EQ(shell.Read("board"), kBoard);
  ExpectRefused("saintly replay board page -o page", "would replace");
}

}  // namespace
}  // namespace saintly::test
