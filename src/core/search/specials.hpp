#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "saintly/game.hpp"

namespace saintly::search {

// Where the special coins lie, stack by stack and from the top down. It knows the first kMost.
class Specials {
 public:
  static constexpr std::size_t kMost = 32;

  explicit Specials(const Board& board);

  // Where they lie later in the game. They only ever fall or leave, so it looks at few cells.
  Specials In(const Game& later) const;
  std::span<const Cell> Cells() const { return {cells_.data(), count_}; }

 private:
  Specials() = default;

  std::array<Cell, kMost> cells_;
  std::size_t count_ = 0;
};

}  // namespace saintly::search
