#pragma once

#include "engine/bit_board.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Follows one group across tiles, a word at a time, and marks it as BoardWave describes.
class GroupSearch {
 public:
  // `cell` is one bit of a word. Grows `marked` to hold the group if it is removable.
  void Mark(BitBoard& bits, int tile, int stack, U64 cell, Box& marked) {
    const int code = bits.CodeAt({tile * 64 + std::countr_zero(cell), stack});
    const Coins<U64> type = Coins<U64>::All(code);
    const auto visit = [&](int t, int s, U64 cells) {
      U64& cleared = *bits.At(BitBoard::kCleared, t, s);
      const U64 free = ~(bits.Get(t, s).Differs(type) | cleared);
      if ((cells & free) == 0) return;
      cells = WholeRuns(cells & free, free);
      cleared |= cells;
      *bits.At(BitBoard::kActive, t, s) &= ~cells;
      pieces_.push_back({t, s, cells});
    };
    pieces_.clear();
    visit(tile, stack, cell);
    int size = 0;
    Cell least{kMaxCoins, 0};
    Box box = marked;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t next = 0; next < pieces_.size(); ++next) {
      const auto [t, s, cells] = pieces_[next];
      size += PopCount(cells);
      least = std::min(least, Cell{t * 64 + std::countr_zero(cells), s});
      box.Add(t * 64, cells, s, s);
      visit(t, s - 1, cells);
      visit(t, s + 1, cells);
      if ((cells & 1) != 0) visit(t - 1, s, U64{1} << 63);
      if (cells >> 63 != 0) visit(t + 1, s, 1);
    }
    if (size >= MergeSize(OrdinaryCoin(code))) {
      *bits.At(BitBoard::kActive, least.row >> 6, least.stack) |= U64{1} << (least.row & 63);
      marked = box;
    } else {
      for (const auto [t, s, cells] : pieces_) *bits.At(BitBoard::kCleared, t, s) &= ~cells;
    }
  }

 private:
  struct Piece {
    int tile;
    int stack;
    U64 cells;
  };

  // The runs of `free` that hold any of `cells`.
  SAINTLY_INLINE static U64 WholeRuns(U64 cells, U64 free) {
    cells |= ((free + cells) ^ free) & free;
#pragma GCC unroll 6
    for (int step = 1; step < 64; step *= 2) {
      cells |= cells >> step & free;
      free &= free >> step;
    }
    return cells;
  }

  std::vector<Piece> pieces_;
};

}  // namespace saintly::engine::SAINTLY_ISA
