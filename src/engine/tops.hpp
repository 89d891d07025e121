#pragma once

#include "engine/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// What each stack would give to a pick. It describes the board between moves.
class Tops {
 public:
  explicit Tops(const Stacks& stacks)
      : types_(stacks.Width() + WidePlane::kStacks, kNone),
        kept_(types_.size()),
        runs_(types_.size()) {
    for (int stack = 0; stack < stacks.Width(); ++stack) Update(stacks, stack);
  }

  void Update(const Stacks& stacks, int stack) {
    counts_[types_[stack]] -= runs_[stack];
    const int height = stacks.Height(stack);
    int row = 0;
    types_[stack] = kNone;
    if (height > 0) {
      const int code = stacks.bits.CodeAt({height - 1, stack});
      // The margin under the board ends the search.
      int tile = (height - 1) >> 6;
      U64 others = ~stacks.bits.Get(tile, stack).Holding(code) & LowBits(height - tile * 64);
      while (others == 0) others = ~stacks.bits.Get(--tile, stack).Holding(code);
      row = tile * 64 + 64 - std::countl_zero(others);
      Coin type = OrdinaryCoin(code);
      if (code == kSpecialCode) {
        const Coin* const top = stacks.Specials(stack) + stacks.SpecialCount(stack) - 1;
        int run = 1;
        while (run < height - row && top[-run] == *top) ++run;
        row = height - run;
        type = *top;
      }
      types_[stack] = static_cast<U32>(type);
    }
    kept_[stack] = row;
    runs_[stack] = height - row;
    counts_[types_[stack]] += runs_[stack];
  }

  // The coins that a pick of `type` takes from all stacks, and from one.
  int Count(Coin type) const { return counts_[static_cast<int>(type)]; }
  int Count(Coin type, int stack) const {
    return types_[stack] == static_cast<U32>(type) ? runs_[stack] : 0;
  }

  // All ones in the stacks, from `first` on, that have `type` on top.
  template <class P>
  SAINTLY_INLINE P Giving(Coin type, int first) const {
    return P::Load(&types_[first]).Equals(static_cast<U32>(type));
  }
  // The cells of a plane at `corner` that are in or over their stack's top run.
  template <class P>
  SAINTLY_INLINE P Runs(Cell corner) const {
    const P rows = P::Load(&kept_[corner.stack]) - P::Fill(corner.row);
    return P::From([&](int i) { return RowsFrom(rows.v[i]); });
  }

 private:
  static constexpr U32 kNone = kCoins.size();

  std::vector<U32> types_;
  std::vector<U32> kept_;  // The height under the top run.
  std::vector<int> runs_;
  std::array<int, kNone + 1> counts_{};
};

}  // namespace saintly::engine::SAINTLY_ISA
