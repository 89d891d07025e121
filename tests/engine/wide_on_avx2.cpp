// The source of the avx512 path, with each 512-bit operation compiled into narrower ones.

#include "tests/engine/comparison.hpp"

#ifdef __x86_64__
#define SAINTLY_ISA wide_on_avx2
#define SAINTLY_VECTOR_BYTES 64
#define SAINTLY_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt"
#define SAINTLY_OPERATIONS "tests/engine/vector512_on_avx2.hpp"
#define SAINTLY_HOT
#include "engine/paths/x86.hpp"
#endif

// None unless the CPU has AVX2 and no more: with AVX-512 the library's own path is tested.
std::span<const saintly::engine::CodePath> saintly::test::PathsToTest() {
#ifdef __x86_64__
  static constexpr engine::CodePath kStandIn{
      "avx512 on avx2",
      [](const Board& board, Reading reading, engine::Crew crew) -> std::unique_ptr<Position> {
        return std::make_unique<engine::wide_on_avx2::BitPosition>(board, reading, crew);
      }};
  if (engine::AvailablePaths().back().name == "avx2") return {&kStandIn, 1};
#endif
  return {};
}
