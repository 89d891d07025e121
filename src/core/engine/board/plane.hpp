#pragma once

#include "engine/isa/vector.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Plane has one bit for each cell of a rectangle. It is at least kMinStacks wide, in as many
// vectors as that takes.
template <class WordType, int kMinStacks>
struct Plane {
  using Word = WordType;
  using Vector = VectorOf<Word>;
  static constexpr int kLanes = kLanesOf<Vector>;
  static constexpr int kVectors = (kMinStacks + kLanes - 1) / kLanes;
  static constexpr int kStacks = kVectors * kLanes;
  static constexpr int kRows = 8 * sizeof(Word);
  static constexpr Word kTopRow = Word{1} << (kRows - 1);

  template <class Make>
  static Plane From(Make make) {
    Plane plane;
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) plane[i] = make(i);
    return plane;
  }
  static Plane Fill(Word word) {
    return From([&](int) { return Vector{} + word; });
  }
  // Returns all ones in the stacks from `from` up to `to`.
  static Plane Between(int from, int to) {
    static constexpr auto kNumbers = [] {
      std::array<Word, kStacks> numbers{};
      for (int stack = 0; stack < kStacks; ++stack) numbers[stack] = stack;
      return numbers;
    }();
    return Read(kNumbers.data()).Exceeds(from - 1) & ~Read(kNumbers.data()).Exceeds(to - 1);
  }
  static Plane Read(const Word* words) {
    return From([&](int i) { return Load<Vector>(words + i * kLanes); });
  }
  void Write(Word* words) const {
#pragma GCC unroll 16
    for (int i = 0; i < kVectors; ++i) Store(words + i * kLanes, v[i]);
  }
  std::array<Word, kStacks> Words() const {
    std::array<Word, kStacks> words;
    Write(words.data());
    return words;
  }

  Vector& operator[](int i) { return v[i]; }
  const Vector& operator[](int i) const { return v[i]; }

#define SAINTLY_LANEWISE(op)                              \
  Plane operator op(const Plane& other) const {           \
    return From([&](int i) { return v[i] op other[i]; }); \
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
  // Returns all ones in the stacks whose word is `word`.
  Plane Equals(Word word) const {
    return From([&](int i) { return Vector(v[i] == word); });
  }
  // Returns all ones in the stacks whose word, as a signed number, is greater than `number`.
  Plane Exceeds(int number) const {
    return From([&](int i) { return Vector(Signed32(v[i]) > number); });
  }

  // The shifts move every bit up or down within its stack.
  Plane operator<<(int rows) const {
    return From([&](int i) { return v[i] << rows; });
  }
  Plane operator>>(int rows) const {
    return From([&](int i) { return v[i] >> rows; });
  }

  Vector v[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops vector attributes.
};

// These let one piece of code serve a plane or a single vector.
template <class Vector>
Vector Union(Vector vector) {
  return vector;
}
template <class Word, int kMinStacks>
VectorOf<Word> Union(const Plane<Word, kMinStacks>& plane) {
  VectorOf<Word> all = plane[0];
#pragma GCC unroll 16
  for (int i = 1; i < Plane<Word, kMinStacks>::kVectors; ++i) all |= plane[i];
  return all;
}
template <class Bits>
bool Any(const Bits& bits) {
  return AnyBit(Vector64(Union(bits)));
}
template <class Word, int kMinStacks>
U32 StacksOf(const Plane<Word, kMinStacks>& plane) {
  using P = Plane<Word, kMinStacks>;
  static_assert(P::kStacks <= 32, "a bit for each");
  const P empty = plane.Equals(0);
  U32 stacks = 0;
#pragma GCC unroll 16
  for (int i = 0; i < P::kVectors; ++i) stacks |= TopBits(empty[i]) << (i * P::kLanes);
  return stacks ^ static_cast<U32>(LowBits(P::kStacks));
}

// Returns the greatest word of a plane of small numbers.
template <int kMinStacks>
int Greatest(const Plane<U32, kMinStacks>& plane) {
  auto all = Signed32(plane[0]);
  const auto take = [&](Signed32 other) { all = all > other ? all : other; };
#pragma GCC unroll 16
  for (int i = 1; i < Plane<U32, kMinStacks>::kVectors; ++i) take(Signed32(plane[i]));
  if constexpr (sizeof all == 64) take(Shuffle<sizeof all / 8>(all, all));
  if constexpr (sizeof all >= 32) take(Shuffle<4>(all, all));
  take(ShuffleBlocks<2>(all, all));
  take(ShuffleBlocks<1>(all, all));
  return all[0];
}

// Most boards are no wider than the contest's, and one plane of this many stacks holds them.
inline constexpr int kUsualStacks = 20;

using NarrowPlane = Plane<U32, 8>;
using MiddlePlane = Plane<U32, 16>;
using WidePlane = Plane<U32, kUsualStacks>;
using TallPlane = Plane<U64, kUsualStacks>;
static_assert(TallPlane::kStacks <= WidePlane::kStacks, "the board's margins are cut to the wider");

}  // namespace saintly::engine::SAINTLY_ISA
