#pragma once

#include "engine/target.hpp"

// One machine vector, through the compiler's vector extension. Only this file knows the CPU.
namespace saintly::engine::SAINTLY_ISA {

using U32 = std::uint32_t;
using U64 = std::uint64_t;
using Vector32 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U32;
using Vector64 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U64;

// Lane i of the result is lane kFirst + i * kStep of `a` followed by `b`.
template <int kFirst, int kStep, class Vector, int... kLane>
SAINTLY_INLINE Vector Shuffle(Vector a, Vector b, std::integer_sequence<int, kLane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(a, b, (kFirst + kLane * kStep)...);
#else
  return __builtin_shuffle(a, b, Vector{(kFirst + kLane * kStep)...});
#endif
}

template <int kFirst, int kStep = 1, class Vector>
SAINTLY_INLINE Vector Shuffle(Vector a, Vector b) {
  return Shuffle<kFirst, kStep>(a, b, std::make_integer_sequence<int, sizeof a / sizeof a[0]>());
}

template <int kFirst, int... kLane>
SAINTLY_INLINE Vector32 Twice(Vector32 v, std::integer_sequence<int, kLane...> /*lanes*/) {
  return Vector32{v[kFirst + kLane / 2]...};
}

// One half of the lanes, each in 64 bits.
template <int kHalf>
SAINTLY_INLINE Vector64 Widen(Vector32 v) {
  constexpr int kLanes = sizeof v / 8;
  return Vector64(Twice<kHalf * kLanes>(v, std::make_integer_sequence<int, 2 * kLanes>())) >> 32;
}

// The top bit of each lane.
template <class Vector>
SAINTLY_INLINE U32 TopBits(Vector v) {
#if SAINTLY_VECTOR_BYTES == 32
  return sizeof v[0] == 4 ? _mm256_movemask_ps(__m256(v)) : _mm256_movemask_pd(__m256d(v));
#elif defined(__x86_64__)
  return sizeof v[0] == 4 ? _mm_movemask_ps(__m128(v)) : _mm_movemask_pd(__m128d(v));
#else
  U32 bits = 0;
  for (U32 i = 0; i < sizeof v / sizeof v[0]; ++i) bits |= (v[i] >> (8 * sizeof v[0] - 1)) << i;
  return bits;
#endif
}

SAINTLY_INLINE bool AnyBit(Vector64 v) {
#if SAINTLY_VECTOR_BYTES == 32
  return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0;
#elif defined(__x86_64__)
  return TopBits(Vector32(v) == 0) != 15;
#else
  return (v[0] | v[1]) != 0;
#endif
}

// In each lane, the bits from `first` up. `first` is signed, and may lie outside the lane.
SAINTLY_INLINE Vector32 RowsFrom(Vector32 first) {
  using Signed [[gnu::vector_size(sizeof first)]] = std::int32_t;
  const Vector32 shift = first & Vector32(Signed(first) > 0) & 31;
#if SAINTLY_VECTOR_BYTES == 16 && defined(__x86_64__)
  // SSE2 cannot shift each lane by its own count, but it can convert the float -2^shift.
  const auto rows = Vector32(_mm_cvttps_epi32(__m128((shift << 23) + 0xBF800000)));
#else
  const Vector32 rows = ~Vector32{} << shift;
#endif
  return rows & Vector32(Signed(first) < 32);
}

SAINTLY_INLINE int PopCount(U64 word) {
#if SAINTLY_VECTOR_BYTES == 16 && defined(__x86_64__)  // The builtin would be a library call.
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return static_cast<int>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
#else
  return __builtin_popcountll(word);
#endif
}

// The lowest `count` bits, for a count from 0 to 64.
SAINTLY_INLINE U64 LowBits(int count) { return count < 64 ? (U64{1} << count) - 1 : ~U64{0}; }

}  // namespace saintly::engine::SAINTLY_ISA
