#pragma once

#include "engine/mover.hpp"
#include "engine/surface.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Scores each move by the cheapest means that is sure of the answer: a surface, a block, a window,
// and last the board itself.
template <class Cascade>
class BasicEngine {
 public:
  BasicEngine(const Board& board, Reading reading)
      : mover(board, reading), sites_(Site::All(mover.stacks.bits)) {}

  void AddValidMoves(std::vector<Round>& moves) {
    const auto add = [&](Rank rank, U32 lanes) {
      if (rank >= kRanksOfPoint)
        ForBits(lanes, [&](int lane) { moves.push_back(RoundOf(rank - lane)); });
    };
    ScoreSpecialMoves(add, 0);
    ScoreOrdinaryMoves(add);
  }

  std::optional<Round> PlayBest() {
    Rank best = 0;
    const auto keep_best = [&](Rank rank, U32 lanes) {
      best = std::max(best, lanes != 0 ? rank - std::countr_zero(lanes) : 0);
    };
    ScoreSpecialMoves(keep_best, best);
    patch_.rank = 0;
    if (best == 0) ScoreOrdinaryMoves(keep_best);
    if (best < kRanksOfPoint) return std::nullopt;
    const Round round = RoundOf(best);
    if (patch_.rank == best) {
      mover.Adopt(patch_);
    } else {
      mover.Play(round.move, Then::kKeepForGood);
    }
    return round;
  }

  Mover<Cascade> mover;

 private:
  // These tell `visit` the rank of a move, and a bit for each stack from there on where the same
  // type scores the same.

  // A special move depends only on the type that it lands on. One that cannot reach the `best` so
  // far may be given too low a rank.
  template <class Visit>
  void ScoreSpecialMoves(Visit visit, const Rank& best) {
    for (const Coin type : {Coin::kX, Coin::kY}) {
      if (mover.tops.Count(type) < 2) continue;
      for (int code = CodeOf(Coin::kA); code <= CodeOf(Coin::kF); ++code) {
        Score score = 0;
        for (Move move{type, 0}; move.stack < mover.stacks.Width(); ++move.stack) {
          if (mover.SweptCode(move) != code) continue;
          if (score == 0) score = mover.Play(move, Then::kTakeBack, best / kRanksOfPoint);
          visit(RankOf(move, score), 1);
        }
      }
    }
  }

  // Lays surfaces from left to right, and in each place from the tallest stack down.
  template <class Visit>
  SAINTLY_HOT void ScoreOrdinaryMoves(Visit visit) {
    using P = Surface::P;
    const Tops& tops = mover.tops;
    const int width = mover.stacks.Width();
    Batch batch;
    for (int from = 0, to = 0; from < width; from = to) {
      const int first = std::max(0, std::min(from - Surface::kSideStacks, width - P::kStacks));
      to = first + P::kStacks < width ? first + P::kStacks - Surface::kSideStacks : width;
      // One more than the height of each stack that is still to be served, and 0 for the others.
      P waiting = (tops.Heights<P>(first) + P::Fill(1)) & P::Between(from - first, to - first);
      do {
        const int base = std::max(0, Greatest(waiting) - 1 - Surface::kHighestTop);
        const P served = waiting.Exceeds(base > 0 ? base + Surface::kLowestTop : 0);
        ScoreSurface({base, first}, StacksOf(served), batch, visit);
        waiting = waiting & ~served;
      } while (Any(waiting));
    }
    Finish(batch, visit);
  }

  template <class Visit>
  void ScoreSurface(Cell corner, U32 served, Batch& batch, Visit visit) {
    Surface surface(mover.stacks.bits, mover.tops, corner);
    std::array<U32, kOrdinaryTypes> lively{};
#pragma GCC unroll 6
    for (int i = 0; i < kOrdinaryTypes; ++i) {
      const int count = mover.tops.Count(kCoins[i]);
      if (count == 0) continue;
      lively[i] = surface.Lively(kCoins[i]) & served;
      if (count >= MergeSize(kCoins[i]))
        visit(RankOf({kCoins[i], corner.stack}, count), served ^ lively[i]);
    }
    static_assert(kOrdinaryTypes * Surface::P::kStacks <= Batch::kCapacity);
    if (batch.Room() < kOrdinaryTypes * Surface::P::kStacks) Finish(batch, visit);
#pragma GCC unroll 6
    for (int i = 0; i < kOrdinaryTypes; ++i) surface.Cut(kCoins[i], lively[i], sites_, batch);
  }

  template <class Visit>
  [[gnu::noinline]] SAINTLY_HOT void Finish(Batch& batch, Visit visit) {
    batch.Finish(
        patch_, [&](Rank rank) { visit(rank, 1); },
        [&](Move move) { visit(RankOf(move, ScoreLongCascade(move)), 1); });
  }

  // Tries a window first, which leaves nothing to undo.
  [[gnu::noinline]] SAINTLY_HOT Score ScoreLongCascade(Move move) {
    using P = MiddlePlane;
    BitBoard& bits = mover.stacks.bits;
    const Pile pile = mover.tops.PileOf(move);
    if (pile.placed <= P::kRows) {
      const int under = std::min(pile.row, (P::kRows - pile.placed) * 5 / 8);
      const Flat<P> frame{{pile.row - under, bits.FirstStackAround(move.stack, P::kStacks)}};
      const auto rows = static_cast<U32>(LowBits(pile.placed) << under);
      const P placed = P::From(
          [&](int i) { return OneLane<P::Vector>(move.stack - frame.Corner(i).stack) & rows; });
      const P picked = mover.tops.template Runs<P>(frame.corner) &
                       mover.tops.template Giving<P>(move.type, frame.corner.stack);
      const Coins<P> coins =
          (bits.ReadFrame(frame) & ~picked) | (Coins<P>::All(CodeOf(move.type)) & placed);
      Window<Weave<P>> window = Woven(coins, placed, OpenSides(frame, bits.Width()));
      const Progress progress = window.Cascade({});
      if (progress.ended) {
        const Score score = pile.spared + progress.score;
        if (RankOf(move, score) > patch_.rank) {
          const Coins<P> after = window.coins.Map(Weave<P>::ToFlat);
          patch_ = {RankOf(move, score), frame.corner, P::kRows, StacksOf(after.Differs(coins)),
                    after.Map([&](const P& plane) { return plane.Words(); })};
        }
        return score;
      }
    }
    return mover.Play(move, Then::kTakeBack);
  }

  std::vector<Site> sites_;
  Patch patch_{};  // Of the best move so far that has one.
};

}  // namespace saintly::engine::SAINTLY_ISA
