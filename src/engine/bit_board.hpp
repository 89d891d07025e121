#pragma once

#include "engine/coins.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A rectangle of cells, with both corners inside it.
struct Box {
  bool Empty() const { return top < bottom; }
  int Rows() const { return top - bottom + 1; }

  // Grows to hold the cells of `rows` (bits from `base` up) in the stacks from `first` to `last`.
  void Add(int base, U64 rows, int first, int last) {
    bottom = std::min(bottom, base + std::countr_zero(rows));
    top = std::max(top, base + 63 - std::countl_zero(rows));
    left = std::min(left, first);
    right = std::max(right, last);
  }
  template <class P>
  SAINTLY_INLINE void Add(Cell corner, const P& cells) {
    const U32 stacks = cells.Stacks();
    if (stacks == 0) return;
    Add(corner.row, cells.Rows(), corner.stack + std::countr_zero(stacks),
        corner.stack + 31 - std::countl_zero(stacks));
  }

  int bottom = 2 * kMaxCoins;
  int top = -1;
  int left = kMaxStacks;
  int right = -1;
};

// The bits of the board, in tiles of 64 rows. A tile has five layers with a word for each stack, so
// neighbouring stacks load as one vector. Empty cells are zero, and so is a margin all round.
class BitBoard {
 public:
  // Layers 0 to 2 hold the codes. These two are zero between moves.
  static constexpr int kActive = 3;
  static constexpr int kCleared = 4;

  explicit BitBoard(int width)
      : width_(width),
        stride_(std::max((width + 3) / 4 * 4, width <= NarrowPlane::kStacks ? NarrowPlane::kStacks
                                                                            : WidePlane::kStacks) +
                4) {}

  int Width() const { return width_; }

  // Makes room for stacks of this height. Pointers do not survive it.
  void Reserve(int rows) {
    const std::size_t size = (rows / 64 + 4) * TileStep();
    if (size > words_.size()) words_.resize(size);
  }

  std::ptrdiff_t TileStep() const { return 5 * stride_; }
  U64* At(int layer, int tile, int stack) {
    return words_.data() + (tile + 1) * TileStep() + layer * stride_ + stack;
  }
  const U64* At(int layer, int tile, int stack) const {
    return words_.data() + (tile + 1) * TileStep() + layer * stride_ + stack;
  }

  // A word, or a plane of words, of one tile.
  template <class Bits = U64>
  SAINTLY_INLINE Coins<Bits> Get(int tile, int stack) const {
    const U64* const at = At(0, tile, stack);
    if constexpr (std::is_integral_v<Bits>) {
      return {at[0], at[stride_], at[2 * stride_]};
    } else {
      return {Bits::Load(at), Bits::Load(at + stride_), Bits::Load(at + 2 * stride_)};
    }
  }
  template <class Bits>
  SAINTLY_INLINE void Set(int tile, int stack, const Coins<Bits>& coins) {
    U64* const at = At(0, tile, stack);
    if constexpr (std::is_integral_v<Bits>) {
      at[0] = coins.b0, at[stride_] = coins.b1, at[2 * stride_] = coins.b2;
    } else {
      coins.b0.Store(at), coins.b1.Store(at + stride_), coins.b2.Store(at + 2 * stride_);
    }
  }

  int CodeAt(Cell cell) const {
    const Coins<U64> coins = Get(cell.row >> 6, cell.stack);
    const int bit = cell.row & 63;
    return static_cast<int>((coins.b0 >> bit & 1) | (coins.b1 >> bit & 1) << 1 |
                            (coins.b2 >> bit & 1) << 2);
  }

