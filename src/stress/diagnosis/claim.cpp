#include "stress/diagnosis/claim.hpp"

#include <algorithm>

namespace saintly::stress {
namespace {

// Fewer boards than these could agree by chance.
constexpr int kFewestFailures = 5;
constexpr int kFewestIndependentFailures = 8;
constexpr int kFewestPasses = 20;

// The number from `least` to `most` that a programmer is likeliest to have written.
std::int64_t Roundest(std::int64_t least, std::int64_t most) {
  for (const std::int64_t limit : {65535, 32767, 255, 127}) {
    if (least <= limit && limit <= most) return limit;
  }
  std::int64_t unit = 1'000'000;
  while (most / unit * unit < least) unit /= 10;
  return most / unit * unit;
}

// An amount must part the failures from the independent passes, with boards close on both sides.
std::optional<std::int64_t> Threshold(const std::vector<Witness>& witnesses, std::size_t feature) {
  std::int64_t least_failing = INT64_MAX;
  for (const Witness& witness : witnesses) {
    if (witness.failed) least_failing = std::min(least_failing, witness.peaks[feature].amount);
  }
  std::int64_t below = 0;
  for (const Witness& witness : witnesses) {
    const std::int64_t amount = witness.peaks[feature].amount;
    if (!witness.failed && witness.independent && amount >= least_failing) return std::nullopt;
    if (amount < least_failing) below = std::max(below, amount);
  }
  if (below < 2 || least_failing - below > 1 + least_failing / 10) return std::nullopt;
  return Roundest(below, least_failing - 1);
}

std::optional<Claim> ClaimAbout(const std::vector<Witness>& witnesses, bool small,
                                std::size_t index) {
  const Feature& feature = Features()[index];
  const std::optional<std::int64_t> above = feature.is_amount ? Threshold(witnesses, index) : 0;
  if (!above || (!small && feature.needs_record && *above < kRecordedScore)) return std::nullopt;
  Claim claim{index, *above};
  int independent_failures = 0;
  int independent_with_it = 0;
  for (const Witness& witness : witnesses) {
    const bool has_it = witness.peaks[index].amount > claim.above;
    if (witness.failed && !has_it) return std::nullopt;
    ++(witness.failed ? claim.failures : claim.passes);
    claim.passes_with_it += !witness.failed && has_it ? 1 : 0;
    independent_failures += witness.independent && witness.failed ? 1 : 0;
    independent_with_it += witness.independent && has_it ? 1 : 0;
  }
  const bool telling = independent_failures >= kFewestIndependentFailures &&
                       5 * independent_failures >= independent_with_it &&
                       3 * claim.passes_with_it <= claim.passes;
  const bool sharp = 3 * claim.passes_with_it <= claim.failures;
  const bool enough = claim.failures >= kFewestFailures && claim.passes >= kFewestPasses;
  return enough && (feature.is_amount ? sharp : small && telling) ? std::optional(claim)
                                                                  : std::nullopt;
}

}  // namespace

std::optional<Claim> BestClaim(const std::vector<Witness>& witnesses, bool small) {
  std::optional<Claim> best;
  for (std::size_t feature = 0; feature < Features().size(); ++feature) {
    const std::optional<Claim> claim = ClaimAbout(witnesses, small, feature);
    if (claim && (!best || claim->passes_with_it < best->passes_with_it)) best = claim;
  }
  return best;
}

}  // namespace saintly::stress
