#pragma once

#include "engine/board/gaps.hpp"
#include "engine/board/tops.hpp"

// This file checks what must hold between moves. Builds without NDEBUG assert it after each move
// and undo.
namespace saintly::engine::SAINTLY_ISA {

enum class Violation { kNone, kOpenGap, kJournal, kHeight, kMarks, kSpecials, kTops };

// Reads the stack from the tile `from` up.
inline Violation FindViolationInWords(const Stacks& stacks, int stack, int from) {
  const int height = stacks.Height(stack);
  int specials = 0;
  for (int tile = from; tile <= height / 64 + 1; ++tile) {
    const Coins<U64> coins = stacks.bits.Get(tile, stack);
    if (coins.Occupied() != LowBits(std::max(0, height - tile * 64))) return Violation::kHeight;
    if (*stacks.bits.At(kActiveLayer, tile, stack) != 0) return Violation::kMarks;
    if (*stacks.bits.At(kClearedLayer, tile, stack) != 0) return Violation::kMarks;
    specials += std::popcount(coins.Holding(kSpecialCode));
  }
  const bool fits =
      from == 0 ? specials == stacks.Specials(stack) : specials <= stacks.Specials(stack);
  return fits ? Violation::kNone : Violation::kSpecials;
}

// Reads the top tiles of every stack, and the whole of one, which `turn` chooses. So a small board
// is read in full, and a tall one costs little more.
inline Violation FindViolation(const Stacks& stacks, const Tops& tops, const Gaps& gaps,
                               std::size_t turn) {
  if (gaps.Any()) return Violation::kOpenGap;
  if (!stacks.IsJournalAtRest()) return Violation::kJournal;
  const auto whole = static_cast<int>(turn % stacks.Width());
  for (int stack = 0; stack < stacks.Width(); ++stack) {
    const int from = stack == whole ? 0 : std::max(0, stacks.Height(stack) / 64 - 2);
    const Violation violation = FindViolationInWords(stacks, stack, from);
    if (violation != Violation::kNone) return violation;
  }
  return tops == Tops(stacks) ? Violation::kNone : Violation::kTops;
}

}  // namespace saintly::engine::SAINTLY_ISA
