#include <gtest/gtest.h>

#include <fstream>
#include <istream>

#include "saintly/text.hpp"
#include "tests/library/reading.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

using namespace std::string_literals;

std::string BoardFault(std::string_view text) {
  return FaultOf([&] { ParseBoard(text, "b"); });
}

std::string EndlessFault(const std::string& head, std::string_view tail) {
  EndlessSource source(head, tail);
  std::istream in(&source);
  return FaultOf([&] { ReadBoard(in, "b"); });
}

TEST(ReadBoard, TheFirstLineOfLettersIsTheBottomRow) {
  using enum Coin;
  EXPECT_EQ(ParseBoard("2 4\nABCD\nEFXY\n"), (Board{{{kA, kE}, {kB, kF}, {kC, kX}, {kD, kY}}}));
}

TEST(ReadBoard, TakesInputAsPeopleHaveIt) {
  const std::vector<std::string> forms = {
      "3 2\r\nAB\r\nCX\r\nFY\r\n",
      "3 2\rAB\rCX\rFY\r",
      "\uFEFF3 2\nAB\nCX\nFY\n",
      "3 2\nAB\nCX\nFY",
      "\n\n3 2\n\nAB\n \nCX\n\nFY\n\n\n",
      "  3   2 \n AB  \n\tCX\t\nFY \n",
      "3\u00A02\nA\u3000B\n\u00A0CX\nFY\u3000\n",
      "3 2\xA0\nAB\nCX\nFY\n",  // A non-breaking space in Windows-1252.
      "3 2\nab\ncX\nfy\n",
      "3 2\nA B\nC\tX\nF Y\n",
      "03 002\nAB\nCX\nFY\n",
      "3 2 AB CX FY",
      "3 2 a b c x f y\n",
      "3 2\nAB CX FY\n",
      "Input:\n3 2\nAB\nCX\nFY\n",
      "Sample Input 1\n\n3 2 AB CX FY",
      "Examples\ninput\nCopy\n3 2\nAB\nCX\nFY\n",
      "输入:\n3 2\nAB\nCX\nFY\n",
      "\xCA\xE4\xC8\xEB:\n3 2\nAB\nCX\nFY\n",  // The same label in GBK.
      Utf16(u"\uFEFF3 2\r\nAB\r\nCX\r\nFY\r\n"),
      Utf16(u"\uFEFF输入 \U0001FA99\r\n3\u30002 AB CX FY"),
      Utf16(u"\uFEFF3 2\nAB\nCX\nFY\n", true),
      Utf16(u"3 2\nAB\nCX\nFY\n"),
      Utf16(u"3 2\nAB\nCX\nFY\n", true),
  };
  for (const std::string& form : forms) {
    EXPECT_EQ(ToText(ParseBoard(form)), "3 2\nAB\nCX\nFY\n") << form;
  }
}

TEST(ReadBoard, NoSeamOfItsBufferChangesTheBoard) {
  for (int padding = 4080; padding < 4102; ++padding) {
    const std::string text = std::string(padding, ' ') + "3\u30002\r\nAB\nCX\nFY\n";
    EXPECT_EQ(ToText(ParseBoard(text)), "3 2\nAB\nCX\nFY\n") << padding;
    EXPECT_EQ(BoardFault(text + "AB"),
              "b:5:1: found an extra row; expected the end after 3 rows of 2 letters");
  }
}

