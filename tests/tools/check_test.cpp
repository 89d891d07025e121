#include "check/matches.hpp"
#include "generate/kinds.hpp"
#include "reference/round.hpp"
#include "saintly/saintly.hpp"
#include "tests/tools/command_test.hpp"

namespace saintly::test {
namespace {

class Check : public CommandTest {
 protected:
  void ExpectFault(std::string_view transcript, const std::string& kind,
                   const std::string& message) const {
    EXPECT_THAT(Run(1, "saintly check board -", transcript), StartsWith("Wrong: " + message));
    EXPECT_THAT(Run(1, "saintly check board - --json", transcript),
                StartsWith(R"({"verdict":")" + kind));
  }
};

TEST_F(Check, AcceptsTheGameHoweverItIsWritten) {
  const std::string correct = "Correct: 3 rounds, total score 21.\n";
  EXPECT_EQ(Run(0, "saintly check - answer < board"), correct);
  EXPECT_EQ(Run(0, "saintly check board -", "\uFEFFOutput:\r\n3\r\na 1 12\r\n\r\nD 2 7 F 2 2"),
            correct);
}

TEST_F(Check, NamesTheFirstWrongRoundAndItsKind) {
  ExpectFault("3 A 1 12 C 2 7 F 2 9", "invalid_move", "round 2: C 2 is not valid: no stack has C");
  ExpectFault("1 A 0 12", "invalid_move", "round 1: A 0 is not valid: the board has no stack 0");
  ExpectFault("9 A 1 12 D 2 9 ???", "wrong_score", "round 2: D 2 scores 7, not 9");
  ExpectFault(
      "1 C 3 12", "not_best",
      "round 1: C 3 12 is valid, but the best move is A 1 12 (equal scores: A comes before C)");
  ExpectFault("2 A 1 12 D 2 7", "stops_early", "round 3: the transcript stops");
  ExpectFault("4 A 1 12 D 2 7 F 2 2 B 1 1", "goes_on", "round 4: the game is over");
  ExpectFault("2 A 1 12 D 2 7 F 2 2", "wrong_count", "the count on the first line is 2");
  ExpectFault("3\nA 1 12\nD 2 \xFF", "malformed",
              "round 2: <stdin>:3:5: found '\\xff'; expected a score");
  ExpectFault("", "malformed", "<stdin>:1:1: found no text; expected the number of rounds");
}

TEST_F(Check, SaysAfterWhichWaveTheClaimedScoreWasTrue) {
  shell_.Write("board", "6 3  EEF EED ABC AAC AAC XAX");  // X 3 scores 5, 15 and then 22.
  const std::string wrong = "round 1: X 3 scores 22, not ";
  ExpectFault("1 X 3 5", "wrong_score", wrong + "5 (5 is its score before the first wave).");
  ExpectFault("1 X 3 15", "wrong_score", wrong + "15 (15 is its score after wave 1).");
  ExpectFault("1 X 3 16", "wrong_score", wrong + "16.");
  ExpectFault("1 A 2 0", "wrong_score", "round 1: A 2 scores 8, not 0.");
}

TEST_F(Check, AnyAcceptsOtherValidGames) {
  EXPECT_EQ(Run(0, "saintly check board - --any", "1 C 3 12"),
            "Valid: 1 round, total score 12.\nThe referee's game has 3 rounds, total score 21.\n");
  EXPECT_THAT(Run(1, "saintly check board - --any", "1 C 3 11"), HasSubstr("scores 12, not 11"));
  EXPECT_THAT(Run(1, "saintly check board - --any", "2 C 3 12"), HasSubstr("the count"));
}

TEST_F(Check, EndsWithACommandThatShowsTheRound) {
  shell_.Write("-it's \xFF", shell_.Read("board"));
  shell_.Write("mine", "2 A 3 12 X 1 5");
  const std::string shown = Run(0, R"sh(eval "$(saintly check --any -- -it* mine | tail -1)")sh");
  EXPECT_THAT(shown, StartsWith("Round 2"));
  EXPECT_THAT(shown, HasSubstr("The game is over"));  // The referee's game is not.
}

TEST_F(Check, ShowsTheRefereesMoveIfTheProgramOnlyMissedIt) {
  EXPECT_THAT(Run(1, "saintly check board -", "1 C 3 12"), EndsWith("--move 'A 1'\n"));
  EXPECT_THAT(Run(1, "saintly check board -", "1 C 3 11"), EndsWith("--move 'C 3'\n"));
}

TEST_F(Check, SaysThatOneRoundCannotTellTheCause) {
  shell_.Write("board", ReadFile(SourcePath("data/samples/2.in")));
  const std::string output = Run(0, "saintly board --reading one-component-at-a-time");
  EXPECT_THAT(
      Run(1, "saintly check board -", output),
      testing::AllOf(HasSubstr("One small board cannot tell"), HasSubstr("saintly stress")));
  EXPECT_THAT(Run(1, "saintly check board - --json", output),
              HasSubstr(R"("evidence":"whole_transcript")"));
}

TEST_F(Check, KeepsTheChosenLanguageInItsCommand) {
  EXPECT_THAT(Run(1, "saintly check board - --lang zh", "0"), EndsWith("--round 1 --lang zh\n"));
  EXPECT_THAT(Run(1, "LC_ALL=zh_CN saintly check board -", "0"), EndsWith("--round 1\n"));
  EXPECT_THAT(Run(1, "LC_ALL=zh_CN saintly check board - --lang en", "0"), EndsWith("--lang en\n"));
}

TEST_F(Check, SuggestsNoCommandForAFileThatCannotBeReadAgain) {
  shell_.Write("mine", "2 A 3 12 X 1 5");
  for (const std::string files : {"- mine < board", "<(cat board) mine",
                                  "/dev/stdin mine < <(cat board)", "board - --any < mine"}) {
    EXPECT_THAT(Run(1, "saintly check " + files), Not(HasSubstr("saintly explain")));
    EXPECT_THAT(Run(1, "saintly check --json " + files), HasSubstr(R"("explain_command":null)"));
  }
  EXPECT_THAT(Run(1, "saintly check board - < mine"), HasSubstr("saintly explain board --round 1"));
}

TEST(Verdict, PlaysNoFurtherThanTheFirstWrongRound) {
  const Board board = GenerateBoard("uniform", 100, 10);
  Transcript game = Referee(board);
  ++game.at(2).score;
  for (const bool any : {false, true}) {
    int played = 0;
    const auto count = [&](const Round&) { ++played; };
    EXPECT_EQ(check::Check(board, game, {.any = any, .on_round = count}).round, 3);
    EXPECT_EQ(played, 2);
  }
}

TEST_F(Check, BadUsageAndBadBoardsAreNotVerdicts) {
  EXPECT_THAT(Run(2, "saintly check - -"), HasSubstr("only one file"));
  EXPECT_THAT(Run(2, "saintly check board"), HasSubstr("needs a BOARD and a TRANSCRIPT"));
  EXPECT_THAT(Run(2, "saintly check board answer answer"), HasSubstr("--testlib"));
  EXPECT_THAT(Run(2, "saintly check board - <&-"), HasSubstr("cannot read"));
  EXPECT_THAT(Run(2, "saintly check board missing"), HasSubstr("missing"));
  EXPECT_THAT(Run(2, "saintly check answer answer"), HasSubstr("answer:"));
}

TEST_F(Check, SaysThatTheOpenReadingMayBeRight) {
  shell_.Write("open", "1 5  FFXEX");
  const std::string other_side = "This is the other side of the open reading";
  EXPECT_THAT(Run(1, "saintly check open -", "1 X 4 5"), StartsWith(other_side));
  const std::string report =
      Run(1, "saintly check open - --reading special-picks-activate", "1 X 1 4");
  EXPECT_THAT(report, StartsWith(other_side));
  EXPECT_THAT(report, HasSubstr("belief: Picked coins go to the hand"));
  Run(0, "saintly check open - --reading special-picks-activate", "1 X 4 5");
}

TEST_F(Check, BlamesNoMisreadingForAnotherBug) {
  EXPECT_THAT(Run(1, "saintly check board -", "3 A 1 12 D 2 7 F 2 77"),
              HasSubstr("No known misreading predicts round 3."));
  EXPECT_THAT(Run(1, "saintly check board -", "3 A 1 12 D 2 7"), Not(HasSubstr("misreading")));
  EXPECT_THAT(Run(1, "saintly check board -", "2 A 3 12 D 2 77"), HasSubstr("only as a hint"));
}

TEST_F(Check, SaysHowFarItGotOnAFullSizeBoard) {
  const std::string json = Run(1, R"sh(
      saintly generate uniform > large
      saintly large | awk 'NR == 1 { print 1 } NR == 2 { print $1, $2, 40000 }' > wrong
      saintly check large wrong --json)sh");
  EXPECT_THAT(json, HasSubstr(R"("misreadings":[],"evidence":null,"untried":[])"));
  EXPECT_THAT(Run(1, R"sh(
      saintly generate giant-component > large
      saintly large --reading rightmost-stack | saintly check large -)sh"),
              testing::AllOf(HasSubstr("rightmost-stack"), HasSubstr("too long to confirm")));
}

// On the random boards, some misreadings show only rounds after they have changed the board.
TEST(MisreadingMatches, EveryMisreadingIsConfirmedOnASmallBoard) {
  for (const misreadings::Misreading& entry : misreadings::Catalogue()) {
    std::vector<Board> boards = {ParseBoard(entry.board)};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      boards.push_back(generate::Generate(*generate::FindKind("small-specials"), {6, 4}, seed));
    }
    for (const Board& board : boards) {
      const Transcript game = reference::PlayGame(misreadings::RulesWith({&entry}), board);
      const text::PartialTranscript text{std::ssize(game), {}, game, {}};
      const check::Verdict verdict = check::Check(board, text);
      ASSERT_EQ(verdict.IsCorrect(), game == Referee(board));
      if (verdict.IsCorrect() && &board != &boards.front()) continue;
      const check::MisreadingMatches matches = check::MatchMisreadings(board, text, verdict, {});
      EXPECT_THAT(matches.found, testing::Contains(&entry)) << entry.name << '\n' << ToText(board);
      EXPECT_EQ(matches.evidence, check::Evidence::kWholeTranscript);
    }
  }
}

}  // namespace
}  // namespace saintly::test
