#pragma once

#include "engine/board/box.hpp"

namespace saintly::engine::SAINTLY_ISA {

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
