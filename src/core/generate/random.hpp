#pragma once

#include <cstdint>
#include <iterator>

namespace saintly::generate {

// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
// board everywhere. For the same reason, never draw twice in one list of arguments.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t Next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  int Below(int count) { return static_cast<int>(Next() % static_cast<std::uint64_t>(count)); }
  int Between(int least, int most) { return least + Below(most - least + 1); }
  bool OneIn(int count) { return Below(count) == 0; }

  template <class Range>
  auto Pick(const Range& choices) {
    return choices[Below(static_cast<int>(std::size(choices)))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace saintly::generate
