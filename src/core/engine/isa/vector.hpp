#pragma once

#include "engine/isa/target.hpp"

// One machine vector, through the compiler's vector extension.
namespace saintly::engine::SAINTLY_ISA {

using U32 = std::uint32_t;
using U64 = std::uint64_t;
using Vector32 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U32;
using Vector64 [[gnu::vector_size(SAINTLY_VECTOR_BYTES)]] = U64;

// What the extension lacks. Each instruction set defines these.
inline U32 TopBits(Vector32 v);  // Of each lane.
inline U32 TopBits(Vector64 v);
inline bool AnyBit(Vector64 v);
inline Vector32 RowsFrom(Vector32 first);  // All ones, shifted left by 0 to 31.
inline Vector64 CountInBytes(Vector64 v);
inline int SumOfBytes(Vector64 v);

template <int kFirst, int kStep, int kRepeat, class Vector, int... kLane>
Vector Shuffle(Vector a, Vector b, std::integer_sequence<int, kLane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(a, b, (kFirst + kLane * kStep / kRepeat)...);
#else
  return __builtin_shuffle(a, b, Vector{(kFirst + kLane * kStep / kRepeat)...});
#endif
}

// Lane i of the result is lane kFirst + i * kStep / kRepeat of `a` followed by `b`.
template <int kFirst, int kStep = 1, int kRepeat = 1, class Vector>
Vector Shuffle(Vector a, Vector b) {
  return Shuffle<kFirst, kStep, kRepeat>(a, b,
                                         std::make_integer_sequence<int, sizeof a / sizeof a[0]>());
}

// Tells `visit` the number of each set bit.
template <class Visit>
void ForBits(U64 bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

inline U64 LowBits(int count) { return count < 64 ? (U64{1} << count) - 1 : ~U64{0}; }

}  // namespace saintly::engine::SAINTLY_ISA
