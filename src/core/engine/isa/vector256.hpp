#pragma once

#include "engine/isa/vector.hpp"

namespace saintly::engine::SAINTLY_ISA {

inline U32 TopBits(Vector32 v) { return _mm256_movemask_ps(__m256(v)); }
inline U32 TopBits(Vector64 v) { return _mm256_movemask_pd(__m256d(v)); }
inline bool AnyBit(Vector64 v) { return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0; }
inline Vector32 RowsFrom(Vector32 first) { return ~Vector32{} << first; }

// Looks the low half of each byte up in a table of sixteen counts.
inline Vector64 CountInLowHalves(Vector64 v) {
  constexpr U64 kLow = 0x0302020102010100;
  constexpr U64 kHigh = 0x0403030203020201;
  const auto table = __m256i(Vector64{kLow, kHigh, kLow, kHigh});
  return Vector64(_mm256_shuffle_epi8(table, __m256i(v & 0x0F0F0F0F0F0F0F0F)));
}
inline Vector64 CountBits(Vector64 v) {
  const Vector64 bytes = CountInLowHalves(v) + CountInLowHalves(v >> 4);
  return Vector64(_mm256_sad_epu8(__m256i(bytes), __m256i{}));
}

}  // namespace saintly::engine::SAINTLY_ISA
