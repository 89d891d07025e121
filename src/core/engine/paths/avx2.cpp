#ifdef __x86_64__

#define SAINTLY_ISA avx2
#define SAINTLY_VECTOR_BYTES 32
#define SAINTLY_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt"
#define SAINTLY_OPERATIONS "engine/isa/vector256.hpp"
#include "engine/paths/x86.hpp"

std::unique_ptr<saintly::Position> saintly::engine::MakeAvx2Position(const Board& board,
                                                                     Reading reading, Crew crew) {
  return std::make_unique<avx2::BitPosition>(board, reading, crew);
}

#endif
