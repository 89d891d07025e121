#pragma once

#include "engine/groups.hpp"
#include "engine/tops.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Settles most ordinary moves without playing them, for several stacks at once.
//
// A pile that touches no coin of its type is a group by itself. If it is too small the move is not
// valid. Otherwise it is cleared and nothing falls, so the move scores only the pile unless that
// wakes a large group, or the new coin completes one. A pick changes no group of another type, so
// one map of large groups serves all six types. Where the window cannot tell, it says "lively".
class DropFilter {
 public:
  using P = NarrowPlane;

  SAINTLY_INLINE DropFilter(const BitBoard& bits, const Tops& tops, Cell corner)
      : tops_(tops),
        first_(corner.stack),
        coins_(bits.ReadCoins<P>(corner)),
        runs_(tops.Runs<P>(corner)),
        floor_(P::Fill(corner.row > 0 ? 1 : 0)) {
    const Links<P> links = Links<P>::Of(coins_);
    const P rim = bits.OpenSides<P>(corner) | P::Fill(P::kTopRow);
    linked_ = links.Linked();
    large_ =
        (linked_ & coins_.b0) | links.Spread(links.Spread(links.CoresOfFive() | links.Spread(rim)));
  }

  // A bit for each stack where the move must be played to be scored. It holds for the stacks whose
  // tops are in the window and that are two or more from an open side.
  template <Coin kType>
  SAINTLY_INLINE U32 Lively() const {
    const int count = tops_.Count(kType);
    const P kept = coins_.Occupied() & ~(runs_ & tops_.Giving<P>(kType, first_));
    const P landing = kept + P::Fill(1);
    const P pile = (count < P::kRows ? landing.Up(count) : P{}) - landing;
    const P same = (coins_.Holding(CodeOf(kType)) | P::Fill(P::kTopRow)) & kept;
    if (count < MergeSize(kType)) return (pile & (same.Beside() | floor_)).Stacks();
    P lively = pile & (((large_ & kept) | same).Around() | floor_);
    if constexpr (constexpr auto kNext = MergesInto(kType); kNext.has_value()) {
      // Three single coins and the new one do not make five.
      const P next = coins_.Holding(CodeOf(*kNext));
      lively = lively | (landing & (MergeSize(*kNext) == 2 ? next : next & linked_).Around());
    }
    return lively.Stacks();
  }

 private:
  const Tops& tops_;
  int first_;
  Coins<P> coins_;
  P runs_;
  P floor_;
  P linked_;
  P large_;
};

}  // namespace saintly::engine::SAINTLY_ISA
