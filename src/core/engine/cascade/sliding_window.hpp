#pragma once

#include "engine/board/box.hpp"
#include "engine/board/gaps.hpp"
#include "engine/wave/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A SlidingWindow is a window of 64 rows that sinks through the board without writing to it. It
// takes rows in from below, and those that it leaves go to an overflow of one more word for each
// stack. Only when a stack's overflow runs over, or runs out, does it trade coins with the board,
// over that stack's gap.
//
//     board:     a b c d e . . . . . . . . . . r s t
//     window:              f g h i j k
//     overflow:                        l m n o
class SlidingWindow {
 public:
  using P = Plane<U64, WidePlane::kStacks>;
  using Frame = Interleaved<P>;

  // Takes the active coins off the board.
  SlidingWindow(Stacks& stacks, Gaps& gaps, const Flat<P>& place)
      : stacks_(stacks), gaps_(gaps), corner_(place.corner) {
    const int end = corner_.row + P::kRows;
    if (gaps.Any()) gaps.MoveAll(stacks, corner_.stack, corner_.stack + Width(), end);
    const P active = P::From([&](int i) {
      const BitBoard::Rows rows = stacks.bits.From(place.Corner(i));
      const auto cells = rows.Read<Vector64>(kActiveLayer);
      rows.Write(kActiveLayer, Vector64{});
      return cells;
    });
    window = Interleave(stacks.bits.ReadFrame(place), active, OpenSides(place, stacks.Width()));
    std::array<U64, P::kStacks> over{};
    for (int i = 0; i < Width(); ++i) over[i] = std::max(0, stacks.Height(corner_.stack + i) - end);
    on_board_ = Frame::FromFlat(P::Read(over.data()));
  }

  int Base() const { return corner_.row; }

  // The active coins must stay in the window. A stack's two words are one number of 128 bits, which
  // is closed up and then shifted:
  //
  //     now:        f g h i . .   l m n . . .
  //     closed up:  f g h i l m   n . . . . .
  //     2 lower:    d e f g h i   l m n . . .
  [[gnu::noinline]] SAINTLY_HOT void Sink(int rows) {
    assert(rows >= 0 && rows < P::kRows && rows <= Base());
    corner_.row -= rows;
    const Coins<P> fresh =
        stacks_.bits.ReadFrame(Flat<P>{corner_}).Map(Frame::FromFlat) & P::Fill(LowBits(rows));
    const Vector64 floor = Vector64{} + (Base() > 0 ? ~U64{0} : ~U64{1});
    Frame::Each([&](int i) {
      const Vector64 held = CountBits(window.coins[i].Occupied());
      const Vector64 all = held + CountBits(overflow_[i].Occupied()) + rows;
      // Each of these two is negative in the lanes where its name is true.
      const Vector64 too_many = 2 * P::kRows - all;
      const Vector64 too_few = (all - P::kRows) & -on_board_[i];
      ForBits(TopBits(too_many | too_few), [&](int lane) {
        const int wanted = kRestocked - rows - static_cast<int>(held[lane]);
        Restock(i, lane, std::clamp(wanted, 0, P::kRows));
      });
      const auto sink = [&](P& bits, P& overflow, const P& under) {
        const Vector64 low = bits[i] | overflow[i] << 1 << ((held - 1) & 63);
        const Vector64 high = overflow[i] >> (-held & 63);
        bits[i] = low << rows | under[i];
        overflow[i] = high << rows | low >> 1 >> (P::kRows - 1 - rows);
      };
      sink(window.coins.b0, overflow_.b0, fresh.b0);
      sink(window.coins.b1, overflow_.b1, fresh.b1);
      sink(window.coins.b2, overflow_.b2, fresh.b2);
      window.active[i] <<= rows;
      window.open_sides[i] &= floor | window.open_sides[i] >> 1;
    });
    window.FindTallStacks({});
  }

  // Puts all that the window holds on the board, with the coins of `cells` active, and returns the
  // box around those.
  [[gnu::noinline]] SAINTLY_HOT Box Close(const P& cells) {
    for (int stack = 0; stack < Width(); ++stack) {
      const int i = stack % P::kVectors;
      const int lane = stack / P::kVectors;
      if (overflow_[i].Occupied()[lane] != 0) Restock(i, lane, 0);
      const int held = std::popcount(U64{window.coins[i].Occupied()[lane]});
      const int top = std::min(Base() + held, stacks_.Height(corner_.stack + stack));
      gaps_.Shorten(stacks_, corner_.stack + stack, Base(), Base() + P::kRows, top,
                    static_cast<int>(on_board_[i][lane]));
    }
    const Flat<P> place{corner_};
    const Coins<P> coins = window.coins.Map(Frame::ToFlat);
    const P active = Frame::ToFlat(cells);
    Flat<P>::Each([&](int i) {
      const BitBoard::Rows rows = stacks_.bits.From(place.Corner(i));
      rows.WriteCoins(coins[i]);
      rows.Write(kActiveLayer, active[i]);
    });
    return Box::Of(corner_, active);
  }

  Window<Frame> window;

 private:
  // A restocked stack has a full window and half an overflow, which is furthest from the next
  // trade.
  static constexpr int kRestocked = P::kRows + P::kRows / 2;

  int Width() const { return std::min(P::kStacks, stacks_.Width()); }

  // Puts a stack's overflow on the board, and takes `count` coins back if there are so many.
  [[gnu::noinline]] SAINTLY_HOT void Restock(int i, int lane, int count) {
    const int stack = corner_.stack + lane * P::kVectors + i;
    const Coins<U64> before = overflow_.Map([&](const P& bits) { return bits[i][lane]; });
    const int had = std::popcount(before.Occupied());
    const int all = static_cast<int>(on_board_[i][lane]) + had;
    const int row = gaps_.StoredHeight(stacks_, stack) - all;
    stacks_.Save(stack, row, row + had);
    const BitBoard::Rows rows = stacks_.bits.From({row, stack});
    rows.WriteCoins(before, LowBits(had));
    count = std::min(count, all);
    const Coins<U64> after = rows.ReadCoins<U64>() & LowBits(count);
    overflow_.b0[i][lane] = after.b0;
    overflow_.b1[i][lane] = after.b1;
    overflow_.b2[i][lane] = after.b2;
    on_board_[i][lane] = all - count;
  }

  Stacks& stacks_;
  Gaps& gaps_;
  Cell corner_;
  Coins<P> overflow_{};
  P on_board_;  // Each stack has this many coins on the board over its overflow.
};

}  // namespace saintly::engine::SAINTLY_ISA
