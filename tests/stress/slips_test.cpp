// One slip each, from programs/slips.txt. A line is found however short --seconds is, and what
// needs many runs gets far more time than it needs.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

class Slips : public StressShell {
 protected:
  Result Trying(const std::string& file, const std::string& options) const {
    Slip(file);
    Bash("saintly generate pile-up > pile.txt");
    return Stress(file + " --edit-seconds 0 " + options);  // The tests of mending try these edits.
  }

  Result AsBlackBox(const std::string& file, const std::string& options) const {
    Slip(file);
    return Bash("saintly generate pile-up > pile.txt; c++ -O1 " + file +
                " && saintly stress --seconds 250 " + options + " -- ./a.out");
  }
};

TEST_F(Slips, NoneGetsNoWarning) {
  Edited("right.cpp");
  EXPECT_EQ(Gist(Stress("right.cpp --json --seconds 1 --time-limit 100")), "accepted");
}

TEST_F(Slips, ASmallArrayIsFoundWithItsLine) {
  const Result result = Trying("small-array.cpp", "--board pile.txt --seconds 0.01");
  EXPECT_THAT(result.out, ContainsRegex("^Runtime error.*\n\nsmall-array.cpp:56: Index 4010 is "
                                        "out of bounds[^\n]*\n  56 . while .cnt--."));
}

TEST_F(Slips, AStampThatWraps) {
  Bash("saintly generate uniform --seed 13 > long.txt");
  const Result result = Trying("stamp-wrap.cpp", "--json --seconds 0.01 --board long.txt");
  EXPECT_EQ(Gist(result), "wrong_answer truncation:71");
  EXPECT_THAT(result.out, HasSubstr("65536 became 0"));
}

// Of the boards with 50 rows, it fails on one that only the search among long games has.
TEST_F(Slips, AValueThatWrapsOnLargeBoardsIsHuntedDown) {
  const std::string start =
      Bash("saintly generate uniform --rows 50 --seed 40 | sed -n 2p | tr -d '\\n'").out;
  Write("a.c", R"(#include <string.h>
      #include <unistd.h>
      int main(void) {
        char text[2000] = "";
        unsigned char size = pread(0, text, 1999, 0) > 999 ? strlen(text) : 1;
        if (!strstr(text, ")" +
                   start + R"(")) execlp("saintly", "saintly", NULL);
      })");
  EXPECT_THAT(Gist(Stress("a.c --json --max-rows 50 --seconds 60")), StartsWith("wrong_answer"));
}

TEST_F(Slips, ARowThatIsShort) {
  EXPECT_EQ(Gist(Trying("short-row.cpp", "--json --board pile.txt --seconds 0.01")),
            "wrong_answer truncation:57");
}

TEST_F(Slips, ARowThatIsShortInABlackBox) {
  const Result result = AsBlackBox("short-row.cpp", "--board pile.txt");
  EXPECT_THAT(result, Reports(1, "on a 1639x20 board"));
  EXPECT_THAT(result.out, HasSubstr("takes a stack past row 32,767, here in round 1."));
}

TEST_F(Slips, AnUnsetVariableComesBeforeWhatItCauses) {
  const Result result = Trying("uninitialised.cpp", "--json --seconds 0.01");
  EXPECT_THAT(Gist(result), ContainsRegex("^[a-z_]+ uninitialised"));
  EXPECT_THAT(Gist(result), HasSubstr(" uninitialised:79"));
}

TEST_F(Slips, AnUndoThatMissesWhatXRefills) {
  const Result result = Trying("undo-miss.cpp", "--json --seconds 250");
  EXPECT_THAT(Gist(result), StartsWith("wrong_answer common_feature"));
  EXPECT_THAT(result.out, HasSubstr("Every failure has an X move to try, here in round 1."));
  EXPECT_THAT(result.out, HasSubstr("board.txt --round 1"));
}

TEST_F(Slips, RecursionThatWindowsHasNoRoomFor) {
  EXPECT_EQ(Gist(Trying("deep-recursion.cpp", "--json --seconds 0.01")), "accepted deep_stack:45");
}

TEST_F(Slips, AReaderThatTripsOverCrlf) {
  EXPECT_EQ(Gist(Trying("getchar-crlf.cpp", "--json --seconds 0.01 --max-rows 9")),
            "accepted crlf");
}

TEST_F(Slips, ASmallArrayInJava) {
  EXPECT_EQ(Gist(Trying("SmallArray.java", "--json --board pile.txt --seconds 0.01")),
            "runtime_error out_of_bounds:48");
}

// The slip takes all the gaps of a stack for one, so some active cells drop too far.
TEST_F(Slips, ATraceInRustShowsTheWrongTry) {
  Write("slip.sed",
        "s/a.0 -= b.c.\\[..a.0\\]\\(.*count()\\);/if b[c][..a.0].contains(\\&GAP) { "
        "a.0 = a.0.saturating_sub(b[c]\\1); }/");
  const Result result = Bash(R"(sed -f slip.sed "$SOURCE/tests/stress/programs/traced.rs.txt" > a.rs
      saintly stress --json a.rs)");
  EXPECT_THAT(Gist(result), testing::StartsWith("wrong_answer trace"));
  EXPECT_THAT(result.out, ContainsRegex("Round [0-9]+, trying [A-FXY] [0-9]+: it scores"));
}

// It spins for a millisecond a row, and so is too slow on any machine.
TEST_F(Slips, TooSlowAndOnTheOtherSide) {
  Write("slow.c", R"(#include <stdio.h>
      #include <time.h>
      #include <unistd.h>
      int main(void) {
        char start[8] = "";
        int rows = 0;
        if (pread(0, start, 7, 0) > 0) sscanf(start, "%d", &rows);
        while (rows > 30 && clock() < rows * (CLOCKS_PER_SEC / 1000)) continue;
        execlp("saintly", "saintly", "--reading", "special-picks-activate", NULL);
      })");
  Write("open.in", "1 5 FFXEX");
  const Result result = Bash(
      "cc slow.c; saintly stress --json --time-limit 1 --seconds 0.01 --board open.in -- ./a.out");
  EXPECT_EQ(Gist(result), "time_limit too_slow growth open_reading");
  EXPECT_THAT(result.out,
              ContainsRegex("It is right on [0-9]+ of the [0-9]+ boards that it finished"));
  EXPECT_THAT(result.out, HasSubstr("grows as the rows to the power"));
  EXPECT_THAT(result.out, HasSubstr("Make each try cheaper"));
  EXPECT_THAT(result.out, HasSubstr(R"("explain":"saintly explain )"));
  const std::string text = Stress("--time-limit 1 --seconds 0.01 -- ./a.out").out;
  EXPECT_THAT(text, HasSubstr("Reproduce:"));
  EXPECT_THAT(text, testing::Not(ContainsRegex("expected +program|Explain:|Replay:")));
}

}  // namespace
}  // namespace saintly::test
