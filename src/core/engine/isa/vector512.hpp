#pragma once

#include "engine/isa/vector.hpp"

namespace saintly::engine::SAINTLY_ISA {

inline U32 TopBits(Vector32 v) { return _mm512_cmplt_epi32_mask(__m512i(v), __m512i{}); }
inline U32 TopBits(Vector64 v) { return _mm512_cmplt_epi64_mask(__m512i(v), __m512i{}); }
inline bool AnyBit(Vector64 v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)) != 0; }
inline Vector32 RowsFrom(Vector32 first) { return ~Vector32{} << first; }

// Looks the low half of each byte up in a table of sixteen counts.
inline Vector64 CountInLowHalves(Vector64 v) {
  const __m512i table = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
  return Vector64(_mm512_shuffle_epi8(table, __m512i(v & 0x0F0F0F0F0F0F0F0F)));
}
inline Vector64 CountBits(Vector64 v) {
  const Vector64 bytes = CountInLowHalves(v) + CountInLowHalves(v >> 4);
  return Vector64(_mm512_sad_epu8(__m512i(bytes), __m512i{}));
}

}  // namespace saintly::engine::SAINTLY_ISA
