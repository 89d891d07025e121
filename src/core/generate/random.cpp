#include "generate/random.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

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

namespace {

void InsertRow(Board& board, Random& random) {
  const int row = random.Between(0, board.Height(0));
  for (Stack& stack : board.stacks) {
    stack.insert(stack.begin() + row, PickCoin(kOrdinaryLetters, random));
  }
}

void InsertStack(Board& board, Random& random) {
  const Board added = Scatter({board.Height(0), 1}, kOrdinaryLetters, random);
  board.stacks.insert(board.stacks.begin() + random.Between(0, board.Width()), added.stacks[0]);
}

void ChangeCoin(Board& board, int most_specials, Random& random) {
  const bool any = contest::CountSpecials(board) < most_specials;
  const Coin coin = PickCoin(any ? "ABCDEFXY" : kOrdinaryLetters, random);
  Stack& stack = board.stacks[random.Below(board.Width())];
  stack[random.Below(board.Height(0))] = coin;
}

}  // namespace

Board WithTypeChanged(Board board, Coin from, Coin to) {
  for (Stack& stack : board.stacks) std::replace(stack.begin(), stack.end(), from, to);
  return board;
}

Board WithSpecials(Board board, int count, Random& random) {
  assert(count >= 0 && count <= board.CoinCount());
  const int surplus = contest::CountSpecials(board) - count;
  std::vector<Coin*> changeable;
  for (Stack& stack : board.stacks) {
    for (Coin& coin : stack) {
      if (IsSpecial(coin) == (surplus > 0)) changeable.push_back(&coin);
    }
  }
  for (int left = std::abs(surplus); left > 0; --left) {
    std::swap(changeable[random.Below(static_cast<int>(changeable.size()))], changeable.back());
    *changeable.back() = PickCoin(surplus > 0 ? kOrdinaryLetters : "XY", random);
    changeable.pop_back();
  }
  return board;
}

Board Mutate(Board board, Random& random, contest::Bounds bounds) {
  while (random.OneIn(3) && board.Height(0) < bounds.rows) InsertRow(board, random);
  while (random.OneIn(3) && board.Width() < bounds.stacks) InsertStack(board, random);
  while (random.OneIn(3)) {
    const Coin from = PickCoin(kOrdinaryLetters, random);
    board = WithTypeChanged(std::move(board), from, PickCoin(kOrdinaryLetters, random));
  }
  do {
    ChangeCoin(board, bounds.specials, random);
  } while (random.OneIn(2));
  return board;
}

}  // namespace saintly::generate
