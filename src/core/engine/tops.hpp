#pragma once

#include "engine/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// The coins of an ordinary move. Those above the first five and above both neighbours touch nothing
// and are sure to be cleared at once, so they are spared: they score, but are never placed.
struct Pile {
  int row;
  int placed;
  int spared;
};

// What each stack would give to a pick. It describes the board between moves.
class Tops {
 public:
  explicit Tops(const Stacks& stacks) {
    types_.fill(kNone);
    for (int stack = 0; stack < stacks.Width(); ++stack) Update(stacks, stack);
  }

  SAINTLY_HOT void Update(const Stacks& stacks, int stack) {
    counts_[types_[stack]] -= Height(stack) - kept_[stack];
    const int height = stacks.Height(stack);
    int row = 0;
    types_[stack] = kNone;
    if (height > 0) {
      const int code = stacks.bits.CodeAt({height - 1, stack});
      int tile = (height - 1) >> 6;
      U64 others = ~stacks.bits.Get(tile, stack).Holding(code) & LowBits(height - tile * 64);
      // At the latest, the margin under the board ends this search.
      while (others == 0) others = ~stacks.bits.Get(--tile, stack).Holding(code);
      row = tile * 64 + 64 - std::countl_zero(others);
      Coin type = OrdinaryCoin(code);
      if (code == kSpecialCode) {
        const Coin* const top = stacks.TopSpecial(stack);
        int run = 1;
        while (run < height - row && top[-run] == *top) ++run;
        row = height - run;
        type = *top;
      }
      types_[stack] = static_cast<U32>(type);
    }
    kept_[stack] = row;
    heights_[stack + 1] = height;
    counts_[types_[stack]] += height - row;
  }

  int Height(int stack) const { return heights_[stack + 1]; }
  int HeightAfterPick(Move move) const {
    return types_[move.stack] == static_cast<U32>(move.type) ? kept_[move.stack]
                                                             : Height(move.stack);
  }
  // The coins that a pick takes.
  int Count(Coin type) const { return counts_[static_cast<int>(type)]; }

  Pile PileOf(Move move) const {
    const int row = HeightAfterPick(move);
    const int wall = std::max(Height(move.stack - 1), Height(move.stack + 1)) - row;
    const int placed = std::min(Count(move.type), std::max(5, wall));
    return {row, placed, Count(move.type) - placed};
  }

  // All ones in the stacks, from `first` on, that have `type` on top.
  template <class P>
  P Giving(Coin type, int first) const {
    return P::Load(&types_[first]).Equals(static_cast<U32>(type));
  }
  // A bit for each stack, from `first` on, of at least this height.
  template <class P>
  U32 Reaching(int height, int first) const {
    return ((P::Load(&heights_[first + 1]) - P::Fill(height)) >> 31).Equals(0).Stacks();
  }
  // The cells of a plane at `corner` that are in or over their stack's top run.
  template <class P>
  P Runs(Cell corner) const {
    const P rows = P::Load(&kept_[corner.stack]) - P::Fill(corner.row);
    const P clamped = rows & (rows >> 31).Equals(0);
    return P::From([&](int i) { return RowsFrom(clamped.v[i] & 31); }) & (clamped >> 5).Equals(0);
  }

 private:
  static constexpr U32 kNone = kCoins.size();
  using Lanes = std::array<U32, kMaxStacks + WidePlane::kStacks>;

  Lanes types_;
  Lanes kept_{};     // The height under the top run.
  Lanes heights_{};  // With an empty stack at each end.
  std::array<int, kNone + 1> counts_{};
};

}  // namespace saintly::engine::SAINTLY_ISA
