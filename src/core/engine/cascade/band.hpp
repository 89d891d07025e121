#pragma once

#include "engine/cascade/follower.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Band is a frame as wide as the cascade, in which each vector has rows of its own. On a wide
// board the active coins form a front that is thin but slopes, and no rectangle of few rows holds
// it:
//
//     +-------+                       +-------+
//     |* .    +-------+       +-------+    . *|
//     |  * * .|       +-------+    . *|* * *  |
//     +-------+* * . .|.     .|. * *  +-------+
//             +-------+* * * *+-------+
//                     +-------+
template <class Word>
class Band {
 public:
  using P = Plane<Word, kMaxStacks>;
  using Vector = typename P::Vector;
  static constexpr bool kInRegisters = false;

  // The band starts at the stack `first`, and grows to the right by a vector with this lowest row.
  explicit Band(int first) : first_(first) {}
  void Append(int base) {
    const std::size_t i = size_++;
    const int rise = i > 0 ? base - bases_[i - 1] : P::kRows;
    bases_[i] = base;
    seams_[i] = seams_[i + 1] = {Count{}, Count{}, Vector{}, i, i};
    if (i > 0) seams_[i].left = i - 1;
    if (std::abs(rise) >= P::kRows) return;
    seams_[i].rise += static_cast<Word>(std::max(rise, 0));
    seams_[i].drop += static_cast<Word>(std::max(-rise, 0));
    seams_[i].shared = ~Vector{};
  }

  int Size() const { return size_; }
  template <class Visit>
  void Each(Visit visit) const {
    int i = 0;
    const int size = size_;
    do visit(i);
    while (++i < size);
  }
  Cell Corner(int i) const { return {bases_[i], first_ + i * P::kLanes}; }
  Vector Left(const P& plane, int i) const {
    const Seam& seam = seams_[i + 1];
    return Shuffle<1>(plane[i], plane.v[seam.right] << seam.rise >> seam.drop & seam.shared);
  }
  Vector Right(const P& plane, int i) const {
    const Seam& seam = seams_[i];
    return Shuffle<P::kLanes - 1>(plane.v[seam.left] >> seam.rise << seam.drop & seam.shared,
                                  plane[i]);
  }

 private:
  // SSE2 shifts only by a number. Wider vectors shift faster by another vector.
  using Count = std::conditional_t<sizeof(Vector) == 16, Word, Vector>;

  // A Seam is where two vectors meet. At an end of the band, both are the same.
  struct Seam {
    Count rise;
    Count drop;
    Vector shared;  // This is all ones if the two vectors have any row in common.
    std::size_t left;
    std::size_t right;
  };

  int first_;
  int size_ = 0;
  std::array<int, P::kVectors> bases_;
  std::array<Seam, P::kVectors + 1> seams_;
};

// A BandFollower follows a cascade with a band.
template <class Word>
class BandFollower {
 public:
  static bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    if (stacks.Width() <= TallPlane::kStacks) return false;
    const Box& active = front.active;
    const int first = std::max(0, active.left - kSpareStacks) / P::kLanes * P::kLanes;
    const int last = std::min(active.right + kSpareStacks, stacks.Width() - 1);
    Band<Word> band(first);
    int base = 0;
    for (int stack = first; stack <= last; stack += P::kLanes) {
      const Box near = ActiveNear(stacks.bits, active, stack);
      if (near.Empty()) {
        if (band.Size() > 0) band.Append(base);
        continue;
      }
      base = front.BaseFor(near, P::kRows, kMostRowsBehind);
      if (base < 0) return false;
      while (first + band.Size() * P::kLanes <= stack) band.Append(base);
    }
    return band.Size() > 0 && RunWindow(band, stacks, gaps, front, [](auto& frame, auto& window) {
             return window.PlayWaves(frame);
           });
  }

 private:
  using P = typename Band<Word>::P;
  // The band has this many on each side of the active coins.
  static constexpr int kSpareStacks = 6;
  // This is more than for a rectangle, as any one vector can stop the whole band.
  static constexpr int kMostRowsBehind = P::kRows / 5;
  // A group that crosses a seam needs its rows on both sides, so each vector looks this far out.
  static constexpr int kReach = 2;
  static_assert(kReach <= BitBoard::kMargin);

  // Returns the rows of the active coins in and near the vector that starts at `stack`.
  static Box ActiveNear(BitBoard& bits, const Box& active, int stack) {
    Box near;
    for (int tile = active.bottom >> 6; tile <= active.top >> 6; ++tile) {
      const U64* const words = bits.At(kActiveLayer, tile, stack);
      U64 rows = 0;
#pragma GCC unroll 20
      for (int lane = -kReach; lane < P::kLanes + kReach; ++lane) rows |= words[lane];
      if (rows != 0) near.Add(Box::OfRows(tile * 64, rows));
    }
    return near;
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
