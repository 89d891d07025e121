#pragma once

#include <algorithm>
#include <cstdint>

#include "search/beam.hpp"

// How a search shares out its memory: three quarters for the beam, and the rest for the proof.
namespace saintly::search {

inline constexpr std::int64_t kMegabyte = 1 << 20;
// With more, a beam could have more nodes than a NodeId counts.
inline constexpr int kMostMegabytes = 1 << 18;

inline std::int64_t ProofBytes(int megabytes) { return megabytes * kMegabyte / 4; }

inline std::int64_t MegabytesFor(int coins, int width) {
  return Beam::Bytes(coins, width) * 4 / 3 / kMegabyte + 1;
}

inline int WidestFitting(int coins, int megabytes) {
  int width = 0;
  for (int step = 1 << 30; step > 0; step /= 2) {
    if (MegabytesFor(coins, width + step) <= std::min(megabytes, kMostMegabytes)) width += step;
  }
  return width;
}

}  // namespace saintly::search
