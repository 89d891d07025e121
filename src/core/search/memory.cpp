#include "search/memory.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "search/beam.hpp"
#include "search/evaluation.hpp"

namespace saintly::search {
namespace {

constexpr std::int64_t kMegabyte = 1 << 20;
constexpr std::int64_t kLeastUndoRounds = 16;
constexpr std::int64_t kAmpleUndoRounds = 256;  // More rounds are not worth the loss of a thread.
constexpr std::int64_t kMostUndoRounds = 1024;  // This also bounds the proof's call stack.
constexpr int kUndoShare = 8;                   // A game's undo may take an eighth of the memory.

// A Game keeps five bits for each cell up to its tallest stack, with a margin at the sides. A move
// can pile all the coins of a type on that stack. Its history and its caches go by the coins.
std::int64_t GameBytes(const Board& board) {
  Counts counts;
  int tallest = 0;
  for (const Stack& stack : board.stacks) {
    tallest = std::max(tallest, static_cast<int>(stack.size()));
    for (const Coin coin : stack) counts[std::min(coin, Coin::kY)] += 1;
  }
  int pile = 0;
  for (const Coin type : kCoins) pile = std::max(pile, counts[type]);
  const std::int64_t rows = std::min(tallest + pile, counts.Coins());
  return rows * (std::max(board.Width(), 20) + 12) * 5 / 8 + 16LL * counts.Coins();
}

// Returns the greatest width for which `fits` holds, or 0.
template <class Fits>
int Widest(Fits fits) {
  int width = 0;
  for (int step = 1 << 30; step > 0; step /= 2) width += fits(width + step) ? step : 0;
  return width;
}

}  // namespace

MemoryPlan PlanMemory(const Board& board, const SearchOptions& options) {
  const std::int64_t coins = board.CoinCount();
  const std::int64_t copies = 16 * coins;  // These are copies of the board, and of whole games.
  const std::int64_t game = GameBytes(board);
  // A round may save half a byte for each coin, in a vector that doubles. The proof lists its
  // moves.
  const std::int64_t round = coins + 384LL * (board.Width() + 1);
  const auto need = [&](int width) {
    const std::int64_t rest = copies + game + Beam::Bytes(board, width);
    return rest + std::max(kLeastUndoRounds * round, rest / (kUndoShare - 1) + 1);
  };

  const std::int64_t budget = options.megabytes * kMegabyte;
  const int width = std::max(options.width, 1);
  const auto countable = [&](int other) {
    return (coins + 2) * other <= std::numeric_limits<NodeId>::max();
  };
  const auto fits = [&](int other) { return countable(other) && need(other) <= budget; };
  if (!fits(width)) {
    throw SearchTooLarge(need(width) / kMegabyte + 1, Widest(fits));
  }
  std::int64_t undo_rounds =
      std::clamp(budget / kUndoShare / round, kLeastUndoRounds, kMostUndoRounds);
  if (options.width == 0) {  // With a width, the proof must go as deep on any number of threads.
    const std::int64_t for_each = budget / 4 / options.threads / round;
    undo_rounds = std::min(undo_rounds, std::max(for_each, kAmpleUndoRounds));
  }
  const std::int64_t thread = game + undo_rounds * round;

  // Of what is spare, the proof gets a quarter and further threads up to a half.
  const std::int64_t spare = budget - copies - thread - Beam::Bytes(board, width);
  const std::int64_t table = spare / 4;
  const std::int64_t threads = std::min<std::int64_t>(options.threads, 1 + spare / 2 / thread);
  const std::int64_t beam = budget - copies - table - threads * thread;
  return {static_cast<int>(threads), static_cast<std::size_t>(undo_rounds),
          Widest([&](int other) { return countable(other) && Beam::Bytes(board, other) <= beam; }),
          static_cast<std::size_t>(table)};
}

}  // namespace saintly::search
