#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/coin.hpp"
#include "saintly/move.hpp"

namespace saintly {

// A Census is a position's hash and its count of each type. Both are sums over the position's
// parts, so a move changes only the terms of the parts that it touches.
struct Census {
  // The parts are the words of a stack, and the special coins of a stack. A word is 64 rows in
  // three planes: each row's bits spell 0 for no coin, 1 for X or Y, and 2 to 7 for A to F.
  using Word = std::array<std::uint64_t, 3>;

  static constexpr std::uint64_t HashOfWidth(int width) { return Mix(width); }
  static constexpr std::uint64_t HashOfWord(int stack, int index, const Word& word) {
    if ((word[0] | word[1] | word[2]) == 0) return 0;
    return Mix(Mix(Mix(Place(stack, index) + word[0]) + word[1]) + word[2]);
  }
  // `index` special coins lie under this one.
  static constexpr std::uint64_t HashOfSpecial(int stack, int index, Coin coin) {
    return Mix(Place(stack, ~index) + static_cast<std::uint64_t>(coin));
  }

  friend bool operator==(const Census&, const Census&) = default;

  std::uint64_t hash = 0;
  std::array<int, kCoins.size()> counts{};

 private:
  // This is the finaliser of SplitMix64.
  static constexpr std::uint64_t Mix(std::uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }
  static constexpr std::uint64_t Place(int stack, std::uint32_t index) {
    return Mix(static_cast<std::uint64_t>(stack + 1) << 32 | index);
  }
};

// A Position is a board under play, which the reference and the engine both provide. The stacks,
// cells and types that it is given must exist.
class Position {
 public:
  virtual ~Position() = default;

  virtual std::unique_ptr<Position> Clone() const = 0;
  virtual Board ToBoard() const = 0;
  virtual int Height(int stack) const = 0;
  virtual Coin CoinAt(Cell cell) const = 0;
  // Writes the top rows as Game::WriteCells() does, into whole rows of zeros.
  virtual void WriteCells(std::span<std::uint8_t> cells) = 0;
  virtual Census TakeCensus() = 0;

  // Appends the valid moves, in no particular order.
  virtual void AddValidMoves(std::vector<Round>& moves) = 0;
  // Marks the valid moves as Game::WriteMask() does, in a mask of zeros.
  virtual void WriteMask(std::span<std::uint8_t> mask) = 0;
  // Plays the best move for good: neither it nor any move before it can be undone.
  virtual std::optional<Round> PlayBest() = 0;

  // Changes nothing if the move is refused.
  virtual std::variant<Score, Refusal> Play(Move move) = 0;
  // Takes back the last valid Play() that still stands. There must be one.
  virtual void Undo() = 0;
  // No move so far will be taken back, so what Undo() would need can be dropped.
  virtual void ForgetUndo() = 0;
};

}  // namespace saintly
