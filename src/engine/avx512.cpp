#ifdef __x86_64__

#define SAINTLY_ISA avx512
#define SAINTLY_VECTOR_BYTES 32
#include "engine/paths.hpp"
#include "engine/target.hpp"

#ifdef __clang__
#pragma clang attribute push( \
    __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512vl"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512vl")
#endif
#include "engine/position.hpp"
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace saintly::engine {

std::unique_ptr<Position> MakeAvx512Position(const Board& board, Reading reading) {
  return std::make_unique<avx512::BitPosition>(board, reading);
}

}  // namespace saintly::engine

#endif
