#include <algorithm>

#include "generate/kinds.hpp"
#include "reference/round.hpp"
#include "report/reports.hpp"
#include "saintly/saintly.hpp"
#include "tests/tools/command_test.hpp"

namespace saintly::test {
namespace {

class Explain : public CommandTest {
 protected:
  std::string FirstRound(std::string_view board) const {
    return Run(0, "saintly explain - --round 1", board);
  }
};
using Solve = CommandTest;
using Readings = CommandTest;

TEST_F(Explain, NamesTheRuleThatDecides) {
  EXPECT_THAT(FirstRound("1 5  YXFXY"),
              HasSubstr("X 3 beats Y 3 (equal scores: X comes before Y)"));
  EXPECT_THAT(FirstRound("1 2  BB"), HasSubstr("stack 1 comes before stack 2"));
  EXPECT_THAT(FirstRound("1 6  XDYXYY"), HasSubstr("the higher score wins: 4 against 3"));
  EXPECT_THAT(Run(0, "saintly explain - --move b1", "1 4  XXBB"),
              HasSubstr("a special type comes before an ordinary one"));
  EXPECT_THAT(FirstRound("1 3  YCY"), HasSubstr("Y 2 is the only valid move"));
}

TEST_F(Explain, TellsOfActivationAndFalls) {
  EXPECT_THAT(FirstRound("3 2  FC AF YY"), HasSubstr(R"(
Wave 1: score so far 4
  Activate  C at (1,2) and A at (2,1)
  Fall      1 coin in stack 1
)"));
}

TEST_F(Explain, SaysWhyAMoveIsNotValidAndWhyTheGameEnds) {
  EXPECT_THAT(Run(0, "saintly explain board --round 2 --move 'A 1'"),
              EndsWith("A 1 is not valid: no stack has A on top.\n"));
  EXPECT_THAT(Run(0, "saintly explain board --round 4"), HasSubstr("Moving B scores nothing"));
  EXPECT_THAT(
      Run(0, "saintly explain -", "1 3  XXY"),
      testing::AllOf(HasSubstr("Picking X leaves no ordinary coin"), HasSubstr("Only one Y")));
  EXPECT_THAT(Run(0, "saintly explain -", "1 2  FF"), HasSubstr("The board is empty."));
}

TEST_F(Explain, RefusesWhatItCannotShow) {
  EXPECT_THAT(Run(2, "saintly explain board --round 5"), HasSubstr("the game has 3 rounds"));
  EXPECT_THAT(Run(2, "saintly explain board --round 0"), HasSubstr("--round"));
  EXPECT_THAT(Run(2, "saintly explain board --move 'Q 1'"), HasSubstr("found 'Q'"));
  EXPECT_THAT(Run(2, "saintly explain board --round 2 --transcript -", "1 A 1 5"),
              HasSubstr("scores 12, not 5"));
}

TEST(Explanation, ColourAddsNothingButColour) {
  const auto facts = check::ExplainRound(ParseBoard("6 3  EEF EED ABC AAC AAC XAX"), {}, {}, {});
  const std::string plain = report::TextReport(facts, {});
  std::string coloured = report::TextReport(facts, {.colour = true});
  ASSERT_NE(coloured, plain);
  for (auto at = coloured.find('\x1b'); at != std::string::npos; at = coloured.find('\x1b')) {
    coloured.erase(at, coloured.find('m', at) + 1 - at);
  }
  std::erase(coloured, ' ');
  std::string words = plain;
  std::erase(words, ' ');
  EXPECT_EQ(coloured, words);
}

void ExpectShort(const std::string& report) {
  EXPECT_THAT(report, HasSubstr(" coins in "));
  EXPECT_LE(std::count(report.begin(), report.end(), '\n'), 200) << report;
  for (std::size_t start = 0; start < report.size(); start = report.find('\n', start) + 1) {
    ASSERT_LE(report.find('\n', start) - start, 110) << report;
  }
}

TEST(Explanation, IsShortOnLargeBoards) {
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    for (const generate::Size size : {generate::Size{500, 20}, generate::Size{15, 200}}) {
      const Board board = generate::Generate(kind, size, 1);
      const Transcript game = Referee(board);
      const auto richest =
          std::max_element(game.begin(), game.end(),
                           [](const Round& a, const Round& b) { return a.score < b.score; });
      ExpectShort(report::TextReport(check::Summarise(board, game, {}), {}));
      ExpectShort(
          report::TextReport(check::ExplainRound(board, {game.begin(), richest}, {}, {}), {}));
    }
  }
}

TEST_F(Explain, AllShowsEveryWave) {
  const std::string command = "saintly generate pairs --rows 100 | saintly explain - --round 1";
  EXPECT_THAT(Run(0, command), HasSubstr("Waves 4 to"));
  EXPECT_THAT(Run(0, command + " --all"),
              testing::AllOf(HasSubstr("Wave 5:"), Not(HasSubstr("--all"))));
}

TEST_F(Solve, PlaysByMisreadings) {
  EXPECT_EQ(Run(0, "saintly --reading y-before-x,rightmost-stack", "1 6  YXFFXY"), "1\nY 4 4\n");
  EXPECT_EQ(Run(0, "saintly --reading special-picks-activate", "1 5  FFXEX"), "1\nX 4 5\n");
  EXPECT_THAT(Run(2, "saintly board --reading y-before-x,"),
              HasSubstr("no misreading is called ''"));
}

TEST_F(Solve, WarnsOfLettersThatJoinTheLastStackAfterABlankLine) {
  const Result result = shell_.Run("saintly", "2 stacks\n1: A\n\n2: E\nB\n\n  B\n");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "1\nB 1 2\n");
  EXPECT_THAT(result.err, StartsWith("saintly: <stdin>:7:3: warning: these letters follow"));
  EXPECT_EQ(Run(0, "saintly", "2 stacks\n1: A\n\n2: E\nB\nB\n\n"), result.out);
}

TEST_F(Solve, PrintsAnEmptyGameAsJson) {
  EXPECT_EQ(Run(0, "saintly --json", "1 1  A"), "{\"rounds\":[],\"total_score\":0}\n");
}

TEST_F(Readings, ShowsEveryEntry) {
  const std::string list = Run(0, "saintly readings");
  for (const misreadings::Misreading& entry : misreadings::Catalogue()) {
    EXPECT_THAT(list, HasSubstr("  " + std::string(entry.name) + ' '));
    EXPECT_THAT(report::TextReport(entry, {}), HasSubstr(std::string(entry.rule)));
  }
  EXPECT_THAT(Run(2, "saintly readings typo"), HasSubstr("'saintly readings' lists them"));
}

TEST_F(Explain, SaysWhyAHigherScoreLost) {
  EXPECT_THAT(Run(0, "saintly explain - --round 1", "1 9  YYBABCCCC"),
              HasSubstr("B 5 scores more, 7 against 6, but a special type comes before"));
}

TEST_F(Explain, TakesAPositionInMidGameAndAPastedTranscript) {
  EXPECT_THAT(Run(0, "saintly explain -", "3 stacks 1: EBB 2: 3: B"),
              HasSubstr("4 coins in 3 stacks"));
  EXPECT_THAT(Run(0, "saintly explain board --round 2 --transcript -", "```\n输出：1 C 3 12\n```"),
              StartsWith("Round 2"));
}

// A record is made from the top rows alone where that is enough.
TEST(Record, OfATallBoardIsThatOfTheWholeBoard) {
  const reference::Rules rules = reference::LiteralRules();
  for (const generate::Kind& kind : generate::AllKinds()) {
    Game game(Generate(kind, FitSize(kind, {90, 6}), 1));
    for (int round = 0; round < 6 && game.BestMove(); ++round) {
      const Board board = game.CurrentBoard();
      for (const Round& valid : game.ValidMoves()) {
        const auto whole = reference::PlayMove(rules, board, valid.move);
        ASSERT_EQ(game.Record(valid.move), std::get<reference::Outcome>(whole).record) << kind.name;
      }
      game.Play(game.BestMove()->move);
    }
  }
}

}  // namespace
}  // namespace saintly::test
