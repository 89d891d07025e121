#pragma once

#include "engine/isa/vector.hpp"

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
  static Plane From(Make make) {
    Plane plane;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) plane.v[i] = make(i);
    return plane;
  }
  static Plane Fill(Word word) {
    return From([&](int) { return Vector{} + word; });
  }
  static Plane Load(const Word* words) {
    return From([&](int i) {
      Vector vector;
      std::memcpy(&vector, words + i * kLanes, sizeof vector);
      return vector;
    });
  }
  // `word` in one stack and nothing elsewhere. Stack kStacks is none.
  static Plane Column(int stack, Word word = ~Word{0}) {
    static constexpr auto kOne = [] {
      std::array<Word, 2 * kStacks> words{};
      words[kStacks] = ~Word{0};
      return words;
    }();
    return Load(&kOne[kStacks - stack]) & Fill(word);
  }
  void Store(Word* words) const {
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) std::memcpy(words + i * kLanes, &v[i], sizeof v[i]);
  }
  std::array<Word, kStacks> Words() const {
    std::array<Word, kStacks> words;
    Store(words.data());
    return words;
  }

#define SAINTLY_LANEWISE(op)                                \
  Plane operator op(const Plane& other) const {             \
    return From([&](int i) { return v[i] op other.v[i]; }); \
  }
  SAINTLY_LANEWISE(&)
  SAINTLY_LANEWISE(|)
  SAINTLY_LANEWISE(^)
  SAINTLY_LANEWISE(+)
  SAINTLY_LANEWISE(-)
#undef SAINTLY_LANEWISE
  Plane operator~() const {
    return From([&](int i) { return ~v[i]; });
  }
  // All ones in the stacks whose word is `word`.
  Plane Equals(Word word) const {
    return From([&](int i) { return Vector(v[i] == word); });
  }

  // Every bit, moved.
  Plane operator<<(int rows) const {
    return From([&](int i) { return v[i] << rows; });
  }
  Plane operator>>(int rows) const {
    return From([&](int i) { return v[i] >> rows; });
  }
  Plane Up() const { return *this << 1; }
  Plane Down() const { return *this >> 1; }
  Plane Left() const {
    return From([&](int i) { return Shuffle<1>(v[i], i + 1 < kVectors ? v[i + 1] : Vector{}); });
  }
  Plane Right() const {
    return From([&](int i) { return Shuffle<kLanes - 1>(i > 0 ? v[i - 1] : Vector{}, v[i]); });
  }
  Plane Beside() const { return Left() | Right(); }
  Plane Around() const { return Beside() | Up() | Down(); }

  Vector Union() const {
    Vector all = v[0];
#pragma GCC unroll 16
    for (int i = 1; i < kVectors; ++i) all |= v[i];
    return all;
  }
  bool Any() const { return AnyBit(Vector64(Union())); }
  // A bit for each row, or each stack, that has any.
  Word Rows() const {
    auto all = Vector64(Union());
    if constexpr (sizeof all == 32) all |= Shuffle<2>(all, all);
    const U64 rows = all[0] | all[1];
    return static_cast<Word>(kRows == 32 ? rows | rows >> 32 : rows);
  }
  U32 Stacks() const {
    U32 stacks = 0;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) stacks |= TopBits(Vector(v[i] != 0)) << (i * kLanes);
    return stacks;
  }
  int Count() const {
    Vector64 bytes{};
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) bytes += CountInBytes(Vector64(v[i]));
    return SumOfBytes(bytes);
  }
  // Only the lowest bit and, within its row, the leftmost. There must be one.
  Plane Least() const {
    const Word row = Rows() & -Rows();
    return Column(std::countr_zero((*this & Fill(row)).Stacks()), row);
  }

  Vector v[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops vector attributes.
};

using NarrowPlane = Plane<U32, 8>;
using MiddlePlane = Plane<U32, 12>;
using WidePlane = Plane<U32, 20>;
using TallPlane = Plane<U64, 20>;

// Planes and plain words have the same operators, and these let one piece of code serve both.
template <class Bits>
Bits Load(const U64* words) {
  if constexpr (std::is_integral_v<Bits>) {
    return *words;
  } else {
    return Bits::Load(words);
  }
}
inline void Store(U64* words, U64 word) { *words = word; }
template <class P>
void Store(U64* words, const P& plane) {
  plane.Store(words);
}

template <class Bits>
concept Is32Rows = Bits::kRows == 32;

// The lower 32 rows of a plane.
template <Is32Rows P>
P Narrowed(const Plane<U64, P::kStacks>& tall) {
  constexpr int kLowHalf = std::endian::native == std::endian::little ? 0 : 1;
  return P::From([&](int i) {
    return Shuffle<kLowHalf, 2>(Vector32(tall.v[2 * i]), Vector32(tall.v[2 * i + 1]));
  });
}

template <class P>
Plane<U64, P::kStacks> Widened(const P& plane) {
  return Plane<U64, P::kStacks>::From([&](int i) {
    if constexpr (Is32Rows<P>) {
      const Vector32 v = plane.v[i / 2];
      return Vector64(i % 2 == 0 ? Shuffle<0, 1, 2>(v, v) : Shuffle<P::kLanes / 2, 1, 2>(v, v)) >>
             32;
    } else {
      return plane.v[i];
    }
  });
}

}  // namespace saintly::engine::SAINTLY_ISA
