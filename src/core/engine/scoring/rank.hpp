#pragma once

#include "engine/board/coins.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Rank is a move and its score in one number. Of two ordinary moves, or two special ones, the
// better has the greater rank. The same move a stack to the right has one less, and a move that is
// not valid has under kRanksOfPoint.
using Rank = std::int64_t;
inline constexpr int kRanksOfPoint = kMaxStacks * kTieOrder.size();

inline Rank RankOf(Move move, Score score) {
  static constexpr auto kPlaces = [] {
    std::array<int, kTieOrder.size()> places{};
    for (int place = 0; const Coin type : kTieOrder) places[static_cast<int>(type)] = place++;
    return places;
  }();
  return (score + 1) * kRanksOfPoint - 1 - kPlaces[static_cast<int>(move.type)] * kMaxStacks -
         move.stack;
}

inline Round RoundOf(std::uint64_t rank) {
  const auto behind = static_cast<int>(kRanksOfPoint - 1 - rank % kRanksOfPoint);
  return {{kTieOrder[behind / kMaxStacks], behind % kMaxStacks},
          static_cast<Score>(rank / kRanksOfPoint)};
}

// A MoveResult is what an ordinary move left of the block or window in which it was scored. If the
// move wins, this goes on the board, and the move need not be played again.
struct MoveResult {
  using Words = std::array<U32, MiddlePlane::kStacks>;

  Rank rank = 0;
  Cell corner;
  int rows;
  U32 changed;  // Each changed stack has a bit. The other stacks' words may be anything.
  Coins<Words> coins;
};

}  // namespace saintly::engine::SAINTLY_ISA
