#pragma once

#include "engine/board/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Gaps let a fall leave the rest of its stack alone, as an editor's gap buffer does. While a
// cascade runs in windows, each stack may have one gap. Coins under it are stored in their true
// rows, and those over it `size` rows too high. Moving a gap costs the distance moved, not the
// stack's height.
//
//     stored:  a b c . . d e f g      a b . . c d e f g      a b c d e f g
//              a gap of 2 at row 3    moved down to row 2    moved to the top
class Gaps {
 public:
  explicit Gaps(int width) : gaps_(width) {}

  bool Any() const { return open_ > 0; }

  int StoredHeight(const Stacks& stacks, int stack) const {
    return stacks.Height(stack) + gaps_[stack].size;
  }

  // A window over the rows from `base` up to `end` is about to be written, and the stack's coins in
  // it end at `top`. Over them it keeps the last `kept` that are stored, and a gap lies between.
  void Shorten(Stacks& stacks, int stack, int base, int end, int top, int kept) {
    const int stored = StoredHeight(stacks, stack);
    stacks.Save(stack, base, end).height = top + kept;
    const int size = stored > end ? stored - top - kept : 0;
    open_ += gaps_[stack].size == 0 && size > 0 ? 1 : 0;  // Only Move() closes a gap.
    gaps_[stack] = {top, size};
  }
  // Shortens a stack that keeps all its coins over the window. The stack's gap, if it has one, must
  // be at `end`.
  void Shorten(Stacks& stacks, int stack, int base, int end, int top) {
    Shorten(stacks, stack, base, end, top, std::max(0, stacks.Height(stack) - end));
  }

  // Brings the coins under `row` to their true rows. A gap that reaches the top is gone.
  void Move(Stacks& stacks, int stack, int row) {
    const int size = gaps_[stack].size;
    if (size == 0) return;
    int at = gaps_[stack].row;
    const int height = stacks.Height(stack);
    row = std::min(row, height);
    stacks.Save(stack, std::min(row, at), std::max(row, at) + size);
    if (row - at > 128) at = CopyWholeTiles(stacks.bits, stack, at, size, row);
    do {  // One loop moves up or down, as neighbouring stacks go either way at random.
      const int step = std::clamp(row - at, -64, 64);
      const int low = at + std::min(step, 0);
      const int shift = step > 0 ? size : 0;
      Copy(stacks.bits, stack, low + shift, low + size - shift, std::abs(step));
      at += step;
    } while (at != row);
    gaps_[stack].row = row;
    if (row < height) return;
    stacks.bits.Erase(stack, height, height + size);
    gaps_[stack].size = 0;
    --open_;
  }
  [[gnu::noinline]] SAINTLY_HOT void MoveAll(Stacks& stacks, int first, int end, int row) {
    for (int stack = first; stack < end; ++stack) Move(stacks, stack, row);
  }

  void Close(Stacks& stacks) {
    if (Any()) MoveAll(stacks, 0, stacks.Width(), kMaxCoins);
  }

  // Forgets the gaps without closing them, for a move that is about to be undone.
  void Abandon() {
    if (Any()) std::fill(gaps_.begin(), gaps_.end(), Gap{});
    open_ = 0;
  }

 private:
  struct Gap {
    int row = 0;
    int size = 0;
  };

  static void Copy(BitBoard& bits, int stack, int from, int to, int count) {
    const U64 mask = LowBits(count);
    bits.From({to, stack}).WriteCoins(bits.From({from, stack}).ReadCoins<U64>() & mask, mask);
  }

  // Takes a gap up to the last tile that starts under `row`, and returns that tile's first row.
  [[gnu::noinline]] SAINTLY_HOT static int CopyWholeTiles(BitBoard& bits, int stack, int at,
                                                          int size, int row) {
    Copy(bits, stack, at + size, at, -at & 63);
    int tile = (at + 63) >> 6;
    for (; tile < row >> 6; ++tile) {
      bits.Set(tile, stack, bits.From({64 * tile + size, stack}).ReadCoins<U64>());
    }
    return 64 * tile;
  }

  std::vector<Gap> gaps_;
  int open_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
