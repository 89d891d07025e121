#pragma once

#include "engine/cascade.hpp"
#include "engine/drop_filter.hpp"

namespace saintly::engine::SAINTLY_ISA {

// The engine: scores each move by the cheapest means that is sure of it, and plays moves.
class BitPosition final : public Position {
 public:
  BitPosition(const Board& board, Reading reading)
      : stacks_(board), tops_(stacks_), cascade_(board.Width()), reading_(reading) {}

  std::unique_ptr<Position> Clone() const override {
    return std::unique_ptr<Position>(new BitPosition(*this));
  }
  Board ToBoard() const override { return stacks_.ToBoard(); }

  std::vector<Round> ValidMoves() override {
    std::vector<Round> moves;
    const auto add = [&](Coin type, int first, U32 stacks, Score score) {
      for (; stacks != 0; stacks &= stacks - 1) {
        moves.push_back({{type, first + std::countr_zero(stacks)}, score});
      }
    };
    ScoreSpecialMoves(add);
    ScoreOrdinaryMoves(add);
    return moves;
  }

  std::optional<Round> PlayBest() override {
    Round best;
    const auto keep_best = [&](Coin type, int first, U32 stacks, Score score) {
      if (stacks == 0 || score < best.score) return;
      const Round round{{type, first + std::countr_zero(stacks)}, score};
      if (best.score == 0 || RanksBefore(round, best)) best = round;
    };
    ScoreSpecialMoves(keep_best);
    if (best.score == 0) ScoreOrdinaryMoves(keep_best);
    if (best.score == 0) return std::nullopt;
    const Stacks::Mark mark = stacks_.Begin(false);
    PlayOnBoard(best.move);
    Keep(mark);
    stacks_.Forget(mark);
    return best;
  }

  Score Play(Move move) override {
    const Stacks::Mark mark = stacks_.Begin(true);
    const Score score = PlayOnBoard(move);
    if (score == 0) {
      Abandon(mark);
    } else {
      Keep(mark);
      history_.push_back(mark);
    }
    return score;
  }

  void Undo() override {
    stacks_.Restore(history_.back());
    UpdateTops(history_.back());
    stacks_.Forget(history_.back());
    history_.pop_back();
  }

 private:
  // Both call `visit` with a type, a first stack, a bit for each stack from there, and their score.

  // A special move depends only on the type that it lands on.
  template <class Visit>
  void ScoreSpecialMoves(Visit visit) {
    for (const Coin type : {Coin::kX, Coin::kY}) {
      if (tops_.Count(type) < 2) continue;
      std::array<Score, 8> scores{};
      for (int stack = 0; stack < stacks_.Width(); ++stack) {
        const int code = TargetCode({type, stack});
        if (code <= kSpecialCode) continue;
        if (scores[code] == 0) scores[code] = TryOnBoard({type, stack});
        visit(type, stack, 1, scores[code]);
      }
    }
  }

  template <class Visit>
  void ScoreOrdinaryMoves(Visit visit) {
    const int width = stacks_.Width();
    for (int stack = 0; stack < width;) {
      const int first = stacks_.bits.FirstStackAround<NarrowPlane>(stack + 1);
      const int limit =
          first + NarrowPlane::kStacks < width ? first + NarrowPlane::kStacks - 2 : width;
      const Cell corner{std::max(0, stacks_.Height(stack) - 14), first};
      U32 served = 0;
      const auto in_window = [&](int s) {
        const int row = stacks_.Height(s) - corner.row;
        return row < 26 && (row >= 4 || corner.row == 0);
      };
      for (; stack < limit && in_window(stack); ++stack) served |= 1U << (stack - first);

      const DropFilter filter(stacks_.bits, tops_, corner);
      U64 lively = 0;
      const auto sift = [&]<Coin kType>() {
        const int count = tops_.Count(kType);
        if (count == 0) return;
        const U32 unsure = filter.Lively<kType>() & served;
        lively |= U64{unsure} << 8 * static_cast<int>(kType);
        if (count >= MergeSize(kType)) visit(kType, first, served & ~unsure, count);
      };
      sift.template operator()<Coin::kA>();
      sift.template operator()<Coin::kB>();
      sift.template operator()<Coin::kC>();
      sift.template operator()<Coin::kD>();
      sift.template operator()<Coin::kE>();
      sift.template operator()<Coin::kF>();
      for (; lively != 0; lively &= lively - 1) {
        const int bit = std::countr_zero(lively);
        const Move move{static_cast<Coin>(bit / 8), first + bit % 8};
        Score score = TryInWindow<NarrowPlane>(move);
        if (score < 0 && width > NarrowPlane::kStacks) score = TryInWindow<WidePlane>(move);
        if (score < 0) score = TryOnBoard(move);
        visit(move.type, move.stack, score > 0 ? 1 : 0, score);
      }
    }
  }

