#pragma once

#include "engine/vector.hpp"

namespace saintly::engine::SAINTLY_ISA {

// One bit for each cell of a rectangle: a stack in each lane, and its lowest row in bit 0. It is at
// least kMinStacks wide, in as many vectors as that takes.
template <class WordType, int kMinStacks>
struct Plane {
  using Word = WordType;
  using Vector = std::conditional_t<sizeof(Word) == 4, Vector32, Vector64>;
  static constexpr int kLanes = sizeof(Vector) / sizeof(Word);
  static constexpr int kVectors = (kMinStacks + kLanes - 1) / kLanes;
  static constexpr int kStacks = kVectors * kLanes;
  static constexpr int kRows = 8 * sizeof(Word);
  static constexpr Word kTopRow = Word{1} << (kRows - 1);

  template <class Make>
  SAINTLY_INLINE static Plane From(Make make) {
    Plane plane;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) plane.v[i] = make(i);
    return plane;
  }
  SAINTLY_INLINE static Plane Fill(Word word) {
    return From([&](int) { return Vector{} + word; });
  }
  SAINTLY_INLINE static Plane Load(const Word* words) {
    return From([&](int i) {
      Vector vector;
      std::memcpy(&vector, words + i * kLanes, sizeof vector);
      return vector;
    });
  }
  // `word` in one stack and nothing elsewhere.
  SAINTLY_INLINE static Plane Column(int stack, Word word = ~Word{0}) {
    static constexpr auto kStep = [] {
      std::array<Word, 2 * kStacks> words{};
      words[kStacks] = ~Word{0};
      return words;
    }();
    return Load(&kStep[kStacks - stack]) & Fill(word);
  }
  SAINTLY_INLINE void Store(Word* words) const {
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) std::memcpy(words + i * kLanes, &v[i], sizeof v[i]);
  }
  SAINTLY_INLINE std::array<Word, kStacks> Words() const {
    std::array<Word, kStacks> words;
    Store(words.data());
    return words;
  }

#define SAINTLY_LANEWISE(op)                                   \
  SAINTLY_INLINE Plane operator op(const Plane& other) const { \
    return From([&](int i) { return v[i] op other.v[i]; });    \
  }
  SAINTLY_LANEWISE(&)
  SAINTLY_LANEWISE(|)
  SAINTLY_LANEWISE(^)
  SAINTLY_LANEWISE(+)
  SAINTLY_LANEWISE(-)
#undef SAINTLY_LANEWISE
  SAINTLY_INLINE Plane operator~() const {
    return From([&](int i) { return ~v[i]; });
  }
  // All ones in the stacks whose word is `word`.
  SAINTLY_INLINE Plane Equals(Word word) const {
    return From([&](int i) { return Vector(v[i] == word); });
  }

  // Every bit, moved.
  SAINTLY_INLINE Plane Up(int rows = 1) const {
    return From([&](int i) { return v[i] << rows; });
  }
  SAINTLY_INLINE Plane Down(int rows = 1) const {
    return From([&](int i) { return v[i] >> rows; });
  }
  SAINTLY_INLINE Plane Left() const {
    return From([&](int i) { return Shuffle<1>(v[i], i + 1 < kVectors ? v[i + 1] : Vector{}); });
  }
  SAINTLY_INLINE Plane Right() const {
    return From([&](int i) { return Shuffle<kLanes - 1>(i > 0 ? v[i - 1] : Vector{}, v[i]); });
  }
  SAINTLY_INLINE Plane Beside() const { return Left() | Right(); }
  SAINTLY_INLINE Plane Around() const { return Beside() | Up() | Down(); }

  SAINTLY_INLINE Vector Union() const {
    Vector all = v[0];
#pragma GCC unroll 16
    for (int i = 1; i < kVectors; ++i) all |= v[i];
    return all;
  }
  SAINTLY_INLINE bool Any() const { return AnyBit(Vector64(Union())); }
  // A bit for each row, or each stack, that has any.
  SAINTLY_INLINE Word Rows() const {
    const Vector all = Union();
    Word rows = 0;
    for (int lane = 0; lane < kLanes; ++lane) rows |= all[lane];
    return rows;
  }
  SAINTLY_INLINE U32 Stacks() const {
    U32 stacks = 0;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) stacks |= TopBits(Vector(v[i] != 0)) << (i * kLanes);
    return stacks;
  }
  SAINTLY_INLINE int Count() const {
    int count = 0;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) {
#pragma GCC unroll 4
      for (U32 j = 0; j < sizeof(Vector) / 8; ++j) count += PopCount(Vector64(v[i])[j]);
    }
    return count;
  }
  // Only the lowest bit and, within its row, the leftmost. There must be one.
  SAINTLY_INLINE Plane Least() const {
    const Word row = Rows() & -Rows();
    return Column(std::countr_zero((*this & Fill(row)).Stacks()), row);
  }

  Vector v[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops vector attributes.
};

using NarrowPlane = Plane<U32, 8>;
using WidePlane = Plane<U32, 20>;
using TallPlane = Plane<U64, 20>;

}  // namespace saintly::engine::SAINTLY_ISA
