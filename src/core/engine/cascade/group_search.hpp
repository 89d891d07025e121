#pragma once

#include "engine/board/bit_board.hpp"
#include "engine/board/box.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A GroupSearch follows one group across tiles, a word at a time, and marks it as Marker describes.
class GroupSearch {
 public:
  // Adds the group to `marked` and returns its size, or returns 0 if it is too small.
  [[gnu::noinline]] SAINTLY_HOT int MarkGroup(BitBoard& bits, Cell start, Region& marked) {
    const int code = bits.CodeAt(start);
    const Coins<U64> type = Coins<U64>::All(code);
    const std::ptrdiff_t layer = bits.LayerStep();
    const std::ptrdiff_t up = bits.TileStep();
    Piece* end = pieces_.data();
    const auto visit = [&](U64* word, unsigned place, U64 cells) {
      U64& cleared = word[kClearedLayer * layer];
      if ((cells & ~cleared) == 0) return;
      const U64 free = ~(type.Differs({word[0], word[layer], word[2 * layer]}) | cleared);
      if ((cells & free) == 0) return;
      cells = WholeRuns(cells & free, free);
      cleared |= cells;
      word[kActiveLayer * layer] &= ~cells;
      *end++ = {word, cells, place};
    };
    visit(bits.At(0, start.row >> 6, start.stack), (start.row & ~63) * kRowStep + start.stack,
          U64{1} << (start.row & 63));
    for (const Piece *next = pieces_.data(), *full = &pieces_.back() - 4; next != end; ++next) {
      if (end > full) full = MakeRoom(next, end);
      const auto [word, cells, place] = *next;
      visit(word - 1, place - 1, cells);
      visit(word + 1, place + 1, cells);
      if ((cells & 1) != 0) visit(word - up, place - 64 * kRowStep, U64{1} << 63);
      if (cells >> 63 != 0) visit(word + up, place + 64 * kRowStep, 1);
    }
    int size = 0;
    unsigned least = ~0U;
    unsigned highest = 0;
    Box box;
    for (const auto& [word, cells, place] : std::span<const Piece>(pieces_.data(), end)) {
      size += std::popcount(cells);
      if (place < least) least = std::min(least, place + std::countr_zero(cells) * kRowStep);
      highest = std::max(highest, place | static_cast<unsigned>(cells >> 63) * 63 * kRowStep);
      box.left = std::min<int>(box.left, place % kRowStep);
      box.right = std::max<int>(box.right, place % kRowStep);
    }
    if (size < MergeSize(OrdinaryCoin(code))) {
      for (const Piece* piece = pieces_.data(); piece != end; ++piece) {
        piece->word[kClearedLayer * layer] &= ~piece->cells;
      }
      return 0;
    }
    box.bottom = static_cast<int>(least / kRowStep);
    // This gives the highest tile, and says whether the group reaches that tile's top row.
    box.top = static_cast<int>(highest / kRowStep);
    *bits.At(kActiveLayer, box.bottom >> 6, static_cast<int>(least % kRowStep)) |=
        U64{1} << (box.bottom & 63);
    marked.AddWithNeighbours(box);
    return size;
  }

 private:
  // A cell's place is its row times this, plus its stack. The least cell has the least place.
  static constexpr unsigned kRowStep = kMaxStacks;
  static_assert(U64{kMaxCoins + 64} * kRowStep < 1U << 31);

  // A Piece is the group's cells in one word.
  struct Piece {
    U64* word;
    U64 cells;
    unsigned place;  // This is the place of bit 0.
  };

  // Returns the last place that has room for a piece and its four neighbours.
  const Piece* MakeRoom(const Piece*& next, Piece*& end) {
    const std::ptrdiff_t done = next - pieces_.data();
    const std::ptrdiff_t found = end - pieces_.data();
    pieces_.resize(2 * pieces_.size());
    next = &pieces_[done];
    end = &pieces_[found];
    return &pieces_.back() - 4;
  }

  // Returns the runs of `free` that hold any of `cells`.
  static U64 WholeRuns(U64 cells, U64 free) {
    if (free == ~U64{0}) return free;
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
