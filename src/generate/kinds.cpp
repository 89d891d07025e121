#include "generate/kinds.hpp"

#include <stdexcept>

#include "support/format.hpp"

namespace saintly::generate {

const Kind* FindKind(std::string_view name) {
  for (const std::span<const Kind> kinds : {BenchmarkKinds(), BugFindingKinds()}) {
    for (const Kind& kind : kinds) {
      if (kind.name == name) return &kind;
    }
  }
  return nullptr;
}

Board Generate(const Kind& kind, Size size, std::uint64_t seed) {
  if (size.rows < 1 || size.stacks < 1 || size.stacks > kMaxStacks ||
      size.rows > kMaxCoins / size.stacks) {
    throw std::invalid_argument(
        Format("cannot make a board of {} x {}: the limits are 1 to {} stacks and 1 to {} coins",
               size.rows, size.stacks, kMaxStacks, kMaxCoins));
  }
  if (kind.size.rows == 1 && size.rows != 1) {
    throw std::invalid_argument(Format("a {} board cannot have {} rows", kind.name, size.rows));
  }
  if (kind.size.stacks == 1 && size.stacks != 1) {
    throw std::invalid_argument(Format("a {} board cannot have {} stacks", kind.name, size.stacks));
  }
  Random random(seed);
  return kind.make(size, random);
}

}  // namespace saintly::generate
