#pragma once

#include "engine/drop_filter.hpp"
#include "engine/mover.hpp"

namespace saintly::engine::SAINTLY_ISA {

// The engine. It scores each move by the cheapest means that is sure of the answer: the filter, a
// narrow window, a wider one, and last the board itself.
class Engine {
 public:
  Engine(const Board& board, Reading reading) : mover(board, reading) {}

  void AddValidMoves(std::vector<Round>& moves) {
    const auto add = [&](Coin type, int first, U32 lanes, Score score) {
      ForBits(lanes, [&](int lane) { moves.push_back({{type, first + lane}, score}); });
    };
    ScoreSpecialMoves(add);
    ScoreOrdinaryMoves(add);
  }

  std::optional<Round> PlayBest() {
    Round best;
    const auto keep_best = [&](Coin type, int first, U32 lanes, Score score) {
      if (score < best.score || lanes == 0) return;
      const Round round{{type, first + std::countr_zero(lanes)}, score};
      if (best.score == 0 || RanksBefore(round, best)) best = round;
    };
    ScoreSpecialMoves(keep_best);
    if (best.score == 0) ScoreOrdinaryMoves(keep_best);
    if (best.score == 0) return std::nullopt;
    mover.Play(best.move, Mover::Then::kKeepForGood);
    return best;
  }

  Mover mover;

 private:
  using Whole = Surface::Whole;

  // These tell `visit` a type, a first stack, a bit for each valid stack from there, and their
  // score.

  // A special move depends only on the type that it lands on.
  template <class Visit>
  void ScoreSpecialMoves(Visit visit) {
    for (const Coin type : {Coin::kX, Coin::kY}) {
      if (mover.tops.Count(type) == 0) continue;
      std::array<Score, 8> scores{};
      for (int stack = 0; stack < mover.stacks.Width(); ++stack) {
        const int code = mover.SweptCode({type, stack});
        if (code == 0) continue;
        if (scores[code] == 0) scores[code] = mover.Play({type, stack}, Mover::Then::kTakeBack);
        visit(type, stack, 1, scores[code]);
      }
    }
  }

  // A surface serves the stacks that have a narrow window in it, and tops at about its middle row.
  template <class Visit>
  void ScoreOrdinaryMoves(Visit visit) {
    const Tops& tops = mover.tops;
    const int width = mover.stacks.Width();
    for (int from = 0, to = 0; from < width; from = to) {
      const int first = mover.stacks.bits.FirstStackAround<Whole>(from + 4);
      to = first + Whole::kStacks < width ? first + Whole::kStacks - 4 : width;
      for (U32 waiting = LowBits(to - from) << (from - first); waiting != 0;) {
        int tallest = 0;
        ForBits(waiting, [&](int lane) { tallest = std::max(tallest, tops.Height(first + lane)); });
        const int base = std::max(0, tallest - 22);
        const U32 served = waiting & tops.Reaching<Whole>(base > 0 ? base + 9 : 0, first);
        ScoreSurface({base, first}, served, visit);
        waiting ^= served;
      }
    }
  }

  template <class Visit>
  SAINTLY_HOT void ScoreSurface(Cell corner, U32 served, Visit visit) {
    const BitBoard& bits = mover.stacks.bits;
    const Surface surface(bits, mover.tops, corner);
    const DropFilter filter(surface, bits.OpenSides<Whole>(corner));
    std::array<U64, 2> lively{};  // A bit for each type and lane, so that few loops have to end.
#pragma GCC unroll 6
    for (int i = 0; i < 6; ++i) {
      const int count = mover.tops.Count(kCoins[i]);
      if (count == 0) continue;
      const U32 lanes = filter.Lively(kCoins[i], count) & served;
      lively[i / 4] |= U64{lanes} << i % 4 * 16;
      if (count >= MergeSize(kCoins[i])) visit(kCoins[i], corner.stack, served ^ lanes, count);
    }
    for (int half = 0; half < 2; ++half) {
      ForBits(lively[half], [&](int bit) {
        const Move move{kCoins[half * 4 + bit / 16], corner.stack + bit % 16};
        Score score = surface.Try<NarrowPlane>(move);
        if (score < 0) score = ScoreLongCascade(move);
        visit(move.type, move.stack, score > 0 ? 1 : 0, score);
      });
    }
  }

  [[gnu::noinline]] Score ScoreLongCascade(Move move) {
    const BitBoard& bits = mover.stacks.bits;
    const Pile pile = mover.tops.PileOf(move);
    const int under = std::max(0, Whole::kRows - pile.placed) * 5 / 8;
    const Cell corner{std::max(0, pile.row - under), bits.FirstStackAround<Whole>(move.stack)};
    const Score score = Surface(bits, mover.tops, corner).Try<Whole>(move);
    return score >= 0 ? score : mover.Play(move, Mover::Then::kTakeBack);
  }
};

}  // namespace saintly::engine::SAINTLY_ISA
