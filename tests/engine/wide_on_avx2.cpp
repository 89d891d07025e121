#ifdef __x86_64__

#include "tests/engine/comparison.hpp"

#define SAINTLY_ISA wide_on_avx2
#define SAINTLY_VECTOR_BYTES 64
#define SAINTLY_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt"
#define SAINTLY_OPERATIONS "tests/engine/vector512_on_avx2.hpp"
#define SAINTLY_HOT
#include "engine/isa/x86_path.hpp"

std::unique_ptr<saintly::Position> saintly::test::MakeWidePositionOnAvx2(const Board& board,
                                                                         Reading reading) {
  return std::make_unique<engine::wide_on_avx2::BitPosition>(board, reading);
}

#endif
