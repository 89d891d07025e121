#pragma once

#include "engine/coins.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Layers 0 to 2 hold the codes. These two are zero between moves.
inline constexpr int kActiveLayer = 3;
inline constexpr int kClearedLayer = 4;

// Tells `visit` each tile, and the cells in it, of the rows from `from` up to `to`.
template <class Visit>
void ForTiles(int from, int to, Visit visit) {
  U64 cells = ~U64{0} << (from & 63);
  int tile = from >> 6;
  for (; tile < (to - 1) >> 6; ++tile, cells = ~U64{0}) visit(tile, cells);
  visit(tile, cells & ~U64{0} >> (-to & 63));
}

// The bits of the board, in tiles of 64 rows. A tile has five layers with a word for each stack, so
// neighbouring stacks load as one vector. Empty cells are zero, and so is a margin all round.
class BitBoard {
 public:
  explicit BitBoard(int width)
      : width_(width), stride_(std::max((width + 3) / 4 * 4, WidePlane::kStacks) + 4) {}

  int Width() const { return width_; }

  // Makes room for stacks of this height. Pointers do not survive it.
  void Reserve(int rows) {
    const std::size_t size = (rows / 64 + 4) * TileStep();
    if (size > words_.size()) words_.resize(size);
  }

  std::ptrdiff_t LayerStep() const { return stride_; }
  std::ptrdiff_t TileStep() const { return 5 * LayerStep(); }
  U64* At(int layer, int tile, int stack) { return &words_[Index(layer, tile, stack)]; }

  // A word, or a plane of words, of one tile.
  template <class Bits = U64>
  Coins<Bits> Get(int tile, int stack) const {
    const U64* const at = &words_[Index(0, tile, stack)];
    return {Load<Bits>(at), Load<Bits>(at + stride_), Load<Bits>(at + 2 * stride_)};
  }
  template <class Bits>
  void Set(int tile, int stack, const Coins<Bits>& coins) {
    U64* const at = At(0, tile, stack);
    Store(at, coins.b0);
    Store(at + stride_, coins.b1);
    Store(at + 2 * stride_, coins.b2);
  }
  void Erase(int stack, int from, int to) {
    ForTiles(from, to, [&](int tile, U64 cells) { Set(tile, stack, Get(tile, stack) & ~cells); });
  }
  int CodeAt(Cell cell) const {
    const auto [b0, b1, b2] = Get(cell.row >> 6, cell.stack);
    const int bit = cell.row & 63;
    return static_cast<int>((b0 >> bit & 1) | (b1 >> bit & 1) << 1 | (b2 >> bit & 1) << 2);
  }

  // A word or a plane from any row, with its least cell at `corner`.
  template <class Bits>
  Bits Read(int layer, Cell corner) const {
    if constexpr (Is32Rows<Bits>) {
      return Narrowed<Bits>(Read<Plane<U64, Bits::kStacks>>(layer, corner));
    } else {
      const U64* const at = &words_[Index(layer, corner.row >> 6, corner.stack)];
      return Load<Bits>(at) >> (corner.row & 63) | Load<Bits>(at + TileStep())
                                                       << 1 << (~corner.row & 63);
    }
  }
  template <class Bits>
  Coins<Bits> ReadCoins(Cell corner) const {
    return {Read<Bits>(0, corner), Read<Bits>(1, corner), Read<Bits>(2, corner)};
  }
  // Sets the cells of `mask` only. `bits` has no others.
  template <class Bits>
  void Write(int layer, Cell corner, const Bits& bits, const Bits& mask) {
    U64* const at = At(layer, corner.row >> 6, corner.stack);
    U64* const over = at + TileStep();
    const int up = corner.row & 63;
    Store(at, (Load<Bits>(at) & ~(mask << up)) | bits << up);
    Store(over, (Load<Bits>(over) & ~(mask >> 1 >> (63 - up))) | bits >> 1 >> (63 - up));
  }
  template <class P>
  void Write(int layer, Cell corner, const P& plane) {
    Write(layer, corner, Widened(plane), Widened(~P{}));
  }

  // The leftmost stack of a plane that is centred on `stack`, as far as the board allows.
  template <class P>
  int FirstStackAround(int stack) const {
    return std::max(0, std::min(stack - (P::kStacks - 1) / 2, width_ - P::kStacks));
  }
  // The bottom row and the outer stacks of a plane, where the board goes on past them.
  template <class P>
  P OpenSides(Cell corner) const {
    return P::Column(corner.stack > 0 ? 0 : P::kStacks) | P::Fill(corner.row > 0 ? 1 : 0) |
           P::Column(corner.stack + P::kStacks < width_ ? P::kStacks - 1 : P::kStacks);
  }

 private:
  std::ptrdiff_t Index(int layer, int tile, int stack) const {
    return (5 * (tile + 1) + layer) * LayerStep() + stack;
  }

  int width_;
  int stride_;
  std::vector<U64> words_;
};

}  // namespace saintly::engine::SAINTLY_ISA
