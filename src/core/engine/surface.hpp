#pragma once

#include "engine/tops.hpp"
#include "engine/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A copy of the board around the tops of some stacks, on which their ordinary moves are scored with
// nothing to undo: the pick is only a mask, and the cascade runs in a window cut from the copy.
class Surface {
 public:
  using Whole = Plane<U32, 16>;

  Surface(const BitBoard& bits, const Tops& tops, Cell corner)
      : bits_(bits), tops_(tops), corner_(corner) {
    const Coins<Whole> coins = bits.ReadCoins<Whole>(corner);
    words_ = {coins.b0.Words(), coins.b1.Words(), coins.b2.Words()};
    runs_ = tops.Runs<Whole>(corner).Words();
  }

  template <class P = Whole>
  Coins<P> Before(int lane = 0) const {
    return {P::Load(&words_[0][lane]), P::Load(&words_[1][lane]), P::Load(&words_[2][lane])};
  }
  template <class P = Whole>
  P Picked(Coin type, int lane = 0) const {
    return P::Load(&runs_[lane]) & tops_.Giving<P>(type, corner_.stack + lane);
  }

  // The move's score, or -1 if its cascade does not stay in the window. The surface must hold a
  // window of P that is centred on the move's stack.
  template <class P>
  [[gnu::noinline]] SAINTLY_HOT Score Try(Move move) const {
    const Pile pile = tops_.PileOf(move);
    const int row = pile.row - corner_.row;
    if (row < 0 || row + pile.placed > P::kRows) return -1;
    const int first = bits_.FirstStackAround<P>(move.stack);
    const int lane = first - corner_.stack;
    const P placed = P::Column(move.stack - first, ((U64{1} << pile.placed) - 1) << row);
    const Coins<P> kept = Before<P>(lane) & ~Picked<P>(move.type, lane);
    Window<P> window{kept | (Coins<P>::All(CodeOf(move.type)) & placed), placed,
                     bits_.OpenSides<P>({corner_.row, first})};
    Score score = pile.spared;
    return window.Cascade(score, MergeSize(move.type)) ? score : -1;
  }

 private:
  using Words = std::array<U32, Whole::kStacks>;

  const BitBoard& bits_;
  const Tops& tops_;
  Cell corner_;
  std::array<Words, 3> words_;
  Words runs_;
};

}  // namespace saintly::engine::SAINTLY_ISA
