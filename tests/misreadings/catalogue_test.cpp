#include "misreadings/catalogue.hpp"

#include <gtest/gtest.h>

#include <map>

#include "generate/kinds.hpp"
#include "reference/round.hpp"
#include "saintly/saintly.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

using misreadings::Catalogue;
using misreadings::Find;
using misreadings::Misreading;
using misreadings::RulesWith;

std::string Play(const std::vector<const Misreading*>& held, const Board& board) {
  return ToText(reference::PlayGame(RulesWith(held), board));
}

std::string Play(std::string_view first, std::string_view second, std::string_view board) {
  return Play({Find(first), Find(second)}, ParseBoard(board));
}

std::string Case(const Misreading& entry, std::string_view extension) {
  return ReadFile(SourcePath("tests/cases/rules") / std::string(entry.name).append(extension));
}

Board LivelyBoard(std::uint64_t seed) {
  return generate::Generate(*generate::FindKind("small-specials"), {5, 4}, seed);
}

TEST(Catalogue, EachEntryPrintsItsWrongAnswerOnItsBoard) {
  for (const Misreading& entry : Catalogue()) {
    SCOPED_TRACE(entry.name);
    const Board board = ParseBoard(entry.board);
    EXPECT_EQ(Find(entry.name), &entry);
    EXPECT_EQ(ToText(board), Case(entry, ".in"));
    EXPECT_EQ(Play({&entry}, board), Case(entry, ".wrong"));
    EXPECT_NE(Case(entry, ".wrong"), Case(entry, ".ans"));
  }
}

TEST(Catalogue, EachCaseHasAnEntry) {
  for (const auto& file : std::filesystem::directory_iterator(SourcePath("tests/cases/rules"))) {
    EXPECT_NE(Find(file.path().stem().string()), nullptr) << file.path();
  }
  EXPECT_EQ(Find("no-such-name"), nullptr);
}

TEST(Catalogue, TheSamplesCatchTheseAndNoOthers) {
  const std::map<std::string_view, std::string> expected = {
      {"top-row-first", "1234"},          {"diagonal-neighbours", "14"},
      {"ordinary-needs-two", "124"},      {"picks-activate", "4"},
      {"placing-activates", "4"},         {"no-empty-target", "12"},
      {"no-source-target", "14"},         {"specials-mixed", "34"},
      {"target-before-pick", "234"},      {"sweep-one-group", "4"},
      {"sweep-does-not-activate", "234"}, {"picked-specials-unscored", "234"},
      {"swept-coins-unscored", "234"},    {"y-refills", "34"},
      {"x-does-not-refill", "2"},         {"refills-do-not-activate", "12"},
      {"activate-after-fall", "4"},       {"activity-stays-in-cell", "4"},
      {"fallen-coins-activate", "4"},     {"never-deactivate", "4"},
      {"no-active-needed", "4"},          {"merge-sizes-swapped", "1234"},
      {"merge-needs-one-more", "124"},    {"f-never-merges", "124"},
      {"f-leaves-a-coin", "4"},           {"one-component-at-a-time", "2"},
      {"score-by-value", "1234"},         {"least-cell-rightmost", "12"},
      {"least-cell-highest", "12"},       {"rightmost-stack", "14"},
      {"first-wave-score-decides", "12"}};
  std::map<std::string_view, std::string> caught;
  for (const Misreading& entry : Catalogue()) {
    for (const std::string sample : {"1", "2", "3", "4"}) {
      const std::string path = SourcePath("data/samples/" + sample);
      if (Play({&entry}, ParseBoard(ReadFile(path + ".in"))) != ReadFile(path + ".ans")) {
        caught[entry.name] += sample;
      }
    }
  }
  EXPECT_EQ(caught, expected);
}

TEST(Catalogue, TheCatalogueBoardsTellAnyTwoEntriesApart) {
  std::map<std::string, std::string_view> seen;
  for (const Misreading& entry : Catalogue()) {
    std::string games;
    for (const Misreading& other : Catalogue()) games += Play({&entry}, ParseBoard(other.board));
    const auto [earlier, is_new] = seen.emplace(games, entry.name);
    EXPECT_TRUE(is_new) << entry.name << " plays as " << earlier->second;
  }
}

TEST(Catalogue, TheOpenReadingIsTheEngines) {
  int changed = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Board board = LivelyBoard(seed);
    const Transcript other_side = Referee(board, {.reading = Reading::kSpecialPicksActivate});
    ASSERT_EQ(Play({Find(misreadings::kOpenReading)}, board), ToText(other_side)) << ToText(board);
    if (other_side != Referee(board)) ++changed;
  }
  EXPECT_GT(changed, 0);
}

TEST(Catalogue, TheOpenEntryIsWhicheverSideTheRefereeIsNotOn) {
  const Board board = ParseBoard("1 5  FFXEX");
  const misreadings::MisreadingList open = {Find(misreadings::kOpenReading)};
  EXPECT_EQ(reference::PlayGame(RulesWith(open, Reading::kSpecialPicksActivate), board),
            Referee(board));
  EXPECT_EQ(misreadings::PlayWith(open, board, Reading::kSpecialPicksActivate), Referee(board));
}

TEST(Catalogue, AGameKeepsNoWavesThatNobodyAskedFor) {
  const Board board = ParseBoard(ReadFile(SourcePath("data/samples/2.in")));
  const reference::Rules rules = RulesWith({Find("removals-accumulate")});
  const MoveRecord brief = reference::PlayBestMove(rules, board)->record;
  const MoveRecord whole =
      std::get<reference::Outcome>(reference::PlayMove(rules, board, brief.move)).record;
  ASSERT_EQ(whole.waves.size(), 3);
  EXPECT_EQ(brief.waves, (std::vector{whole.waves.front(), whole.waves.back()}));
}

// So every game ends.
TEST(Pairs, EveryRoundLeavesFewerCoins) {
  std::uint64_t seed = 0;
  std::uint64_t rounds = 0;
  for (const Misreading& first : Catalogue()) {
    for (const Misreading& second : Catalogue()) {
      const reference::Rules rules = RulesWith({&first, &second});
      Board board = LivelyBoard(++seed);
      while (const auto outcome = reference::PlayBestMove(rules, board)) {
        ASSERT_LT(outcome->board.CoinCount(), board.CoinCount())
            << first.name << " with " << second.name << ", seed " << seed;
        board = outcome->board;
        ++rounds;
      }
    }
  }
  EXPECT_GT(rounds, seed);
}

TEST(Pairs, TwoThatChangeOneStepCombineInEitherOrder) {
  EXPECT_EQ(Play("y-before-x", "rightmost-stack", "1 6  YXFFXY"), "1\nY 4 4\n");
  EXPECT_EQ(Play("rightmost-stack", "y-before-x", "1 6  YXFFXY"), "1\nY 4 4\n");
  // Together these swap X and Y.
  EXPECT_EQ(Play("x-does-not-refill", "y-refills", "1 4  XXAA"), "1\nX 3 4\n");
  EXPECT_EQ(Play("x-does-not-refill", "y-refills", "1 4  YYAA"), "1\nY 3 6\n");
  EXPECT_EQ(Play("picks-activate", "special-picks-activate", "1 3  BBA"), "1\nA 1 2\n");
  EXPECT_EQ(Play("picks-activate", "special-picks-activate", "1 5  FFXEX"), "1\nX 4 5\n");
}

}  // namespace
}  // namespace saintly::test
