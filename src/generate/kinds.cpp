#include "generate/kinds.hpp"

#include <stdexcept>

#include "support/format.hpp"

namespace saintly::generate {

std::vector<Kind> AllKinds() {
  std::vector<Kind> all(BenchmarkKinds().begin(), BenchmarkKinds().end());
  all.insert(all.end(), BugFindingKinds().begin(), BugFindingKinds().end());
  return all;
}

const Kind* FindKind(std::string_view name) {
  for (const std::span<const Kind> kinds : {BenchmarkKinds(), BugFindingKinds()}) {
    for (const Kind& kind : kinds) {
      if (kind.name == name) return &kind;
    }
  }
  return nullptr;
}

Size FitSize(const Kind& kind, Size wanted) {
  return {kind.size.rows == 1 ? 1 : wanted.rows, kind.size.stacks == 1 ? 1 : wanted.stacks};
}

Board Generate(const Kind& kind, Size size, std::uint64_t seed) {
  if (size.rows < 1 || size.stacks < 1 || size.stacks > kMaxStacks ||
      size.rows > kMaxCoins / size.stacks) {
    throw std::invalid_argument(
        Format("cannot make a board of {} x {}: the limits are 1 to {} stacks and 1 to {} coins",
               size.rows, size.stacks, kMaxStacks, kMaxCoins));
  }
  if (FitSize(kind, size).rows != size.rows) {
    throw std::invalid_argument(Format("a {} board cannot have {} rows", kind.name, size.rows));
  }
  if (FitSize(kind, size).stacks != size.stacks) {
    throw std::invalid_argument(Format("a {} board cannot have {} stacks", kind.name, size.stacks));
  }
  Random random(seed);
  return kind.make(size, random);
}

}  // namespace saintly::generate
