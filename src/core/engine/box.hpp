#pragma once

#include "engine/plane.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A rectangle of cells, with both corners inside it.
struct Box {
  bool Empty() const { return top < bottom; }

  // Grows to hold `rows` (bits from `base` up) of the stacks from `first` to `last`.
  void Add(int base, U64 rows, int first, int last) {
    bottom = std::min(bottom, base + std::countr_zero(rows));
    top = std::max(top, base + 63 - std::countl_zero(rows));
    left = std::min(left, first);
    right = std::max(right, last);
  }
  // Grows to hold the cells of a vector or a plane.
  template <class Bits>
  SAINTLY_HOT void Add(Cell corner, const Bits& cells) {
    const U32 lanes = StacksOf(cells);
    if (lanes == 0) return;
    Add(corner.row, RowsOf(Union(cells)), corner.stack + std::countr_zero(lanes),
        corner.stack + 31 - std::countl_zero(lanes));
  }

  int bottom = kMaxCoins;
  int top = -1;
  int left = kMaxStacks;
  int right = -1;
};

}  // namespace saintly::engine::SAINTLY_ISA
