#pragma once

#include "engine/isa/vector.hpp"

// What isa/vector512.hpp does with AVX-512 instructions, without them.
namespace saintly::engine::SAINTLY_ISA {

template <int kHalf>
__m256i Half(Vector64 v) {
  return Load<__m256i>(reinterpret_cast<const char*>(&v) + kHalf * sizeof(__m256i));
}

inline U32 TopBits(Vector32 v) {
  return _mm256_movemask_ps(__m256(Half<0>(Vector64(v)))) |
         _mm256_movemask_ps(__m256(Half<1>(Vector64(v)))) << 8;
}
inline U32 TopBits(Vector64 v) {
  return _mm256_movemask_pd(__m256d(Half<0>(v))) | _mm256_movemask_pd(__m256d(Half<1>(v))) << 4;
}
inline bool AnyBit(Vector64 v) {
  const __m256i both = Half<0>(v) | Half<1>(v);
  return _mm256_testz_si256(both, both) == 0;
}
inline Vector32 RowsFrom(Vector32 first) { return ~Vector32{} << first; }
inline Vector64 CountBits(Vector64 v) { return SumBytes(CountInBytes(v)); }

}  // namespace saintly::engine::SAINTLY_ISA
