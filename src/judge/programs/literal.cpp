// Saintly's reference: the rules word for word (MIT licence). It is right, but it copies the whole
// board for every move that it tries, which is too slow for a long game.
// Build: g++ -std=c++20 -O2 FILE

#include "judge/programs/contest_io.hpp"
#include "reference/position.hpp"

// Whether the cells that X or Y were picked from count as cleared.
constexpr bool kSpecialPicksActivate = false;

int main() {
  using saintly::Reading;
  const auto board = saintly::judge::ReadInput();
  if (!board) return 1;
  const auto reading = kSpecialPicksActivate ? Reading::kSpecialPicksActivate : Reading::kStandard;
  saintly::judge::PlayAndPrint(*saintly::reference::MakePosition(*board, reading));
}
