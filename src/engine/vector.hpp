#pragma once

#include "engine/target.hpp"

// One machine vector, through the compiler's vector extension. Only this file knows the CPU.
namespace saintly::engine::SAINTLY_ISA {

using U32 = std::uint32_t;
using U64 = std::uint64_t;
using Vector32 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U32;
using Vector64 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U64;

// Lane i of the result is lane kFirst + i * kStep / kRepeat of `a` followed by `b`.
template <int kFirst, int kStep = 1, int kRepeat = 1, class Vector>
Vector Shuffle(Vector a, Vector b) {
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
#ifdef __clang__
    return __builtin_shufflevector(a, b, (kFirst + kLane * kStep / kRepeat)...);
#else
    return __builtin_shuffle(a, b, Vector{(kFirst + kLane * kStep / kRepeat)...});
#endif
  }
  (std::make_integer_sequence<int, sizeof a / sizeof a[0]>());
}

// The top bit of each lane.
template <class Vector>
U32 TopBits(Vector v) {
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

inline bool AnyBit(Vector64 v) {
#if SAINTLY_VECTOR_BYTES == 32
  return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0;
#elif defined(__x86_64__)
  return TopBits(Vector32(v) == 0) != 15;
#else
  return (v[0] | v[1]) != 0;
#endif
}

// In each lane, the bits from `first` up. `first` is signed, and may lie outside the lane.
inline Vector32 RowsFrom(Vector32 first) {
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

// The number of bits in each byte.
inline Vector64 CountInBytes(Vector64 v) {
  constexpr U64 kNibbles = 0x0F0F0F0F0F0F0F0F;
#if SAINTLY_VECTOR_BYTES == 32
  constexpr U64 kLow = 0x0302020102010100;
  constexpr U64 kHigh = 0x0403030203020201;
  const auto table = __m256i(Vector64{kLow, kHigh, kLow, kHigh});
  return Vector64(_mm256_shuffle_epi8(table, __m256i(v & kNibbles))) +
         Vector64(_mm256_shuffle_epi8(table, __m256i(v >> 4 & kNibbles)));
#else
  v -= v >> 1 & 0x5555555555555555;
  v = (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333);
  return (v + (v >> 4)) & kNibbles;
#endif
}

inline int SumOfBytes(Vector64 v) {
#if SAINTLY_VECTOR_BYTES == 32
  v = Vector64(_mm256_sad_epu8(__m256i(v), __m256i{}));
  v += Shuffle<2>(v, v);
#elif defined(__x86_64__)
  v = Vector64(_mm_sad_epu8(__m128i(v), __m128i{}));
#else
  v = ((v & 0x00FF00FF00FF00FF) + (v >> 8 & 0x00FF00FF00FF00FF)) * 0x0001000100010001 >> 48;
#endif
  return static_cast<int>(v[0] + v[1]);
}

// Tells `visit` the number of each set bit.
template <class Visit>
void ForBits(U64 bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// The lowest `count` bits, for a count from 0 to 64.
inline U64 LowBits(int count) { return count < 64 ? (U64{1} << count) - 1 : ~U64{0}; }

}  // namespace saintly::engine::SAINTLY_ISA
