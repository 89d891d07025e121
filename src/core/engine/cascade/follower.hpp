#pragma once

#include "engine/cascade/run_window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Follower follows a cascade with a rectangle the size of P.
template <class P>
struct Follower {
  static std::optional<Flat<P>> Place(const BitBoard& bits, const Front& front) {
    const Box& active = front.active;
    const int base = front.BaseFor(active, P::kRows);
    const int first = bits.FirstStackAround((active.left + active.right) / 2, P::kStacks);
    const int end = first + P::kStacks;
    if (base < 0 || (first > 0 && active.left <= first) ||
        (end < bits.Width() && active.right >= end - 1)) {
      return std::nullopt;
    }
    return Flat<P>{{base, first}};
  }

  static bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const std::optional<Flat<P>> place = Place(stacks.bits, front);
    return place && RunWindow(*place, stacks, gaps, front, [](auto&, Window<Flat<P>>& flat) {
             Window<Interleaved<P>> window = Interleave(flat.coins, flat.active, flat.open_sides);
             const Advance advance = window.PlayWaves({});
             flat.coins = window.coins.Map(Interleaved<P>::ToFlat);
             flat.active = Interleaved<P>::ToFlat(window.active);
             return advance;
           });
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
