#include <gmock/gmock.h>

#include <sstream>

#include "package/test_set/test_set.hpp"
#include "tests/support/shell.hpp"

namespace saintly::package {
namespace {

using namespace std::string_literals;

std::string Verdict(const std::string& text) {
  std::stringbuf input(text);
  return FirstFault(input, "in").value_or("valid");
}

std::string Lines(int count, const std::string& line) {
  std::string text;
  for (int i = 0; i < count; ++i) text += line + '\n';
  return text;
}

TEST(Validate, TakesBoardsUpToTheLimits) {
  EXPECT_EQ(Verdict("1 1\nA\n"), "valid");
  EXPECT_EQ(Verdict("1 8\nABCDEFXY\n"), "valid");
  EXPECT_EQ(Verdict("2000 20\nXYXYXYXYXYXYXYXYXYXY\n" + Lines(1999, std::string(20, 'F'))),
            "valid");
}

TEST(Validate, NamesThePlaceAndCauseOfTheFirstFault) {
  const std::string n = "; expected n, a number from 1 to 2000";
  const std::string m = "; expected m, a number from 1 to 20";
  const std::string letter = "; expected a capital A to F, X or Y for ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "1:1: found the end of the file" + n},
      {"\n1 1\nA\n", "1:1: found the end of the line" + n},
      {" 1 1\nA\n", "1:1: found a space" + n},
      {"\xEF\xBB\xBF"
       "1 1\nA\n",
       "1:1: found a byte-order mark" + n},
      {"+1 1\nA\n", "1:1: found '+'" + n},
      {"-1 1\nA\n", "1:1: found '-'" + n},
      {"0 1\n", "1:1: found '0'" + n},
      {"2001 1\n", "1:1: found '2001'" + n},
      {"4294967297 1\nA\n", "1:1: found '4294967297'" + n},
      {"01 1\nA\n", "1:1: found '01'; expected n without a leading zero"},
      {"1\t1\nA\n", "1:2: found a tab; expected one space after n"},
      {"1  1\nA\n", "1:3: found a space" + m},
      {"1 21\n", "1:3: found '21'" + m},
      {"1 01\nA\n", "1:3: found '01'; expected m without a leading zero"},
      {"1 1 A\n", "1:4: found a space; expected a line feed after m"},
      {"1 1\r\nA\r\n", "1:4: found a carriage return; expected a line feed after m"},
      {"1 2\nAb\n", "2:2: found 'b'" + letter + "row 1, stack 2"},
      {"1 2\nAG\n", "2:2: found 'G'" + letter + "row 1, stack 2"},
      {"1 2\nA B\n", "2:2: found a space" + letter + "row 1, stack 2"},
      {"1 1\n\0\n"s, "2:1: found '\\x00'" + letter + "row 1, stack 1"},
      {"1 1\n\xC1\n", "2:1: found '\\xc1'" + letter + "row 1, stack 1"},
      {"1 1\n\u0410\n", "2:1: found '\u0410', which is not ASCII" + letter + "row 1, stack 1"},
      {"2 2\nA\nAA\n", "2:2: found the end of the line" + letter + "row 1, stack 2"},
      {"2 2\nAA\n", "3:1: found the end of the file" + letter + "row 2, stack 1"},
      {"1 2\nAAA\n", "2:3: found 'A'; expected a line feed after 2 letters"},
      {"1 1\nA", "2:2: found the end of the file; expected a line feed after 1 letter"},
      {"1 1\nA\n\n", "3:1: found an empty line; expected the end of the file after 1 row"},
      {"1 1\nA\nA\n", "3:1: found 'A'; expected the end of the file after 1 row"},
      {"2000 20\n" + Lines(2001, std::string(20, 'A')),
       "2002:1: found 'A'; expected the end of the file after 2000 rows"},
      {"11 2\n" + Lines(11, "XY"), "12:1: found special coin number 21; expected at most 20"},
  };
  for (const auto& [text, fault] : cases) EXPECT_EQ(Verdict(text), "in:" + fault);
}

TEST(ValidateCommand, TellsValidFromInvalidFromUnreadable) {
  const test::Shell shell;
  const test::Result valid = shell.Run("saintly validate", "1 1\nA\n");
  EXPECT_EQ(valid.status, 0);
  EXPECT_EQ(valid.out, "<stdin>: valid\n");

  shell.Write("a\x1b", "1 1\nA");
  const test::Result invalid = shell.Run("saintly validate a?");
  EXPECT_EQ(invalid.status, 1);
  EXPECT_THAT(invalid.err, testing::StartsWith("a\\x1b:2:2: found the end of the file"));

  EXPECT_EQ(shell.Run("yes 1 | tr -d '\\n' | saintly validate -").status, 1);
  EXPECT_EQ(shell.Run("saintly validate missing").status, 2);
  EXPECT_EQ(shell.Run("saintly validate .").status, 2);
}

TEST(ValidateCommand, TakesOtherLimits) {
  const test::Shell shell;
  for (const char* option : {"--max-rows 1", "--max-stacks 2", "--max-specials 0"}) {
    EXPECT_EQ(shell.Run("saintly validate "s + option, "2 3\nABC\nXAB\n").status, 1) << option;
  }
  const std::string large = "3000 30\n" + Lines(3000, std::string(30, 'X'));
  EXPECT_EQ(
      shell.Run("saintly validate --max-rows 3000 --max-stacks 30 --max-specials 90000", large)
          .status,
      0);
}

}  // namespace
}  // namespace saintly::package
