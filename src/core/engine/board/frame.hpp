#pragma once

#include "engine/board/plane.hpp"
#include "saintly/board.hpp"

// A frame says where the vectors of a plane lie. The steps of a wave are written once, a vector at
// a time, and serve every frame: Flat here, Blocks in block_queue.hpp and Band in band.hpp. Each
// has:
//
//   Each(visit)     calls visit(i) for each vector in use, from the left
//   Corner(i)       the cell in bit 0 of lane 0 of vector i
//   Left(plane, i)  vector i after every bit has moved a stack to the left; Right() likewise
namespace saintly::engine::SAINTLY_ISA {

// A Flat frame is a rectangle: its vectors lie side by side.
template <class PlaneType>
struct Flat {
  using P = PlaneType;
  using Vector = typename P::Vector;
  static constexpr bool kInRegisters = true;

  static constexpr int Size() { return P::kVectors; }
  template <class Visit>
  static void Each(Visit visit) {
#pragma GCC unroll 16
    for (int i = 0; i < P::kVectors; ++i) visit(i);
  }
  Cell Corner(int i) const { return {corner.row, corner.stack + i * P::kLanes}; }
  static Vector Left(const P& plane, int i) {
    return Shuffle<1>(plane[i], i + 1 < P::kVectors ? plane[i + 1] : Vector{});
  }
  static Vector Right(const P& plane, int i) {
    return Shuffle<P::kLanes - 1>(i > 0 ? plane[i - 1] : Vector{}, plane[i]);
  }
  // Returns only the cells of the first stack that has any.
  static P Leftmost(const P& cells) {
    bool found = false;
    return P::From([&](int i) {
      const Vector here = found ? Vector{} : SAINTLY_ISA::Leftmost(cells[i]);
      found = found || Any(here);
      return here;
    });
  }

  Cell corner;
};

template <class Frame, class Make>
typename Frame::P Build(const Frame& frame, Make make) {
  typename Frame::P plane;
  frame.Each([&](int i) { plane[i] = make(i); });
  return plane;
}

template <class Frame>
bool Any(const Frame& frame, const typename Frame::P& plane) {
  typename Frame::Vector all{};
  frame.Each([&](int i) { all |= plane[i]; });
  return Any(all);
}

// Sets the vectors from the left, and returns whether the plane then has any bit.
template <class Frame, class Make>
bool Assign(const Frame& frame, typename Frame::P& plane, Make make) {
  typename Frame::Vector all{};
  frame.Each([&](int i) { all |= plane[i] = make(i); });
  return Any(all);
}

// Returns the cells of vector i that are next to one of `cells`.
template <class Frame, class P>
auto Beside(const Frame& frame, const P& cells, int i) {
  return frame.Left(cells, i) | frame.Right(cells, i);
}
template <class Frame, class P>
auto Around(const Frame& frame, const P& cells, int i) {
  return Beside(frame, cells, i) | cells[i] << 1 | cells[i] >> 1;
}

// Returns the cells with a neighbour, beside or below, that is on the board and not in the frame.
template <class Frame>
typename Frame::P OpenSides(const Frame& frame, int width) {
  using Vector = typename Frame::Vector;
  const auto all = Build(frame, [&](int) { return ~Vector{}; });
  return Build(frame, [&](int i) {
    const auto [row, stack] = frame.Corner(i);
    const auto when = [&](bool open) { return Vector{} - WordOf<Vector>{open}; };
    return (when(row > 0) & 1) | (when(stack > 0) & ~frame.Right(all, i)) |
           (when(stack + kLanesOf<Vector> < width) & ~frame.Left(all, i));
  });
}

}  // namespace saintly::engine::SAINTLY_ISA
