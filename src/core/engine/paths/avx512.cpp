#ifdef __x86_64__

#define SAINTLY_ISA avx512
#define SAINTLY_VECTOR_BYTES 64
#define SAINTLY_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512bw"
#define SAINTLY_OPERATIONS "engine/isa/vector512.hpp"
#include "engine/paths/x86.hpp"

std::unique_ptr<saintly::Position> saintly::engine::MakeAvx512Position(const Board& board,
                                                                       Reading reading, Crew crew) {
  return std::make_unique<avx512::BitPosition>(board, reading, crew);
}

#endif
