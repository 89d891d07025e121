#include "search/appraisal.hpp"

#include <array>

namespace saintly::search {

double Worth(const Counts& counts) {
  constexpr std::array kWorth = {1.332, 1.66, 1.32, 1.6, 1.2, 1.0, 1.0, 1.0};
  double worth = 0;
  for (const Coin type : kCoins) worth += kWorth[static_cast<int>(type)] * counts[type];
  return worth;
}

double Handicap(const Game&, const Counts&) { return 0; }

}  // namespace saintly::search
