#pragma once

#include "engine/board/coins.hpp"
#include "engine/board/frame.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Layers 0 to 2 hold the codes. The two layers named here are zero between moves.
inline constexpr int kActiveLayer = 3;
inline constexpr int kClearedLayer = 4;
inline constexpr int kLayers = 5;

// Tells `visit` each tile, and the cells in it, of the rows from `from` up to `to`.
template <class Visit>
void ForTiles(int from, int to, Visit visit) {
  U64 cells = ~U64{0} << (from & 63);
  int tile = from >> 6;
  for (; tile < (to - 1) >> 6; ++tile, cells = ~U64{0}) visit(tile, cells);
  visit(tile, cells & ~U64{0} >> (-to & 63));
}

// A BitBoard holds the bits of the board, in tiles of 64 rows. A tile has five layers with a word
// for each stack, so neighbouring stacks load as one vector. Empty cells are zero, and so is a
// margin all round.
class BitBoard {
 public:
  // This many empty words lie between one layer's stacks and the next layer's. They are whole
  // vectors, so that every layer is aligned: a load from two cache lines costs double.
  static constexpr int kMargin = std::max(4, kLanesOf<Vector64>);

  // Whole vectors cover the stacks, and the widest plane fits even on a narrower board.
  explicit BitBoard(int width)
      : width_(width),
        stride_(((std::max(width, kUsualStacks) - 1) / WidePlane::kLanes + 1) * WidePlane::kLanes +
                kMargin) {}

  int Width() const { return width_; }
  std::size_t Bytes() const { return vectors_.size() * sizeof(Aligned); }

  // Makes room for stacks of this height. Pointers into the board are not valid afterwards.
  void Reserve(int rows) {
    const std::size_t size = (rows / 64 + 4) * TileStep() / kLanesOf<Vector64>;
    // Room that is never touched costs nothing, and a copy of a large board does.
    if (size > vectors_.capacity()) vectors_.reserve(size + size / 2);
    if (size > vectors_.size()) vectors_.resize(size);
  }

  std::ptrdiff_t LayerStep() const { return stride_; }
  std::ptrdiff_t TileStep() const { return kLayers * LayerStep(); }
  U64* At(int layer, int tile, int stack) {
    return reinterpret_cast<U64*>(vectors_.data()) + Index(layer, tile, stack);
  }
  const U64* At(int layer, int tile, int stack) const {
    return reinterpret_cast<const U64*>(vectors_.data()) + Index(layer, tile, stack);
  }

  // Returns a word, or a vector of words, of one tile.
  template <class Bits = U64>
  Coins<Bits> Get(int tile, int stack) const {
    return Coins<Bits>::Read(At(0, tile, stack), stride_);
  }
  void Set(int tile, int stack, const Coins<U64>& coins) {
    coins.Write(At(0, tile, stack), stride_);
  }
  void Erase(int stack, int from, int to) {
    ForTiles(from, to, [&](int tile, U64 cells) { Set(tile, stack, Get(tile, stack) & ~cells); });
  }
  int CodeAt(Cell cell) const {
    const auto [b0, b1, b2] = Get(cell.row >> 6, cell.stack);
    const int bit = cell.row & 63;
    return static_cast<int>((b0 >> bit & 1) | (b1 >> bit & 1) << 1 | (b2 >> bit & 1) << 2);
  }

  // Rows reads and writes a layer, as a word or a vector, from the cell that From() was given.
  class Rows {
   public:
    Rows(U64* at, std::ptrdiff_t step, int shift) : at_(at), step_(step), shift_(shift) {}

    template <class Bits>
    Bits Read(int layer, int stack = 0) const {
      if constexpr (std::is_same_v<Bits, Vector32>) {
        const auto half = [&](unsigned which) {
          const U64* const at = at_ + (layer + which / 2 * kLayers) * step_ + stack;
          const U32* const low = reinterpret_cast<const U32*>(at) + ((which & 1) ^ kLowHalf);
          return EvenLanes(Load<Vector32>(low), Load<Vector32>(low + 2 * kHalf));
        };
        return InOrder(half(shift_ / 32) >> (shift_ & 31) | half(shift_ / 32 + 1)
                                                                << 1 << (~shift_ & 31));
      } else {
        const U64* const at = at_ + layer * step_ + stack;
        return Load<Bits>(at) >> shift_ | Load<Bits>(at + kLayers * step_) << 1 << (63 - shift_);
      }
    }
    template <class Bits>
    Coins<Bits> ReadCoins() const {
      return {Read<Bits>(0), Read<Bits>(1), Read<Bits>(2)};
    }

    // Sets the rows of `mask` only. `bits` has no others.
    template <class Bits>
    void Write(int layer, Bits bits, U64 mask = ~U64{0}, int stack = 0) const {
      if constexpr (std::is_same_v<Bits, Vector32>) {
        Write(layer, Widened<0>(bits), ~U32{0}, stack);
        Write(layer, Widened<1>(bits), ~U32{0}, stack + kHalf);
      } else {
        U64* const at = at_ + layer * step_ + stack;
        U64* const over = at + kLayers * step_;
        Store(at, (Load<Bits>(at) & ~(mask << shift_)) | bits << shift_);
        Store(over,
              (Load<Bits>(over) & ~(mask >> 1 >> (63 - shift_))) | bits >> 1 >> (63 - shift_));
      }
    }
    template <class Bits>
    void WriteCoins(const Coins<Bits>& coins, U64 mask = ~U64{0}) const {
      Write(0, coins.b0, mask);
      Write(1, coins.b1, mask);
      Write(2, coins.b2, mask);
    }

   private:
    static constexpr int kHalf = kLanesOf<Vector64>;  // This is half of a Vector32's lanes.

    U64* at_;
    std::ptrdiff_t step_;
    unsigned shift_;
  };
  Rows From(Cell corner) {
    return {At(0, corner.row >> 6, corner.stack), stride_, corner.row & 63};
  }

  template <class P>
  Coins<P> ReadFrame(const Flat<P>& frame) {
    Coins<P> coins;
    frame.Each([&](int i) {
      coins.Set(i, From(frame.Corner(i)).template ReadCoins<typename P::Vector>());
    });
    return coins;
  }

  // Returns the first of `stacks` stacks that are centred on `stack`, as far as the board allows.
  int FirstStackAround(int stack, int stacks) const {
    return std::max(0, std::min(stack - (stacks - 1) / 2, width_ - stacks));
  }

 private:
  struct alignas(SAINTLY_VECTOR_BYTES) Aligned {
    std::array<U64, kLanesOf<Vector64>> words;
  };

  std::ptrdiff_t Index(int layer, int tile, int stack) const {
    return (kLayers * (tile + 1) + layer) * LayerStep() + stack;
  }

  int width_;
  int stride_;
  std::vector<Aligned> vectors_;
};

}  // namespace saintly::engine::SAINTLY_ISA
