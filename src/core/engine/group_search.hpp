#pragma once

#include "engine/bit_board.hpp"
#include "engine/box.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Follows one group across tiles, a word at a time, and marks it as Marker describes.
class GroupSearch {
 public:
  // Grows `marked` to hold the group if it is removable.
  [[gnu::noinline]] SAINTLY_HOT void Mark(BitBoard& bits, Cell start, Box& marked) {
    const int code = bits.CodeAt(start);
    const Coins<U64> type = Coins<U64>::All(code);
    const std::ptrdiff_t layer = bits.LayerStep();
    const std::ptrdiff_t up = bits.TileStep();
    std::size_t count = 0;
    const auto visit = [&](U64* word, int base, int s, U64 cells) {
      U64& cleared = word[kClearedLayer * layer];
      const U64 free = ~(type.Differs({word[0], word[layer], word[2 * layer]}) | cleared);
      if ((cells & free) == 0) return;
      cells = WholeRuns(cells & free, free);
      cleared |= cells;
      word[kActiveLayer * layer] &= ~cells;
      pieces_[count++] = {word, base, s, cells};
    };
    visit(bits.At(0, start.row >> 6, start.stack), start.row & ~63, start.stack,
          U64{1} << (start.row & 63));
    int size = 0;
    Cell least = start;
    Box box = marked;
    for (std::size_t next = 0; next < count; ++next) {
      if (count + 4 > pieces_.size()) pieces_.resize(2 * pieces_.size());
      const auto [word, base, s, cells] = pieces_[next];
      if (size < 5) size += std::popcount(cells);
      least = std::min(least, Cell{base + std::countr_zero(cells), s});
      box.Add(base, cells, s, s);
      visit(word - 1, base, s - 1, cells);
      visit(word + 1, base, s + 1, cells);
      if ((cells & 1) != 0) visit(word - up, base - 64, s, U64{1} << 63);
      if (cells >> 63 != 0) visit(word + up, base + 64, s, 1);
    }
    if (size >= MergeSize(OrdinaryCoin(code))) {
      *bits.At(kActiveLayer, least.row >> 6, least.stack) |= U64{1} << (least.row & 63);
      marked = box;
      return;
    }
    for (std::size_t i = 0; i < count; ++i) {
      pieces_[i].word[kClearedLayer * layer] &= ~pieces_[i].cells;
    }
  }

 private:
  struct Piece {
    U64* word;
    int base;
    int stack;
    U64 cells;
  };

  // The runs of `free` that hold any of `cells`.
  static U64 WholeRuns(U64 cells, U64 free) {
    cells |= ((free + cells) ^ free) & free;
    if ((cells >> 1 & free & ~cells) == 0) return cells;
#pragma GCC unroll 6
    for (int step = 1; step < 64; step *= 2) {
      cells |= cells >> step & free;
      free &= free >> step;
    }
    return cells;
  }

  std::vector<Piece> pieces_ = std::vector<Piece>(8);
};

}  // namespace saintly::engine::SAINTLY_ISA
