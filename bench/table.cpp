#include "bench/table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "os/files.hpp"
#include "words/say.hpp"

namespace saintly::bench {
namespace {

using Races = std::vector<std::vector<Timing>>;

double MeanTime(const Races& races, std::size_t program) {
  double logs = 0;
  for (const std::vector<Timing>& race : races) logs += std::log(race[program].milliseconds);
  return std::exp(logs / static_cast<double>(races.size()));
}

double MeanRatio(const Races& races, const Ratio& ratio) {
  return MeanTime(races, ratio.slow) / MeanTime(races, ratio.fast);
}

}  // namespace

Table::Table(std::vector<Ratio> ratios) : ratios_(std::move(ratios)) {
  os::Print(Format("{:<16}{:>12}{:>12}{:>9}", "kind", "baseline ms", "saintly ms", "peak MB"));
  for (const Ratio& ratio : ratios_) os::Print(Format("{:>11}", ratio.heading));
  os::Print("\n");
}

void Table::PrintKind(std::string_view kind, const Races& races) {
  double peak = 0;
  for (const std::vector<Timing>& race : races) peak = std::max(peak, race[1].megabytes);
  os::Print(
      Format("{:<16}{:12.1f}{:12.2f}{:9.1f}", kind, MeanTime(races, 0), MeanTime(races, 1), peak));
  for (const Ratio& ratio : ratios_) os::Print(Format("{:10.2f}x", MeanRatio(races, ratio)));
  os::Print("\n");
  races_.insert(races_.end(), races.begin(), races.end());
}

void Table::PrintSummary() const {
  os::Print(Format("{:<49}", "geometric mean"));
  for (const Ratio& ratio : ratios_) os::Print(Format("{:10.2f}x", MeanRatio(races_, ratio)));
  os::Print(Format("\n{:<49}", "lowest on any board"));
  for (const Ratio& ratio : ratios_) {
    double lowest = std::numeric_limits<double>::infinity();
    for (const std::vector<Timing>& race : races_)
      lowest = std::min(lowest, MeanRatio({race}, ratio));
    os::Print(Format("{:10.2f}x", lowest));
  }
  os::Print("\n");
}

}  // namespace saintly::bench
