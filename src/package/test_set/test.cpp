#include "package/test_set/test.hpp"

#include <algorithm>
#include <utility>

#include "generate/random.hpp"

namespace saintly::package {

Board CutTo(const contest::Bounds& bounds, Board board) {
  board.stacks.resize(std::min(board.Width(), bounds.stacks));
  const int surplus = std::max(board.Height(0) - bounds.rows, 0);
  for (Stack& stack : board.stacks) stack.erase(stack.begin(), stack.begin() + surplus);
  if (bounds.Allow(board)) return board;
  generate::Random random(1);
  return generate::WithSpecials(std::move(board), bounds.specials, random);
}

}  // namespace saintly::package
