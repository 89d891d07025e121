// Each program here only prints a given trace and a given answer.

#include <gmock/gmock.h>

#include "diagnose/causes.hpp"
#include "present/wording.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"

namespace saintly::diagnose {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// The stacks are DF.AC.DF. Each F move scores 2 and leaves D.AC.D, and D 1 then leaves E.AC.
constexpr const char* kBoard = "2 3 DAD FCF";
constexpr const char* kRight = "2 F 1 2 D 1 2";
constexpr const char* kWrongScore = "2 F 1 2 D 1 3";
constexpr const char* kWrongMove = "2 F 2 2 D 1 2";

class Trace : public testing::Test {
 protected:
  // Returns what the report says of the trace. The program runs `last` before it ends.
  std::string Follow(const std::string& trace, const std::string& output = kWrongScore,
                     const std::string& board = kBoard, const std::string& last = "") {
    const std::string script =
        R"([ -z "$SAINTLY_TRACE" ] || printf %s "$1" >&2; printf %s "$2"; )" + last;
    failure = {};
    failure.shown.board = ParseBoard(board);
    const Findings findings =
        FollowTrace(failure, {{"/bin/sh", "-c", script, "sh", trace, output}}, judge);
    EXPECT_EQ(findings.size(), failure.traced.departure ? 1 : 0);
    return findings.empty() ? "" : present::SayDeparture(*failure.traced.departure);
  }

  Judge judge{Conditions{.jobs = 1}};
  Failure failure;
};

TEST_F(Trace, OneThatKeepsToTheRulesGetsNoFinding) {
  for (const char* trace :
       {"round DF.AC.DF\ntry F 3 2\ntry F 1 2\ntry F 1 2\ntry A 1 0\ntry X 2 -1\n",
        "round DF.AC.DF\nround D.AC.D\ntry D 1 2\nround E.AC.\n",
        "hello\r\n  round DF.AC.DF.\r\nround DF.AC.DF\nwave F 1 D.AC.D\nwave F 1 DFF.AC.D\n",
        "round DF.AC.DF\nwave C 1 DFC.A.DF\nwave Y 1 A.A.A\n",
        "try F 1 2\nround D.AC.D\ntry D 1 2\n", "try D 1 2\ntry F 2 2\ntry F 2 0\nwave F 1 A..\n",
        "round DF.AC.DF\ntry F 1 2\nround D.AC.D\ntry D 1 2\nround DF.AC.DF\ntry F 1 2\n"}) {
    EXPECT_EQ(Follow(trace), "") << trace;
    EXPECT_TRUE(failure.traced.has_trace);
    EXPECT_EQ(failure.traced.errors, trace);
  }
  EXPECT_EQ(Follow("round DF.AC.DF\ntry F 1 2\ntry F 2 2\nround D.AC.D\n", kWrongMove), "");
}

TEST_F(Trace, AWrongScoreIsFoundWhetherOrNotItWins) {
  EXPECT_EQ(Follow("round DF.AC.DF\ntry F 1 2\ntry F 3 1\ntry F 2 9\n"),
            "Round 1, trying F 3: it scores 2, but your program says 1.\n");
  EXPECT_EQ(Follow("round DF.AC.DF\ntry F 1 2\nround D.AC.D\ntry F 1 2\n"),
            "Round 2, trying F 1: it is not valid, but your program says 2.\n");
}

TEST_F(Trace, AWrongWaveIsDrawn) {
  EXPECT_EQ(Follow("round DF.AC.DF\nwave F 1 DFF.AC.D\nwave F 1 D.A.D\ntry F 1 3\n"),
            "Round 1, trying F 1: it scores 2, but your program says 3.\n"
            "After wave 2, your board differs at row 2 of stack 2.\n\n"
            "      expected            program\n"
            "  2 |   [C]           2 |   [ ]\n"
            "  1 | D  A  D         1 | D  A  D\n"
            "      1  2  3             1  2  3\n");
}

TEST_F(Trace, AMissingBestMoveCountsOnlyInTheWrongRound) {
  const std::string trace = "round DF.AC.DF\ntry F 2 2\nround D.AC.D\ntry D 1 2\n";
  EXPECT_THAT(Follow(trace, kWrongMove),
              StartsWith("Round 1: the best move is F 1, which scores 2"));
  EXPECT_EQ(Follow(trace, kRight), "");
  EXPECT_EQ(Follow("round DF.AC.DF\nround D.AC.D\n", kWrongMove), "");
}

TEST_F(Trace, ARoundFromTheWrongBoardIsFoundAfterACrashToo) {
  EXPECT_THAT(
      Follow("round DF.AC.DF\ntry F 1 2\nround DF.AC.D\n", "", kBoard, "exit 3"),
      StartsWith("Round 2 starts from the wrong board.\nYour board differs at row 2 of stack 1."));
  EXPECT_EQ(Follow("round DF.AC.DF\ntry F 1 2\nround D.A", "", kBoard, "exit 3"), "");
}

TEST_F(Trace, WithoutRoundsATryMustFitNoRound) {
  EXPECT_EQ(
      Follow("try F 1 2\ntry D 1 3\n"),
      "Trying D 1, your program says 3. That fits no round up to round 2, where it scores 2.\n");
}

TEST_F(Trace, ALineThatCannotBeReadIsNamedOnlyBesideOthers) {
  EXPECT_EQ(Follow("round 1\ntry again\n"), "");
  EXPECT_FALSE(failure.traced.has_trace);
  EXPECT_THAT(Follow("round DF.AC.DF\ntry F,1,2\ntry F 2 2\n", kWrongMove),
              StartsWith("Line 2 of standard error cannot be read: 'try F,1,2'. Expected a line "
                         "like 'try B 1 3'"));
  EXPECT_THAT(Follow("round DF.AC.DF\ntry F 1 2\nround D?\ntry D 1 2\n"), StartsWith("Line 3 "));
  EXPECT_THAT(Follow("round DF.AC.DF\ntry F 3 0\ntry F 0 2\n"), HasSubstr("count from 1"));
  EXPECT_THAT(Follow("round 1\nround DF.AC.DF\ntry F 1 5\n"), StartsWith("Round 1, trying F 1"));
}

TEST_F(Trace, EitherSideOfTheOpenReadingIsFollowed) {
  const Board board = ParseBoard("1 5 FFXEX");
  for (const Reading reading : {Reading::kStandard, Reading::kSpecialPicksActivate}) {
    std::string trace = "round F.F.X.E.X\n";
    for (const Round& move : Game(board, {.reading = reading}).ValidMoves()) {
      trace += "try " + ToText(move) + '\n';
    }
    const std::string output = ToText(Referee(board, {.reading = reading}));
    EXPECT_EQ(Follow(trace, output, "1 5 FFXEX"), "");
    EXPECT_THAT(Follow(trace + "try A 1 5\n", output, "1 5 FFXEX"), HasSubstr("trying A 1"));
  }
}

TEST_F(Trace, AllOfALongOneIsRead) {
  EXPECT_THAT(Follow("round DF.AC.DF\n", kWrongScore, kBoard,
                     "(yes | head -n 200000; echo try F 2 7; yes | head -n 200000) >&2"),
              HasSubstr("trying F 2"));
}

}  // namespace
}  // namespace saintly::diagnose
