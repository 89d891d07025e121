#include <gtest/gtest.h>

#include "tests/library/reading.hpp"
#include "text/read.hpp"

namespace saintly::test {
namespace {

std::string TranscriptFault(std::string_view text) {
  return FaultOf([&] { ParseTranscript(text, "t"); });
}

std::string MoveFault(std::string_view move) {
  return FaultOf([&] { text::ParseMove(move, "m"); });
}

TEST(Transcript, TextCountsStacksFromOne) {
  const Transcript game = {{{Coin::kA, 0}, 12}, {{Coin::kY, 19}, 70000}};
  EXPECT_EQ(ToText(game), "2\nA 1 12\nY 20 70000\n");
  EXPECT_EQ(ParseTranscript(ToText(game)), game);
  EXPECT_EQ(ToText(game[1]), "Y 20 70000");
  EXPECT_EQ(ToText(game[1].move), "Y 20");
  EXPECT_EQ(TotalScore(game), 70012);
  EXPECT_EQ(ToText(ParseTranscript("0")), "0\n");
}

TEST(Transcript, IsReadAsTolerantlyAsABoard) {
  const std::vector<std::string> forms = {
      "2 A 1 12 D 2 7",
      "\uFEFFSample Output 1\r\n\r\n2\r\n a\t1\u00A012 \r\nd 2 7",
      "输出:\r2\rA\u30001 12\rD 2 7\r",
      Utf16(u"\uFEFF2\r\nA 1 12\r\nD 2 7\r\n"),
  };
  for (const std::string& form : forms) {
    EXPECT_EQ(ToText(ParseTranscript(form)), "2\nA 1 12\nD 2 7\n") << form;
  }
}

TEST(Transcript, NamesAFault) {
  EXPECT_EQ(TranscriptFault(""), "t:1:1: found no text; expected the number of rounds");
  EXPECT_EQ(TranscriptFault("A 1 12\n"), "t:1:1: found 'A'; expected the number of rounds");
  EXPECT_EQ(TranscriptFault("rounds 1 2\n"),
            "t:1:1: found 'rounds'; expected the number of rounds at the start of the line");
  EXPECT_EQ(TranscriptFault("-1\n"), "t:1:1: found '-1'; expected the number of rounds");
  EXPECT_EQ(TranscriptFault("2\nA 1 12\n"),
            "t:1:1: found the count 2; expected 1, the number of rounds that follow");
  EXPECT_EQ(TranscriptFault("1\n100 1 12\n"),
            "t:2:1: found '100'; expected a type: A, B, C, D, E, F, X or Y");
  EXPECT_EQ(TranscriptFault("1\nA x 12\n"), "t:2:3: found 'x'; expected a stack number");
  EXPECT_EQ(TranscriptFault("1\nA 1\n12\n"), "t:2:4: found the end of the line; expected a score");
  EXPECT_EQ(TranscriptFault("1\nA 1 4294967308\n"),
            "t:2:5: found '4294967308', which is too large; expected a score");
}

TEST(Transcript, APartialOneKeepsTheRoundsBeforeItsFault) {
  text::StringSource source("3\nA 1 12\nD 2");
  const text::PartialTranscript partial = text::ReadPartialTranscript(source, "t");
  EXPECT_EQ(partial.count, 3);
  EXPECT_EQ(ToText(partial.rounds), "1\nA 1 12\n");
  ASSERT_TRUE(partial.fault);
  EXPECT_EQ(partial.fault->Line(), 3);
}

TEST(Transcript, AnEndlessOneIsRefused) {
  EndlessSource source("1\n", "A 1 5\n");
  const text::PartialTranscript partial = text::ReadPartialTranscript(source, "t");
  ASSERT_TRUE(partial.fault);
  EXPECT_STREQ(partial.fault->what(),
               "t:2000002:1: found more rounds than any board has coins; expected the end");
}

TEST(ParseMove, TakesATypeAndAStack) {
  for (const char* form : {"B 12", " b\t12 ", "b12"}) {
    EXPECT_EQ(text::ParseMove(form, "m"), (Move{Coin::kB, 11})) << form;
  }
  EXPECT_EQ(MoveFault(""), "m:1:1: found no text; expected a move such as 'B 2'");
  EXPECT_EQ(MoveFault("B"), "m:1:2: found the end of the line; expected a stack number");
  EXPECT_EQ(MoveFault("B 2 7"),
            "m:1:5: found '7'; expected only a type and a stack, such as 'B 2'");
}

}  // namespace
}  // namespace saintly::test