TEST(ReadBoard, NamesAFaultInTheHeader) {
  const std::string header = "; expected the header 'n m' (rows, then stacks)";
  const std::string rows = "; expected the number of rows, a whole number from 1 up";
  const std::string stacks = "; expected the number of stacks, a whole number from 1 up";
  EXPECT_EQ(BoardFault(""), "b:1:1: found no text" + header);
  EXPECT_EQ(BoardFault("\uFEFF \n\n"), "b:1:1: found no text" + header);
  EXPECT_EQ(BoardFault("AB\nCD\n"), "b:1:1: found 'AB'" + header);
  EXPECT_EQ(BoardFault("AB\n1 2\nCD\n"), "b:1:1: found 'AB'" + header);
  EXPECT_EQ(BoardFault("\nn m\nAB\n"), "b:2:1: found 'n'" + header);
  EXPECT_EQ(BoardFault("size 1 2\n1 1\nA"),
            "b:1:1: found 'size'" + header + " at the start of the line");
  EXPECT_EQ(BoardFault("0 2\n"), "b:1:1: found '0'" + rows);
  EXPECT_EQ(BoardFault("-1 2\nAB\n"), "b:1:1: found '-1'" + rows);
  EXPECT_EQ(BoardFault("1,2\nAB\n"), "b:1:1: found '1,2'" + rows);
  EXPECT_EQ(BoardFault("1 0\n"), "b:1:3: found '0'" + stacks);
  EXPECT_EQ(BoardFault("1 2.0\nAB\n"), "b:1:3: found '2.0'" + stacks);
  EXPECT_EQ(BoardFault("1\nAB\n"),
            "b:1:2: found the end of the line; expected the number of stacks after the rows");
}

TEST(ReadBoard, RefusesABoardPastTheLimitsFromItsHeader) {
  EXPECT_EQ(BoardFault("18446744073709551617 1\nA"),
            "b:1:1: found '18446744073709551617'; expected the number of rows of a board with at "
            "most 2000000 coins and 256 stacks");
  EXPECT_EQ(BoardFault("1 2000001"),
            "b:1:3: found '2000001'; expected the number of stacks of a board with at most 2000000 "
            "coins and 256 stacks");
  EXPECT_EQ(BoardFault("2000000 256"),
            "b:1:1: found a board of 512000000 coins; expected at most 2000000");
  EXPECT_EQ(BoardFault("300 257"), "b:1:5: found 257 stacks; expected at most 256");
  EXPECT_EQ(
      BoardFault("20 2000"),
      "b:1:4: found 2000 stacks; expected at most 256 (are n and m swapped? rows come first)");
}

TEST(ReadBoard, TakesABoardAtTheLimits) {
  for (const auto& [rows, stacks] : {std::pair{kMaxCoins / 250, 250}, {1, kMaxStacks}}) {
    const Board board{std::vector(stacks, Stack(rows, Coin::kX))};
    EXPECT_TRUE(ParseBoard(ToText(board)) == board);
  }
}

TEST(ReadBoard, NamesAnUnknownLetterWithItsColumnInCharacters) {
  const std::string coin = "; expected a coin: A, B, C, D, E, F, X or Y";
  EXPECT_EQ(BoardFault("2 3\nABC\nAGC\n"), "b:3:2: found 'G'" + coin);
  EXPECT_EQ(BoardFault("\uFEFF1\u30003 A\u0412C"), "b:1:6: found '\u0412'" + coin);
  EXPECT_EQ(BoardFault("2 2\r\n\r\nAB\rA\xFF"), "b:4:2: found '\\xff'" + coin);
  EXPECT_EQ(BoardFault(Utf16(u"1 2\nA") + "B"), "b:2:2: found '\uFFFD'" + coin);
  EXPECT_EQ(BoardFault("1 2 3\nAB\n"), "b:1:5: found '3'" + coin);
}

TEST(ReadBoard, EachOfSeveralLinesIsOneRow) {
  EXPECT_EQ(BoardFault("2 3\nAB\nCDEF\n"), "b:2:3: found 2 letters in row 1; expected 3");
  EXPECT_EQ(BoardFault("2 3\nABC\nD E F A\n"), "b:3:7: found 4 letters in row 2; expected 3");
  EXPECT_EQ(BoardFault("3 2\nAB CD\nEF\n"), "b:2:4: found 4 letters in row 1; expected 2");
  EXPECT_EQ(BoardFault("2 3\n"), "b:1:4: found the end after 0 rows; expected 2 rows of 3 letters");
  EXPECT_EQ(BoardFault("3 2\nAB\nCD\n\n"),
            "b:3:3: found the end after 2 rows; expected 3 rows of 2 letters");
  EXPECT_EQ(BoardFault("1 2\nAB\nCD\n"),
            "b:3:1: found an extra row; expected the end after 1 row of 2 letters");
  EXPECT_EQ(BoardFault("2 2\nAB\nCD\nexample\n"),
            "b:4:1: found 'example'; expected the end after 2 rows of 2 letters");
}

