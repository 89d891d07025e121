#include <gtest/gtest.h>

#include "saintly/move.hpp"
#include "saintly/text.hpp"

namespace saintly {
namespace {

TEST(Ranking, OrdersEveryPairOfMoves) {
  const Transcript best_first = ParseTranscript(
      "12  Y 9 4  X 1 3  X 2 3  Y 1 3  F 9 99  A 7 5  A 8 5  C 6 5  E 5 5  B 4 5  D 3 5  F 2 5");
  for (std::size_t i = 0; i < best_first.size(); ++i) {
    for (std::size_t j = 0; j < best_first.size(); ++j) {
      EXPECT_EQ(RanksBefore(best_first[i], best_first[j]), i < j)
          << ToText(best_first[i]) << " against " << ToText(best_first[j]);
    }
  }
}

TEST(Ranking, NamesTheRuleThatDecides) {
  const auto rule = [](const std::string& moves) {
    const Transcript pair = ParseTranscript("2 " + moves);
    return DecidingRule(pair[0], pair[1]);
  };
  EXPECT_EQ(rule("Y 2 3  A 1 9"), RankRule::kSpecialFirst);
  EXPECT_EQ(rule("Y 2 4  X 1 3"), RankRule::kHigherScore);
  EXPECT_EQ(rule("C 2 5  B 1 5"), RankRule::kTypeOrder);
  EXPECT_EQ(rule("C 1 5  C 2 5"), RankRule::kLowerStack);
}

TEST(Coins, FollowTheTableOfTheRules) {
  std::string table;
  for (const Coin coin : kCoins) {
    EXPECT_EQ(CoinOf(Letter(coin)), coin);
    table += Letter(coin) + std::to_string(FaceValue(coin));
    if (!IsSpecial(coin)) table += "x" + std::to_string(MergeSize(coin));
    if (const auto next = MergesInto(coin)) table += {'>', Letter(*next)};
    table += ' ';
  }
  EXPECT_EQ(table, "A1x5>B B5x2>C C10x5>D D50x2>E E100x5>F F500x2 X0 Y0 ");
}

TEST(Coins, OnlyTheirLettersNameThem) {
  std::string letters;
  for (int byte = 0; byte < 256; ++byte) {
    if (CoinOf(static_cast<char>(byte))) letters += static_cast<char>(byte);
  }
  EXPECT_EQ(letters, "ABCDEFXYabcdefxy");
}

}  // namespace
}  // namespace saintly
