#pragma once

#include "engine/stacks.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Lets a fall leave the rest of its stack alone, as an editor's gap buffer does. While a cascade
// runs in windows, each stack may have one gap. Coins under it are stored in their true rows, and
// those over it `size` rows too high. Moving a gap costs the distance moved, not the stack's
// height.
class Gaps {
 public:
  explicit Gaps(int width) : gaps_(width) {}

  bool Any() const { return open_ > 0; }

  // A stack lost `lost` coins, and those that it still has under its gap end at `row`.
  void Widen(int stack, int row, int lost) {
    Gap& gap = gaps_[stack];
    open_ += gap.size == 0 ? 1 : 0;
    gap = {row, gap.size + lost};
  }

  // Brings the coins under `row` to their true rows. A gap that reaches the top is gone.
  void MoveTo(Stacks& stacks, int stack, int row) {
    Gap& gap = gaps_[stack];
    if (gap.size == 0) return;
    const int height = stacks.Height(stack);
    row = std::min(row, height);
    stacks.Save(stack, std::min(row, gap.row), std::max(row, gap.row) + gap.size);
    while (gap.row < row) {
      const int count = std::min(64, row - gap.row);
      Copy(stacks.bits, stack, gap.row + gap.size, gap.row, count);
      gap.row += count;
    }
    while (gap.row > row) {
      const int count = std::min(64, gap.row - row);
      gap.row -= count;
      Copy(stacks.bits, stack, gap.row, gap.row + gap.size, count);
    }
    if (row < height) return;
    stacks.bits.Erase(stack, height, height + gap.size);
    gap.size = 0;
    --open_;
  }

  SAINTLY_HOT void Close(Stacks& stacks) {
    for (int stack = 0; Any(); ++stack) MoveTo(stacks, stack, stacks.Height(stack));
  }

  // For a move that is about to be undone.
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
#pragma GCC unroll 3
    for (int layer = 0; layer < 3; ++layer) {
      bits.Write(layer, {to, stack}, bits.Read<U64>(layer, {from, stack}) & mask, mask);
    }
  }

  std::vector<Gap> gaps_;
  int open_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
