#include <gtest/gtest.h>

#include "tests/library/reading.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

constexpr std::string_view kPastedBoard = "3 2\nAB\nCX\nFY\n";
constexpr std::string_view kPastedGame = "2\nA 1 12\nD 2 7\n";

TEST(Pasted, EachCaseIsTheFirstSample) {
  int cases = 0;
  for (const auto& file : std::filesystem::directory_iterator(SourcePath("tests/cases/pasted"))) {
    EXPECT_EQ(ToText(ParseBoard(ReadFile(file))), ReadFile(SourcePath("data/samples/1.in")))
        << file;
    ++cases;
  }
  EXPECT_EQ(cases, 5);
}

TEST(Pasted, BoardsAndTranscriptsMayBeWrappedAlike) {
  const std::vector<std::pair<std::string, std::string>> wrappings = {
      {"```\n", "```"},
      {"```c\n", "```\n"},
      {"~~~ text\n", "~~~~\n"},
      {"  ````cpp\n", "  ````"},
      {"```{.txt}\n", "```"},
      {"`", "`"},
      {"```", "```"},
      {"", "\x1A"},
      {"", "\x1A\r\n"},
      {"输入：", ""},
      {"**Sample 1:** ", ""},
      {"Sample Input 1:", ""},
      {"Case: 1\n", ""},
      {"Test: 1 of 3\n", ""},
      {"Sample: 1\nText:\n", ""},
      {"### 样例 #1\n\n```input1\n", "```\n"}};
  for (const auto& [before, after] : wrappings) {
    const auto wrapped = [&, &first = before, &last = after](std::string_view text) {
      return std::string(first).append(text).append(last);
    };
    EXPECT_EQ(ToText(ParseBoard(wrapped(kPastedBoard))), kPastedBoard) << before << after;
    EXPECT_EQ(ToText(ParseTranscript(wrapped(kPastedGame))), kPastedGame) << before << after;
  }
  EXPECT_EQ(ToText(ParseTranscript("Output: 0")), "0\n");
  EXPECT_EQ(ToText(ParseTranscript("２\nＡ　１　１２\nｄ ２ 7")), kPastedGame);
}

TEST(Pasted, ABoardWithItsOutputIsEither) {
  for (const std::string_view text :
       {"3 2\nAB\nCX\nFY\nOutput:\n2\nA 1 12\nD 2 7\n",
        "3 2\nAB\nCX\nFY\n\nSample Output 1\nCopy\n2\nA 1 12\nD 2 7\n",
        "3 2\nAB\nCX\nFY\nExpected answer: 2 A 1 12 D 2 7",
        "输入：3 2 AB CX FY 输出：2 A 1 12 D 2 7",
        "```input1\n3 2\nAB\nCX\nFY\n```\n\n```output1\n2\nA 1 12\nD 2 7\n```\n",
        "```\n3 2\nAB\nCX\nFY\n```\n### 样例输出 #1\n```c\n2\nA 1 12\nD 2 7\n```\n"}) {
    EXPECT_EQ(ToText(ParseBoard(text)), kPastedBoard) << text;
    EXPECT_EQ(ToText(ParseTranscript(text)), kPastedGame) << text;
  }
}

TEST(Pasted, AnyOtherTextAfterTheLastRowIsAnError) {
  const auto fault = [](const std::string& rest) {
    return FaultOf([&] { ParseBoard("1 2\nAB\n" + rest, "b"); });
  };
  const std::string end = "; expected the end after 1 row of 2 letters";
  EXPECT_EQ(fault("```\nAB"), "b:4:1: found an extra row" + end);
  EXPECT_EQ(fault("1 2\nAB"), "b:3:1: found '1'" + end);
  EXPECT_EQ(fault("0\n"), "b:3:1: found '0'" + end);
  EXPECT_EQ(fault("Sample Input 2\n1 2\nAB"), "b:3:1: found 'Sample'" + end);
  EXPECT_EQ(fault("Output:"), "b:3:1: found 'Output:'" + end);
  EXPECT_EQ(fault("Output:\n0\nInput:\n1 2\nAB"),
            "b:5:1: found 'Input:'; expected a type: A, B, C, D, E, F, X or Y");
  EXPECT_EQ(fault("\x1A\nAB"), "b:3:1: found the byte \\x1a, as in a binary file; expected text");
  EXPECT_EQ(FaultOf([] { ParseTranscript("1 2\nAB\n", "t"); }),
            "t:1:3: found '2'; expected a type: A, B, C, D, E, F, X or Y");
  EXPECT_EQ(FaultOf([] { ParseBoard("输入：１　３ ＡＧＢ", "b"); }),
            "b:1:9: found 'G'; expected a coin: A, B, C, D, E, F, X or Y");
}

}  // namespace
}  // namespace saintly::test
