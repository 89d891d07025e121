#include "generate/paint.hpp"

#include <algorithm>

namespace saintly::generate {

Coin PickCoin(std::string_view letters, Random& random) { return *CoinOf(random.Pick(letters)); }

Board Scatter(Size size, std::string_view letters, Random& random) {
  Board board{std::vector<Stack>(size.stacks, Stack(size.rows))};
  for (Stack& stack : board.stacks) {
    for (Coin& coin : stack) coin = PickCoin(letters, random);
  }
  return board;
}

void AddSpecials(Board& board, int count, int depth, Random& random) {
  const int rows = board.Height(0);
  depth = std::min(depth, rows);
  count = std::min({count, contest::kMaxSpecialCoins, (depth * board.Width() + 1) / 2});
  while (count > 0) {
    Stack& stack = board.stacks[random.Below(board.Width())];
    Coin& coin = stack[rows - 1 - random.Below(depth)];
    if (IsSpecial(coin)) continue;
    coin = PickCoin("XY", random);
    --count;
  }
}

}  // namespace saintly::generate
