#pragma once

#include "engine/isa/target.hpp"

// This file works on one machine vector, through the compiler's vector extension. Each lane is a
// stack, with its lowest row in bit 0.
namespace saintly::engine::SAINTLY_ISA {

using U16 = std::uint16_t;
using U32 = std::uint32_t;
using U64 = std::uint64_t;
using Vector16 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U16;
using Vector32 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U32;
using Vector64 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U64;
using Signed32 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = std::int32_t;
static_assert(sizeof(Vector64) == 16 || sizeof(Vector64) == 32 || sizeof(Vector64) == 64);

template <class Word>
using VectorOf = std::conditional_t<sizeof(Word) == 2, Vector16,
                                    std::conditional_t<sizeof(Word) == 4, Vector32, Vector64>>;
template <class Vector>
using WordOf = std::remove_cvref_t<decltype(Vector{}[0])>;
template <class Vector>
inline constexpr int kLanesOf = sizeof(Vector) / sizeof(WordOf<Vector>);
// This says which of a U64's two U32s is the low one.
inline constexpr int kLowHalf = std::endian::native == std::endian::little ? 0 : 1;

// Each instruction set defines these, which the extension lacks.
inline U32 TopBits(Vector32 v);  // Returns the top bit of each lane.
inline U32 TopBits(Vector64 v);
inline bool AnyBit(Vector64 v);
inline Vector32 RowsFrom(Vector32 first);  // Returns all ones, shifted left by 0 to 31.
inline Vector64 CountBits(Vector64 v);     // Returns the number of set bits in each lane.

// These are the two halves of CountBits(), for an instruction set that has no better way.
inline Vector64 CountInBytes(Vector64 v) {
  v -= v >> 1 & 0x5555555555555555;
  v = (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333);
  return (v + (v >> 4)) & 0x0F0F0F0F0F0F0F0F;
}
inline Vector64 SumBytes(Vector64 v) {
  v += v >> 8;
  v += v >> 16;
  return (v + (v >> 32)) & 0xFF;
}

// Lane i of the result is lane pick(i) of `a` followed by `b`. `pick` must be a constant function.
template <class Vector, class Pick>
Vector Permute(Vector a, Vector b, Pick /*pick*/) {
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
#ifdef __clang__
    return __builtin_shufflevector(a, b, Pick{}(kLane)...);
#else
    return __builtin_shuffle(
        a, b, VectorOf<WordOf<Vector>>{std::integral_constant<int, Pick{}(kLane)>::value...});
#endif
  }
  (std::make_integer_sequence<int, kLanesOf<Vector>>());
}

// Lane i of the result is lane kFirst + i * kStep / kRepeat of `a` followed by `b`.
template <int kFirst, int kStep = 1, int kRepeat = 1, class Vector>
Vector Shuffle(Vector a, Vector b) {
  return Permute(a, b, [](int i) { return kFirst + i * kStep / kRepeat; });
}

// Does Shuffle<kFirst>() within each 16 bytes, which every instruction set can do in one step.
template <int kFirst, class Vector>
Vector ShuffleBlocks(Vector a, Vector b) {
  constexpr int kSpan = 16 / sizeof a[0];
  return Permute(a, b, [](int i) {
    return kFirst + i + (kFirst + i % kSpan) / kSpan * (kLanesOf<Vector> - kSpan);
  });
}

// Returns, in each 16 bytes, the even lanes of `a` and then those of `b`. Only floats have one
// instruction for it.
inline Vector32 EvenLanes(Vector32 a, Vector32 b) {
  using Floats [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = float;
  return Vector32(Permute(Floats(a), Floats(b), [](int i) {
    return i / 4 * 4 + i % 2 * 2 + i / 2 % 2 * kLanesOf<Vector32>;
  }));
}
// Puts all the lanes that EvenLanes() took from `a` before those from `b`.
inline Vector32 InOrder(Vector32 v) {
  constexpr int kLanes = kLanesOf<Vector64>;
  return Vector32(
      Permute(Vector64(v), Vector64(v), [](int i) { return 2 * i % kLanes + 2 * i / kLanes; }));
}
// Returns the left or the right half of a vector's stacks, with 32 empty rows on top.
template <int kHalf>
Vector64 Widened(Vector32 v) {
  return Vector64(Shuffle<kHalf * kLanesOf<Vector64>, 1, 2>(v, v)) >> 32;
}

// These return a bit for each row, or for each stack, that has any bit set.
template <class Vector>
WordOf<Vector> RowsOf(Vector v) {
  auto all = Vector64(v);
  if constexpr (sizeof v == 64) all |= Shuffle<sizeof v / 16>(all, all);
  if constexpr (sizeof v >= 32) all |= Shuffle<2>(all, all);
  U64 rows = all[0] | all[1];
  if constexpr (sizeof v[0] <= 4) rows |= rows >> 32;
  if constexpr (sizeof v[0] == 2) rows |= rows >> 16;
  return static_cast<WordOf<Vector>>(rows);
}
template <class Vector>
U32 StacksOf(Vector v) {
  if constexpr (sizeof v[0] > 2) {
    return TopBits(Vector(v == 0)) ^ ((1U << kLanesOf<Vector>)-1);
  } else {
    U32 stacks = 0;
#pragma GCC unroll 32
    for (int lane = 0; lane < kLanesOf<Vector>; ++lane) stacks |= (v[lane] != 0 ? 1U : 0U) << lane;
    return stacks;
  }
}

inline int SumOf(Vector64 v) {
  if constexpr (sizeof v == 64) v += Shuffle<sizeof v / 16>(v, v);
  if constexpr (sizeof v >= 32) v += Shuffle<2>(v, v);
  return static_cast<int>(v[0] + v[1]);
}

// These load and store a vector, or a plain word, at any address.
template <class Bits>
Bits Load(const void* from) {
  Bits bits;
  std::memcpy(&bits, from, sizeof bits);
  return bits;
}
template <class Bits>
void Store(void* to, const Bits& bits) {
  std::memcpy(to, &bits, sizeof bits);
}
// The compiler knows that this overload changes nothing but words.
inline void Store(U64* to, U64 word) { *to = word; }

// Returns all ones in one lane. A lane a little outside the vector gives all zeros.
template <class Vector>
Vector OneLane(int lane) {
  static constexpr auto kOne = [] {
    std::array<WordOf<Vector>, 2 * sizeof(Vector)> words{};
    words[sizeof(Vector)] = static_cast<WordOf<Vector>>(-1);
    return words;
  }();
  return Load<Vector>(&kOne[sizeof(Vector) - lane]);
}

// Returns only the first lane that has any bit.
template <class Vector>
Vector Leftmost(Vector v) {
  return v & OneLane<Vector>(std::countr_zero(StacksOf(v) | U64{1} << kLanesOf<Vector>));
}

// Tells `visit` the number of each set bit.
template <class Visit>
void ForBits(U64 bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

inline U64 LowBits(int count) { return count < 64 ? (U64{1} << count) - 1 : ~U64{0}; }

}  // namespace saintly::engine::SAINTLY_ISA
