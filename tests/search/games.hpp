#pragma once

#include <gtest/gtest.h>

#include "saintly/search.hpp"

namespace saintly::test {

// What every search promises.
inline void ExpectSound(const Board& board, const SearchResult& result,
                        Reading reading = Reading::kStandard) {
  Game game(board, {.reading = reading});
  for (const Round& round : result.rounds) ASSERT_EQ(game.TryPlay(round.move), round);
  EXPECT_EQ(game.BestMove(), std::nullopt);
  EXPECT_EQ(result.referee_total, TotalScore(Referee(board, {.reading = reading})));
  EXPECT_GE(game.Total(), result.referee_total);
  EXPECT_LE(game.Total(), result.upper_bound);
  EXPECT_EQ(result.proved_best, game.Total() == result.upper_bound);
}

// Long enough that only a proof or the observer ends a search.
inline constexpr double kAges = 1e6;

}  // namespace saintly::test
