#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "saintly/coin.hpp"

namespace saintly {

using Score = std::int64_t;

/// A Move picks coins of `type` and plays them on `stack`, which counts from 0.
struct Move {
  Coin type = Coin::kA;
  int stack = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// A Round is a move with its score. It may have been played, or be one that could be.
struct Round {
  Move move;
  Score score = 0;

  friend bool operator==(const Round&, const Round&) = default;
};

using Transcript = std::vector<Round>;

inline Score TotalScore(const Transcript& transcript) {
  Score total = 0;
  for (const Round& round : transcript) total += round.score;
  return total;
}

/// This is the order in which types win a tie.
inline constexpr std::array<Coin, 8> kTieOrder = {Coin::kX, Coin::kY, Coin::kA, Coin::kC,
                                                  Coin::kE, Coin::kB, Coin::kD, Coin::kF};

/// These rules rank moves, and apply in this order.
enum class RankRule { kSpecialFirst, kHigherScore, kTypeOrder, kLowerStack };

/// Returns the first rule that tells two different moves apart.
constexpr RankRule DecidingRule(const Round& a, const Round& b) {
  if (IsSpecial(a.move.type) != IsSpecial(b.move.type)) return RankRule::kSpecialFirst;
  if (a.score != b.score) return RankRule::kHigherScore;
  return a.move.type != b.move.type ? RankRule::kTypeOrder : RankRule::kLowerStack;
}

/// Returns whether `a` is a better move than `b`.
constexpr bool RanksBefore(const Round& a, const Round& b) {
  const RankRule rule = DecidingRule(a, b);
  if (rule == RankRule::kSpecialFirst) return IsSpecial(a.move.type);
  if (rule == RankRule::kHigherScore) return a.score > b.score;
  if (rule == RankRule::kLowerStack) return a.move.stack < b.move.stack;
  for (const Coin type : kTieOrder) {
    if (type == a.move.type || type == b.move.type) return type == a.move.type;
  }
  return false;
}

/// These are the two sides of the one rule that the contest's statement leaves open.
enum class Reading {
  kStandard,
  kSpecialPicksActivate,  ///< The cells that X or Y were picked from count as cleared.
};

/// A Refusal says why a move is not valid.
enum class Refusal {
  kNoSuchStack,
  kNothingToPick,     ///< No stack has the type on top.
  kOneSpecialCoin,    ///< A special type needs two coins.
  kNoOrdinaryTarget,  ///< After a special pick, the stack is empty or has X or Y on top.
  kScoresNothing,
};

}  // namespace saintly
