#pragma once

#include "engine/surface.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Settles most ordinary moves without playing them, for all stacks of a surface at once.
//
// A pile that touches no coin of its type is a group by itself. If it is too small the move is not
// valid. Otherwise it is cleared and nothing falls, so the move scores only the pile unless that
// wakes a large group, or the new coin completes one. A pick changes no group of another type, so
// one map of large groups serves all six types. Where the surface cannot tell, a move is "lively".
class DropFilter {
 public:
  using P = Surface::Whole;

  DropFilter(const Surface& surface, const P& open_sides)
      : surface_(surface), coins_(surface.Before()), open_sides_(open_sides) {
    const Links<P> links = Links<P>::Of(coins_);
    const P maybe_five = links.CoresOfFive() | links.Spread(open_sides | P::Fill(P::kTopRow));
    linked_ = links.Linked();
    large_ = (linked_ & coins_.b0) | links.Spread(links.Spread(maybe_five));
  }

  // A bit for each stack where a pile of `count` must be played to be scored. It holds for the
  // stacks whose tops are in the surface, two or more from an open side.
  U32 Lively(Coin type, int count) const {
    const P kept = coins_.Occupied() & ~surface_.Picked(type);
    const P landing = kept + P::Fill(1);
    const P pile = (count < P::kRows ? landing << count : P{}) - landing;
    const P same = (coins_.Holding(CodeOf(type)) | P::Fill(P::kTopRow)) & kept;
    if (count < MergeSize(type)) return (pile & (same.Beside() | open_sides_)).Stacks();
    P lively = pile & (((large_ & kept) | same).Around() | open_sides_);
    if (const std::optional<Coin> next = MergesInto(type)) {
      // Three single coins and the new one do not make five.
      const P mates = coins_.Holding(CodeOf(*next));
      lively = lively | (landing & (MergeSize(*next) == 2 ? mates : mates & linked_).Around());
    }
    return lively.Stacks();
  }

 private:
  const Surface& surface_;
  Coins<P> coins_;
  P open_sides_;
  P linked_;
  P large_;
};

}  // namespace saintly::engine::SAINTLY_ISA