TEST(ReadBoard, WordsOnASingleLineAreAllRowsOrAllLetters) {
  EXPECT_EQ(BoardFault("2 3 ABC DE F"), "b:1:9: found a word of 2 letters; expected a row of 3");
  EXPECT_EQ(BoardFault("2 3 ABCDEF"), "b:1:5: found a word of 6 letters; expected a row of 3");
  EXPECT_EQ(BoardFault("2 3 A B C DEF"),
            "b:1:11: found a word of 3 letters; expected single letters, as before it");
  EXPECT_EQ(BoardFault("2 2 A B C"),
            "b:1:10: found the end after 3 letters; expected 2 rows of 2 letters");
  EXPECT_EQ(BoardFault("1 2 A B C"), "b:1:9: found 3 letters; expected 1 row of 2 letters");
  EXPECT_EQ(BoardFault("1 2 AB CD"),
            "b:1:8: found an extra row; expected the end after 1 row of 2 letters");
}

TEST(ReadBoard, SaysWhenTheHeaderIsSwapped) {
  const std::string swapped =
      "b:1:1: found 3 rows of 2 letters; expected 2 rows of 3 letters: n and m are swapped, and "
      "the header should be '3 2'";
  EXPECT_EQ(BoardFault("2 3\nAB\nCD\nEF\n"), swapped);
  EXPECT_EQ(BoardFault("2 3\nA B\nC D\nE F\n"), swapped);
  EXPECT_EQ(BoardFault("2 3 AB CD EF"), swapped);
  EXPECT_EQ(BoardFault("2 3\nAB\nCD\n"), "b:2:3: found 2 letters in row 1; expected 3");
}

TEST(ReadBoard, RefusesABinaryFile) {
  EXPECT_EQ(BoardFault("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s),
            "b:2:1: found the byte \\x1a, as in a binary file; expected text");
  EXPECT_EQ(BoardFault("1 2\nA\0B"s),
            "b:2:2: found the byte \\x00, as in a binary file; expected text");
}

TEST(ReadBoard, RefusesEndlessInput) {
  EXPECT_EQ(EndlessFault("", "label\n"),
            "b:1:1: found 'label'; expected the header 'n m' (rows, then stacks)");
  EXPECT_EQ(EndlessFault("2 2\n", "AB\n"),
            "b:4:1: found an extra row; expected the end after 2 rows of 2 letters");
  EXPECT_EQ(EndlessFault("2 2\n", "A"),
            "b:2:1: found a word of more than 4096 bytes; expected a blank or a line end");
  const std::string fault = EndlessFault("2 2\n", std::string(4000, 'A') + ' ');
  EXPECT_TRUE(fault.ends_with("found more than 32 MB of text; expected the end of the input"))
      << fault;
}

TEST(ReadBoard, ReadsStreams) {
  std::ifstream file(SourcePath("bench/boards/uniform.in"));
  EXPECT_EQ(ToText(ReadBoard(file)), ReadFile(SourcePath("bench/boards/uniform.in")));
  std::ifstream missing(SourcePath("no such file"));
  EXPECT_EQ(FaultOf([&] { ReadBoard(missing, "a\nb"); }), "a\\x0ab:1:1: the stream cannot be read");
}

TEST(InputError, GivesItsPlace) {
  const InputError error("b", 3, 7, "a fault");
  EXPECT_EQ(std::pair(error.Line(), error.Column()), std::pair(3, 7));
  EXPECT_STREQ(error.what(), "b:3:7: a fault");
}

TEST(WriteBoard, RefusesWhatTheFormatCannotHold) {
  EXPECT_THROW(ToText(Board{{{Coin::kA}, {}}}), std::invalid_argument);
  EXPECT_THROW(ToText(Board{{{}, {}}}), std::invalid_argument);
  EXPECT_THROW(ToText(Board{}), std::invalid_argument);
}

}  // namespace
}  // namespace saintly::test
