#pragma once

#include "engine/isa/vector.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace saintly::engine::SAINTLY_ISA {

#ifdef __SSE2__
inline U32 TopBits(Vector32 v) { return _mm_movemask_ps(__m128(v)); }
inline U32 TopBits(Vector64 v) { return _mm_movemask_pd(__m128d(v)); }
inline bool AnyBit(Vector64 v) { return TopBits(Vector32(Vector32(v) == 0)) != 15; }
// SSE2 cannot shift each lane by its own count, but it can convert the float -2^first.
inline Vector32 RowsFrom(Vector32 first) {
  return Vector32(_mm_cvttps_epi32(__m128((first << 23) + 0xBF800000)));
}
inline Vector64 CountBits(Vector64 v) {
  return Vector64(_mm_sad_epu8(__m128i(CountInBytes(v)), __m128i{}));
}
#else
inline U32 TopBits(Vector32 v) {
  v = v >> 31 << Vector32{0, 1, 2, 3};
  return v[0] + v[1] + v[2] + v[3];
}
inline U32 TopBits(Vector64 v) { return v[0] >> 63 | v[1] >> 63 << 1; }
inline bool AnyBit(Vector64 v) { return (v[0] | v[1]) != 0; }
inline Vector32 RowsFrom(Vector32 first) { return ~Vector32{} << first; }
inline Vector64 CountBits(Vector64 v) { return SumBytes(CountInBytes(v)); }
#endif

}  // namespace saintly::engine::SAINTLY_ISA
