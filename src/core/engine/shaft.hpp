#pragma once

#include "engine/follower.hpp"
#include "engine/weave.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A window of 64 rows that sinks through the board without writing to it. It takes rows in from
// below, and those that it leaves go to an attic of one more word for each stack. Only when a
// stack's attic runs over, or runs out, does it trade coins with the board, over that stack's gap.
//
//     board:   a b c d e . . . . . . . . . . r s t
//     window:            f g h i j k
//     attic:                         l m n o
class Shaft {
 public:
  using P = Plane<U64, WidePlane::kStacks>;
  using Frame = Weave<P>;

  // Takes the active coins off the board.
  Shaft(Stacks& stacks, Gaps& gaps, const Flat<P>& place)
      : stacks_(stacks), gaps_(gaps), corner_(place.corner) {
    const int ceiling = corner_.row + P::kRows;
    if (gaps.Any()) gaps.MoveAll(stacks, corner_.stack, corner_.stack + Width(), ceiling);
    const P active = P::From([&](int i) {
      const BitBoard::Rows rows = stacks.bits.From(place.Corner(i));
      const auto cells = rows.Read<Vector64>(kActiveLayer);
      rows.Write(kActiveLayer, Vector64{});
      return cells;
    });
    window = Woven(stacks.bits.ReadFrame(place), active, OpenSides(place, stacks.Width()));
    std::array<U64, P::kStacks> stored{};
    for (int i = 0; i < Width(); ++i)
      stored[i] = std::max(0, stacks.Height(corner_.stack + i) - ceiling);
    stored_ = Frame::FromFlat(P::Read(stored.data()));
  }

  int Base() const { return corner_.row; }

  // The active coins must stay in the window.
  [[gnu::noinline]] SAINTLY_HOT void Sink(int rows) {
    assert(rows >= 0 && rows < P::kRows && rows <= Base());
    corner_.row -= rows;
    const Coins<P> cellar = stacks_.bits.ReadFrame(Flat<P>{corner_});
    const Coins<P> fresh = cellar.Map(Frame::FromFlat) & P::Fill(LowBits(rows));
    const Vector64 floor = Vector64{} + (Base() > 0 ? ~U64{0} : ~U64{1});
    Frame::Each([&](int i) {
      const Vector64 held = CountBits(window.coins[i].Occupied());
      const Vector64 all = held + CountBits(attic_[i].Occupied()) + rows;
      // The sign is set where they would not fit, or would not fill the window.
      ForBits(TopBits((2 * P::kRows - all) | ((all - P::kRows) & -stored_[i])), [&](int lane) {
        Restock(i, lane, std::clamp(96 - rows - static_cast<int>(held[lane]), 0, 64));
      });
      const auto sink = [&](P& bits, P& attic, const P& under) {
        const Vector64 low = bits[i] | attic[i] << 1 << ((held - 1) & 63);
        const Vector64 high = attic[i] >> (-held & 63);
        bits[i] = low << rows | under[i];
        attic[i] = high << rows | low >> 1 >> (P::kRows - 1 - rows);
      };
      sink(window.coins.b0, attic_.b0, fresh.b0);
      sink(window.coins.b1, attic_.b1, fresh.b1);
      sink(window.coins.b2, attic_.b2, fresh.b2);
      window.active[i] <<= rows;
      window.open_sides[i] &= floor | window.open_sides[i] >> 1;
    });
    window.FindTallStacks({});
  }

  // Puts all that it holds on the board, with these coins active, and returns their box.
  [[gnu::noinline]] SAINTLY_HOT Box Close(const P& woven_active) {
    const P held = P::From([&](int i) { return CountBits(window.coins[i].Occupied()); });
    for (int stack = 0; stack < Width(); ++stack) {
      const int i = stack % P::kVectors;
      const int lane = stack / P::kVectors;
      if (attic_[i].Occupied()[lane] != 0) Restock(i, lane, 0);
      gaps_.Shorten(stacks_, corner_.stack + stack, Base(), static_cast<int>(held[i][lane]),
                    static_cast<int>(stored_[i][lane]));
    }
    const Flat<P> place{corner_};
    const Coins<P> coins = window.coins.Map(Frame::ToFlat);
    const P active = Frame::ToFlat(woven_active);
    Flat<P>::Each([&](int i) {
      const BitBoard::Rows rows = stacks_.bits.From(place.Corner(i));
      rows.WriteCoins(coins[i]);
      rows.Write(kActiveLayer, active[i]);
    });
    Box box;
    box.Add(corner_, active);
    return box;
  }

  Window<Frame> window;

 private:
  int Width() const { return std::min(P::kStacks, stacks_.Width()); }

  // Leaves `count` coins in a stack's attic, if it has so many.
  [[gnu::noinline]] SAINTLY_HOT void Restock(int i, int lane, int count) {
    const int stack = corner_.stack + lane * P::kVectors + i;
    const Coins<U64> before = attic_.Map([&](const P& bits) { return bits[i][lane]; });
    const int had = std::popcount(before.Occupied());
    const int all = static_cast<int>(stored_[i][lane]) + had;
    const int row = gaps_.StoredHeight(stacks_, stack) - all;
    stacks_.Save(stack, row, row + had);
    const BitBoard::Rows rows = stacks_.bits.From({row, stack});
    rows.WriteCoins(before, LowBits(had));
    count = std::min(count, all);
    const Coins<U64> after = rows.ReadCoins<U64>() & LowBits(count);
    attic_.b0[i][lane] = after.b0;
    attic_.b1[i][lane] = after.b1;
    attic_.b2[i][lane] = after.b2;
    stored_[i][lane] = all - count;
  }

  Stacks& stacks_;
  Gaps& gaps_;
  Cell corner_;
  Coins<P> attic_{};
  P stored_;  // The number of each stack's coins over its attic.
};

}  // namespace saintly::engine::SAINTLY_ISA
