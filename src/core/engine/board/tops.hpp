#pragma once

#include "engine/board/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Pile is the coins of an ordinary move. Those above the first five and above both neighbours
// touch nothing and are sure to be cleared at once, so they are spared: they score, but are never
// placed.
struct Pile {
  static constexpr int kLeastPlaced = MergeSize(Coin::kA);

  int row;
  int placed;
  int spared;
};

// Tops knows what each stack would give to a pick. It describes the board between moves.
class Tops {
 public:
  explicit Tops(const Stacks& stacks) {
    types_.fill(kNone);
    for (int stack = 0; stack < stacks.Width(); ++stack) Update(stacks, stack);
  }

  // A top run ends at the first coin that differs from the top one. With the top in bit 63, that is
  // a count of leading zeros:
  //
  //     coins:    D B B A A A        differs from A:  1 1 1 0 0 0
  SAINTLY_HOT void Update(const Stacks& stacks, int stack) {
    const TypeLanes before = Share(stack);
    const int height = stacks.Height(stack);
    int tile = (height - 1) >> 6;  // An empty stack reads the margin under the board.
    const Coins<U64> coins =
        stacks.bits.Get(tile, stack).Map([&](U64 word) { return word << (-height & 63); });
    // Every row has the top coin.
    const Coins<U64> top = coins.Map([](U64 word) { return -(word >> 63); });
    const auto code = static_cast<int>(-(top.b0 + 2 * top.b1 + 4 * top.b2));
    int row = height - std::countl_zero(top.Differs(coins));
    U32 type = static_cast<U32>(OrdinaryCoin(code));
    while (row == tile * 64 && row > 0)  // The run goes on in the tile below.
      row -= std::countl_zero(top.Differs(stacks.bits.Get(--tile, stack)));
    if (code == 0) {
      row = 0;
      type = kNone;
    } else if (code == kSpecialCode) {
      const int last = stacks.Specials(stack) - 1;
      const Coin special = stacks.Special(stack, last);
      int run = 1;
      while (run < height - row && stacks.Special(stack, last - run) == special) ++run;
      row = height - run;
      type = static_cast<U32>(special);
    }
    types_[stack] = type;
    kept_[stack] = row;
    heights_[stack + 1] = height;
    (TypeLanes::Read(counts_.data()) + (Share(stack) - before)).Write(counts_.data());
  }

  int Height(int stack) const { return heights_[stack + 1]; }
  int HeightAfterPick(Move move) const {
    return types_[move.stack] == static_cast<U32>(move.type) ? kept_[move.stack]
                                                             : Height(move.stack);
  }
  // Returns how many coins a pick of `type` takes.
  int Count(Coin type) const { return static_cast<int>(counts_[static_cast<int>(type)]); }

  Pile PileOf(Move move) const {
    const int row = HeightAfterPick(move);
    const int wall = std::max(Height(move.stack - 1), Height(move.stack + 1)) - row;
    const int placed = std::min(Count(move.type), std::max(Pile::kLeastPlaced, wall));
    return {row, placed, Count(move.type) - placed};
  }

  // Returns all ones in the stacks, from `first` on, that have `type` on top.
  template <class P>
  P Giving(Coin type, int first) const {
    return P::Read(&types_[first]).Equals(static_cast<U32>(type));
  }
  template <class P>
  P Heights(int first) const {
    return P::Read(&heights_[first + 1]);
  }
  // Returns the cells of a plane at `corner` that are in or over their stack's top run.
  template <class P>
  P Runs(Cell corner) const {
    const P start = P::Read(&kept_[corner.stack]) - P::Fill(corner.row);
    const P within = start & start.Exceeds(0);  // A run that starts lower fills all the rows.
    return P::From([&](int i) { return RowsFrom(within[i] & 31); }) & ~start.Exceeds(P::kRows - 1);
  }

  bool operator==(const Tops&) const = default;

 private:
  static constexpr U32 kNone = kCoins.size();
  using Lanes = std::array<U32, kMaxStacks + WidePlane::kStacks>;
  // Each type has a lane. To add to one number instead would stall the next stack's loads.
  using TypeLanes = Plane<U32, kCoins.size()>;

  // Returns the length of a stack's top run, in the lane of its type.
  TypeLanes Share(int stack) const {
    return TypeLanes::From([&](int i) {
      return OneLane<Vector32>(static_cast<int>(types_[stack]) - i * TypeLanes::kLanes) &
             (heights_[stack + 1] - kept_[stack]);
    });
  }

  Lanes types_;
  Lanes kept_{};     // Each stack has this height under its top run.
  Lanes heights_{};  // An empty stack stands at each end.
  std::array<U32, TypeLanes::kStacks> counts_{};
};

}  // namespace saintly::engine::SAINTLY_ISA