  // 64 rows of one stack, from any row.
  SAINTLY_INLINE U64 Read(int layer, Cell from) const {
    const U64* const at = At(layer, from.row >> 6, from.stack);
    const int shift = from.row & 63;
    return at[0] >> shift | at[TileStep()] << 1 << (63 - shift);
  }
  // Sets the rows of `mask` only. `bits` has no others.
  SAINTLY_INLINE void Write(int layer, Cell from, U64 mask, U64 bits) {
    U64* const at = At(layer, from.row >> 6, from.stack);
    const int shift = from.row & 63;
    at[0] = (at[0] & ~(mask << shift)) | bits << shift;
    U64& above = at[TileStep()];
    above = (above & ~(mask >> 1 >> (63 - shift))) | bits >> 1 >> (63 - shift);
  }
  // Sets `count` cells from `from` upwards.
  void FillLayer(int layer, Cell from, int count, bool bit) {
    for (; count > 0; count -= 64, from.row += 64) {
      Write(layer, from, LowBits(count), bit ? LowBits(count) : 0);
    }
  }
  void FillCode(Cell from, int count, int code) {
    for (int layer = 0; layer < 3; ++layer) FillLayer(layer, from, count, (code >> layer & 1) != 0);
  }

  // A plane with its least cell at `corner`.
  template <class P>
  SAINTLY_INLINE P Read(int layer, Cell corner) const {
    using Words = Plane<U64, P::kStacks>;
    const U64* const at = At(layer, corner.row >> 6, corner.stack);
    const int shift = corner.row & 63;
    const Words words =
        Words::Load(at).Down(shift) | Words::Load(at + TileStep()).Up().Up(63 - shift);
    if constexpr (P::kRows == 64) {
      return P::From([&](int i) { return words.v[i]; });
    } else {
      constexpr int kLowHalf = std::endian::native == std::endian::little ? 0 : 1;
      return P::From([&](int i) {
        return Shuffle<kLowHalf, 2>(Vector32(words.v[2 * i]), Vector32(words.v[2 * i + 1]));
      });
    }
  }
  template <class P>
  SAINTLY_INLINE Coins<P> ReadCoins(Cell corner) const {
    return {Read<P>(0, corner), Read<P>(1, corner), Read<P>(2, corner)};
  }
  template <class P>
  SAINTLY_INLINE void Write(int layer, Cell corner, const P& plane) {
    using Words = Plane<U64, P::kStacks>;
    const Words words = Words::From([&](int i) {
      if constexpr (P::kRows == 64) {
        return plane.v[i];
      } else {
        return i % 2 == 0 ? Widen<0>(plane.v[i / 2]) : Widen<1>(plane.v[i / 2]);
      }
    });
    const Words mask = Words::Fill(LowBits(P::kRows));
    U64* const at = At(layer, corner.row >> 6, corner.stack);
    U64* const above = at + TileStep();
    const int shift = corner.row & 63;
    ((Words::Load(at) & ~mask.Up(shift)) | words.Up(shift)).Store(at);
    ((Words::Load(above) & ~mask.Down().Down(63 - shift)) | words.Down().Down(63 - shift))
        .Store(above);
  }

  // The leftmost stack of a plane that is centred on `stack`, as far as the board allows.
  template <class P>
  int FirstStackAround(int stack) const {
    return std::max(0, std::min(stack - (P::kStacks - 1) / 2, width_ - P::kStacks));
  }
  // The outer stacks of such a plane that have a neighbour outside it.
  template <class P>
  SAINTLY_INLINE P OpenStacks(int first) const {
    using Word = typename P::Word;
    return P::Column(0, first > 0 ? ~Word{0} : 0) |
           P::Column(P::kStacks - 1, first + P::kStacks < width_ ? ~Word{0} : 0);
  }
  template <class P>
  SAINTLY_INLINE P OpenSides(Cell corner) const {
    return OpenStacks<P>(corner.stack) | P::Fill(corner.row > 0 ? 1 : 0);
  }

 private:
  int width_;
  std::ptrdiff_t stride_;
  std::vector<U64> words_;
};

}  // namespace saintly::engine::SAINTLY_ISA
