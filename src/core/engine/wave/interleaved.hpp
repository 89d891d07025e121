#pragma once

#include "engine/board/coins.hpp"
#include "engine/board/frame.hpp"

namespace saintly::engine::SAINTLY_ISA {

// An Interleaved frame is a rectangle whose stacks are dealt out to the vectors like cards. A
// stack's neighbours then lie in the same lane of other vectors, and only one vector of a plane is
// shuffled to reach them.
//
//     vector 0:  0  3  6  9
//     vector 1:  1  4  7 10
//     vector 2:  2  5  8 11
template <class P>
struct Interleaved : Flat<P> {
  using Word = typename P::Word;
  using Vector = typename P::Vector;

  static Vector Left(const P& plane, int i) {
    return i + 1 < P::kVectors ? plane[i + 1] : Shuffle<1>(plane[0], Vector{});
  }
  static Vector Right(const P& plane, int i) {
    return i > 0 ? plane[i - 1] : Shuffle<P::kLanes - 1>(Vector{}, plane[P::kVectors - 1]);
  }
  // Returns the leftmost of `cells`, which must lie in one row.
  static P Leftmost(const P& cells) {
    Vector unfound = SAINTLY_ISA::Leftmost(Union(cells));
    return P::From([&](int i) {
      const Vector here = cells[i] & unfound;
      unfound ^= here;
      return here;
    });
  }

  static P FromFlat(const P& plane) { return Dealt<P::kVectors>(plane); }
  static P ToFlat(const P& plane) { return Dealt<P::kLanes>(plane); }

 private:
  // Deals the words into kHands hands, and returns the first hand, then the second, and so on.
  template <int kHands>
  static P Dealt(const P& plane) {
    if constexpr (P::kVectors == 1 || kHands == 1) {
      return plane;
    } else if constexpr (std::has_single_bit(unsigned{P::kVectors})) {
      return Dealt<kHands / 2>(P::From([&](int i) {
        const Vector a = plane[2 * i % P::kVectors];
        const Vector b = plane[2 * i % P::kVectors + 1];
        return 2 * i < P::kVectors ? Shuffle<0, 2>(a, b) : Shuffle<1, 2>(a, b);
      }));
    } else {
      return DealtByWords<kHands>(plane);
    }
  }
  template <int kHands>
  static P DealtByWords(const P& plane) {
    constexpr int kCards = P::kStacks / kHands;
    const auto* const words = reinterpret_cast<const Word*>(&plane);
    const auto card = [&](int at) {
      return Load<Word>(&words[at % kCards * kHands + at / kCards]);
    };
    return P::From([&](int i) {
      return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
        return Vector{card(i * P::kLanes + kLane)...};
      }
      (std::make_integer_sequence<int, P::kLanes>());
    });
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
