// A solution to Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final.
// `saintly submission` made it from the source of Saintly's engine (MIT licence). main() is last.
// Build: g++ -std=c++20 -O2 FILE

#include "engine/portable.hpp"
#include "judge/programs/contest_io.hpp"

// Whether the cells that X or Y were picked from count as cleared.
constexpr bool kSpecialPicksActivate = false;

int main() {
  using saintly::Reading;
  const auto board = saintly::judge::ReadInput();
  if (!board) return 1;
  const auto reading = kSpecialPicksActivate ? Reading::kSpecialPicksActivate : Reading::kStandard;
  saintly::judge::PlayAndPrint(*saintly::engine::MakePortablePosition(*board, reading));
}
