#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "generate/random.hpp"
#include "position/contest.hpp"
#include "saintly/board.hpp"

namespace saintly::generate {

// A Kind is a family of boards. None holds more special coins than the contest allows.
struct Kind {
  std::string_view name;
  std::string_view description;
  Board (*make)(Size, Random&);
  Size size{};  // This is the default size. A side of 1 cannot be changed.
};

// Returns the ten kinds that the benchmark times.
std::span<const Kind> BenchmarkKinds();
// Returns kinds that bring out mistakes in solutions.
std::span<const Kind> BugFindingKinds();
// Returns the kinds that are built to be slow. The benchmark shows them beside its mean, and not in
// it.
std::span<const Kind> WorstCaseKinds();

// Returns those three lists, joined in that order.
std::vector<Kind> AllKinds();

// Returns null for an unknown name.
const Kind* FindKind(std::string_view name);

// Returns the nearest size to `wanted` that the kind can have.
Size FitSize(const Kind& kind, Size wanted);

// Throws std::invalid_argument for a size that the kind cannot have, or past the library's limits.
Board Generate(const Kind& kind, Size size, std::uint64_t seed);

}  // namespace saintly::generate
