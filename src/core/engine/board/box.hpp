#pragma once

#include "engine/board/plane.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Box is a rectangle of cells, with both corners inside it.
struct Box {
  // Returns the least box around the cells of a vector or a plane.
  template <class Bits>
  SAINTLY_HOT static Box Of(Cell corner, const Bits& cells) {
    const U32 lanes = StacksOf(cells);
    if (lanes == 0) return {};
    const Box rows = OfRows(corner.row, RowsOf(Union(cells)));
    return {rows.bottom, rows.top, corner.stack + std::countr_zero(lanes),
            corner.stack + 31 - std::countl_zero(lanes)};
  }
  // Returns the least box around some rows, which have a bit each from `base` up. Its stacks are
  // not set.
  static Box OfRows(int base, U64 rows) {
    return {base + std::countr_zero(rows), base + 63 - std::countl_zero(rows)};
  }

  bool Empty() const { return top < bottom; }

  void Add(const Box& other) {
    *this = {std::min(bottom, other.bottom), std::max(top, other.top), std::min(left, other.left),
             std::max(right, other.right)};
  }

  // Covers the box's stacks with planes that lie on the board, and tells `visit` where each starts.
  template <class P, class Visit>
  void Cover(int width, Visit visit) const {
    for (int stack = left; stack <= std::min(right, width - 1); stack += P::kStacks) {
      visit(std::max(0, std::min(stack, width - P::kStacks)));
    }
  }

  int bottom = kMaxCoins;
  int top = -1;
  int left = kMaxStacks;
  int right = -1;
};

// A Region holds cells that may lie far apart, in boxes that share no tile.
class Region {
 public:
  // Returns the boxes from the lowest up.
  const std::vector<Box>& Boxes() const { return boxes_; }
  const Box& Bounds() const { return bounds_; }

  void Clear() {
    boxes_.clear();
    bounds_ = {};
  }
  // Boxes stay apart only if they come in rising order.
  void Add(Box box) {
    bounds_.Add(box);
    for (; !boxes_.empty() && boxes_.back().top >> 6 >= box.bottom >> 6; boxes_.pop_back()) {
      box.Add(boxes_.back());
    }
    boxes_.push_back(box);
  }
  void AddWithNeighbours(const Box& box) {
    Add({std::max(box.bottom - 1, 0), box.top + 1, std::max(box.left - 1, 0), box.right + 1});
  }

 private:
  std::vector<Box> boxes_;
  Box bounds_;
};

}  // namespace saintly::engine::SAINTLY_ISA
