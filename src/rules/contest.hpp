#pragma once

// The contest's own limits. Saintly plays larger boards; judges and generators keep to these.
namespace saintly::contest {

inline constexpr int kMaxRows = 2000;
inline constexpr int kMaxStacks = 20;
inline constexpr int kMaxSpecialCoins = 20;
inline constexpr int kTimeLimitSeconds = 8;
inline constexpr int kMemoryLimitMegabytes = 512;

}  // namespace saintly::contest