  // The code that a special move lands on.
  int TargetCode(Move move) const {
    return stacks_.bits.CodeAt({LandingRow(move) - 1, move.stack});
  }
  int LandingRow(Move move) const {
    return stacks_.Height(move.stack) - tops_.Count(move.type, move.stack);
  }

  // The part of a pile that has to be placed. Coins above five, and above both neighbours, touch
  // nothing: they are cleared in the first wave and only add to the score.
  int CoinsToPlace(Move move, int landing) const {
    const int left = stacks_.Height(std::max(move.stack - 1, 0));
    const int right = stacks_.Height(std::min(move.stack + 1, stacks_.Width() - 1));
    return std::min(tops_.Count(move.type), std::max(5, std::max(left, right) - landing));
  }

  // Scores an ordinary move with nothing to undo, as the pick is only a mask. Returns -1 if the
  // cascade does not stay in the window.
  template <class P>
  [[gnu::noinline]] Score TryInWindow(Move move) const {
    const BitBoard& bits = stacks_.bits;
    const int landing = LandingRow(move);
    const int placed = CoinsToPlace(move, landing);
    if (placed > 24) return -1;
    const Cell corner{std::max(0, landing - (P::kRows - placed) * 5 / 8),
                      bits.FirstStackAround<P>(move.stack)};
    const P picked = tops_.Runs<P>(corner) & tops_.Giving<P>(move.type, corner.stack);
    const P pile = P::Column(move.stack - corner.stack, LowBits(placed) << (landing - corner.row));
    Window<P> window{
        (bits.ReadCoins<P>(corner) & ~picked) | (Coins<P>::All(CodeOf(move.type)) & pile), pile,
        bits.OpenSides<P>(corner)};
    Score score = tops_.Count(move.type) - placed;
    return window.Cascade(score) ? score : -1;
  }

  Score TryOnBoard(Move move) {
    const Stacks::Mark mark = stacks_.Begin(true);
    const Score score = PlayOnBoard(move);
    Abandon(mark);
    return score;
  }

  // Returns 0 if the move is not valid. Keep() or Abandon() must follow.
  Score PlayOnBoard(Move move) {
    const int count = tops_.Count(move.type);
    const bool special = IsSpecial(move.type);
    if (count < (special ? 2 : 1)) return 0;
    BitBoard& bits = stacks_.bits;
    if (special) {
      const int code = TargetCode(move);
      if (code <= kSpecialCode) return 0;
      Box marked = BoardWave::MarkSweep(stacks_, code, move.type == Coin::kX);
      Pick(move.type, [&](Cell from, int run) {
        if (reading_ != Reading::kSpecialPicksActivate) return;
        bits.FillLayer(BitBoard::kCleared, from, run, true);
        marked.Add(from.row, 1, from.stack, from.stack);
        marked.Add(from.row + run - 1, 1, from.stack, from.stack);
      });
      Score score = count;
      const Box active = BoardWave::Settle(stacks_, marked, score);
      return score + cascade_.Run(stacks_, active);
    }
    const Cell landing{LandingRow(move), move.stack};
    const int placed = CoinsToPlace(move, landing.row);
    Pick(move.type, [](Cell, int) {});
    bits.Reserve(landing.row + placed + 64);
    stacks_.Save(move.stack, landing.row, landing.row + placed).height += placed;
    bits.FillCode(landing, placed, CodeOf(move.type));
    bits.FillLayer(BitBoard::kActive, landing, placed, true);
    return count - placed +
           cascade_.Run(stacks_, {landing.row, landing.row + placed - 1, move.stack, move.stack});
  }

  template <class Visit>
  void Pick(Coin type, Visit visit) {
    for (int first = 0; first < stacks_.Width(); first += WidePlane::kStacks) {
      for (U32 lanes = tops_.Giving<WidePlane>(type, first).Stacks(); lanes != 0;
           lanes &= lanes - 1) {
        const int stack = first + std::countr_zero(lanes);
        const int run = tops_.Count(type, stack);
        const Cell from{stacks_.Height(stack) - run, stack};
        Stacks::State& state = stacks_.Save(stack, from.row, from.row + run);
        state.height -= run;
        if (IsSpecial(type)) state.specials -= run;
        stacks_.bits.FillCode(from, run, 0);
        visit(from, run);
      }
    }
  }

  void Keep(Stacks::Mark mark) {
    cascade_.gaps.Close(stacks_);
    stacks_.End(mark);
    UpdateTops(mark);
  }
  void Abandon(Stacks::Mark mark) {
    cascade_.gaps.Abandon();
    stacks_.Restore(mark);
    stacks_.Forget(mark);
  }
  void UpdateTops(Stacks::Mark mark) {
    stacks_.ForTouched(mark, [&](int stack) { tops_.Update(stacks_, stack); });
  }

  Stacks stacks_;
  Tops tops_;
  Cascade cascade_;
  Reading reading_;
  std::vector<Stacks::Mark> history_;
};

}  // namespace saintly::engine::SAINTLY_ISA
