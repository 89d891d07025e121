#pragma once

#include "engine/scoring/mover.hpp"
#include "engine/scoring/surface.hpp"

namespace saintly::engine::SAINTLY_ISA {

// InTurn scores the moves that must be played on the board itself, one after another. With
// `only_best`, any but the highest scores may be too low.
struct InTurn {
  template <class AnyMover>
  void TryAll(AnyMover& mover, std::span<Round> trials, bool only_best) const {
    Score rival = 0;
    for (Round& trial : trials) {
      trial.score = mover.Play(trial.move, Then::kTakeBack, rival);
      if (only_best) rival = std::max(rival, trial.score);
    }
  }
};

// The engine scores each move by the cheapest means that is sure of the answer: a surface, a block,
// a window, and last the board itself.
template <class Runner, class Schedule = InTurn>
class BasicEngine {
 public:
  BasicEngine(const Board& board, Reading reading, Schedule schedule = {})
      : mover(board, reading), schedule_(schedule), sites_(BlockSite::All(mover.stacks.bits)) {}

  void AddValidMoves(std::vector<Round>& moves) {
    const auto add = [&](Rank rank, U32 lanes) {
      if (rank >= kRanksOfPoint)
        ForBits(lanes, [&](int lane) { moves.push_back(RoundOf(rank - lane)); });
    };
    ScoreSpecialMoves(add, false);
    ScoreOrdinaryMoves(add);
  }

  std::optional<Round> PlayBest() {
    Rank best = 0;
    const auto keep_best = [&](Rank rank, U32 lanes) {
      best = std::max(best, lanes != 0 ? rank - std::countr_zero(lanes) : 0);
    };
    ScoreSpecialMoves(keep_best, true);
    result_.rank = 0;
    if (best == 0) ScoreOrdinaryMoves(keep_best);
    if (best < kRanksOfPoint) return std::nullopt;
    const Round round = RoundOf(best);
    if (result_.rank == best) {
      mover.Adopt(result_);
    } else {
      mover.Play(round.move, Then::kKeepForGood);
    }
    return round;
  }

  // Tells `visit` the rank of some moves whose piles cannot merge alone. The others are not valid.
  template <class Visit>
  void ScoreSmallPiles(Visit visit) {
    ScoreOrdinaryMoves<true>(visit);
  }

  Mover<Runner> mover;

 private:
  // The next four functions tell `visit` the rank of a move, and a bit for each stack from there on
  // where the same type scores the same.

  // A special move depends only on the type that it lands on. With `only_best`, one that cannot win
  // may be given too low a rank.
  template <class Visit>
  void ScoreSpecialMoves(Visit visit, bool only_best) {
    const int width = mover.stacks.Width();
    trials_.clear();
    for (const Coin type : {Coin::kX, Coin::kY}) {
      if (mover.tops.Count(type) < 2) continue;
      for (int code = CodeOf(Coin::kA); code <= CodeOf(Coin::kF); ++code) {
        Move move{type, 0};
        while (move.stack < width && mover.SweptCode(move) != code) ++move.stack;
        if (move.stack < width) trials_.push_back({move});
      }
    }
    if (trials_.empty()) return;
    schedule_.TryAll(mover, trials_, only_best);
    for (auto [move, score] : trials_) {
      for (const int code = mover.SweptCode(move); move.stack < width; ++move.stack) {
        if (mover.SweptCode(move) == code) visit(RankOf(move, score), 1);
      }
    }
  }

  // Lays surfaces from left to right, and in each place from the tallest stack down.
  template <bool kOnlySmall = false, class Visit>
  SAINTLY_HOT void ScoreOrdinaryMoves(Visit visit) {
    using P = Surface::P;
    const Tops& tops = mover.tops;
    const int width = mover.stacks.Width();
    BlockQueue queue;
    trials_.clear();
    for (int from = 0, to = 0; from < width; from = to) {
      const int first = std::max(0, std::min(from - Surface::kSideStacks, width - P::kStacks));
      to = first + P::kStacks < width ? first + P::kStacks - Surface::kSideStacks : width;
      // This holds one more than the height of each stack that is still to be served, and 0 for the
      // others.
      P waiting = (tops.Heights<P>(first) + P::Fill(1)) & P::Between(from - first, to - first);
      do {
        const int base = std::max(0, Greatest(waiting) - 1 - Surface::kHighestTop);
        const P served = waiting.Exceeds(base > 0 ? base + Surface::kLowestTop : 0);
        ScoreSurface<kOnlySmall>({base, first}, StacksOf(served), queue, visit);
        waiting = waiting & ~served;
      } while (Any(waiting));
    }
    Finish(queue, visit);
    if (trials_.empty()) return;
    schedule_.TryAll(mover, trials_, false);
    for (const auto [move, score] : trials_) visit(RankOf(move, score), 1);
  }

  template <bool kOnlySmall, class Visit>
  void ScoreSurface(Cell corner, U32 served, BlockQueue& queue, Visit visit) {
    Surface surface(mover.stacks.bits, mover.tops, corner);
    std::array<U32, kOrdinaryTypes> needs_play{};
#pragma GCC unroll 6
    for (int i = 0; i < kOrdinaryTypes; ++i) {
      const int count = mover.tops.Count(kCoins[i]);
      if (count == 0 || (kOnlySmall && count >= MergeSize(kCoins[i]))) continue;
      needs_play[i] = surface.NeedsPlay(kCoins[i]) & served;
      if (count >= MergeSize(kCoins[i]))
        visit(RankOf({kCoins[i], corner.stack}, count), served ^ needs_play[i]);
    }
    static_assert(kOrdinaryTypes * Surface::P::kStacks <= BlockQueue::kCapacity);
    if (queue.Room() < kOrdinaryTypes * Surface::P::kStacks) Finish(queue, visit);
#pragma GCC unroll 6
    for (int i = 0; i < kOrdinaryTypes; ++i) surface.Cut(kCoins[i], needs_play[i], sites_, queue);
  }

  template <class Visit>
  [[gnu::noinline]] SAINTLY_HOT void Finish(BlockQueue& queue, Visit visit) {
    queue.Finish(
        result_, [&](Rank rank) { visit(rank, 1); },
        [&](Move move) { visit(RankOf(move, ScoreInWindow(move)), 1); });
  }

  // A window leaves nothing to undo. A move that outgrows it scores 0 here, and joins the trials.
  [[gnu::noinline]] SAINTLY_HOT Score ScoreInWindow(Move move) {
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
      Window<Interleaved<P>> window = Interleave(coins, placed, OpenSides(frame, bits.Width()));
      const Advance advance = window.PlayWaves({});
      if (advance.ended) {
        const Score score = pile.spared + advance.score;
        if (RankOf(move, score) > result_.rank) {
          const Coins<P> after = window.coins.Map(Interleaved<P>::ToFlat);
          result_ = {RankOf(move, score), frame.corner, P::kRows, StacksOf(after.Differs(coins)),
                     after.Map([&](const P& plane) { return plane.Words(); })};
        }
        return score;
      }
    }
    trials_.push_back({move});
    return 0;
  }

  Schedule schedule_;
  std::vector<BlockSite> sites_;
  std::vector<Round> trials_;  // These moves must be played on the board itself.
  MoveResult result_{};        // This is the result of the best move so far that has one.
};

}  // namespace saintly::engine::SAINTLY_ISA
