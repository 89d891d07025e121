#pragma once

#include "engine/cascade.hpp"
#include "engine/patch.hpp"
#include "engine/tops.hpp"

namespace saintly::engine::SAINTLY_ISA {

enum class Then { kTakeBack, kKeepUndoable, kKeepForGood };

// Plays any move on the board itself, and takes it back.
template <class Cascade>
class Mover {
 public:
  Mover(const Board& board, Reading reading)
      : stacks(board), tops(stacks), cascade_(board.Width()), reading_(reading) {}

  // Returns 0, and changes nothing, if the move is not valid. A move to keep for good must be
  // valid.
  [[gnu::noinline]] Score Play(Move move, Then then, Score rival = 0) {
    const Stacks::Mark mark = stacks.Begin(then != Then::kKeepForGood);
    const bool trial = then == Then::kTakeBack;
    const Score score =
        IsSpecial(move.type) ? PlaySpecial(move, trial, rival) : PlayOrdinary(move, trial);
    assert(score > 0 || then != Then::kKeepForGood);
    if (score == 0 || trial) {
      cascade_.gaps.Abandon();
      stacks.Restore(mark);
      stacks.TakeTouched([](int) {});
    } else {
      cascade_.gaps.Close(stacks);
      stacks.End(mark);
      UpdateTops();
    }
    if (score > 0 && then == Then::kKeepUndoable) {
      history_.push_back(mark);
    } else {
      stacks.Forget(mark);
    }
    return score;
  }

  // Keeps the patch's move for good.
  [[gnu::noinline]] SAINTLY_HOT void Adopt(const Patch& patch) {
    stacks.Begin(false);
    Pick(RoundOf(patch.rank).move.type, [](int, int, U64) {});
    const int base = patch.corner.row;
    stacks.bits.Reserve(base + patch.rows);
    ForBits(patch.changed, [&](int lane) {
      const int stack = patch.corner.stack + lane;
      const auto coins =
          patch.coins.Map([&](const Patch::Words& words) { return U64{words[lane]}; });
      const int top = base + std::countr_one(coins.Occupied());
      cascade_.gaps.Lower(stacks, stack, base, top, base + patch.rows);
      stacks.bits.From({base, stack}).WriteCoins(coins, LowBits(patch.rows));
    });
    cascade_.gaps.Close(stacks);
    UpdateTops();
  }

  void Undo() {
    assert(!history_.empty());
    stacks.Restore(history_.back());
    UpdateTops();
    stacks.Forget(history_.back());
    history_.pop_back();
  }

  const Gaps& OpenGaps() const { return cascade_.gaps; }
  // Where the journal stood before the last move that can be undone.
  Stacks::Mark LastMark() const { return history_.back(); }

  // The code that a special move sweeps, or 0 if it is not allowed.
  int SweptCode(Move move) const {
    const int code = stacks.bits.CodeAt({tops.HeightAfterPick(move) - 1, move.stack});
    return tops.Count(move.type) >= 2 && code != kSpecialCode ? code : 0;
  }

  Stacks stacks;
  Tops tops;

 private:
  SAINTLY_HOT Score PlayOrdinary(Move move, bool trial) {
    const auto [row, placed, spared] = tops.PileOf(move);
    if (placed == 0) return 0;
    Pick(move.type, [](int, int, U64) {});
    BitBoard& bits = stacks.bits;
    bits.Reserve(row + placed);
    stacks.Save(move.stack, row, row + placed).height += placed;
    ForTiles(row, row + placed, [&](int tile, U64 cells) {
      const Coins<U64> pile = Coins<U64>::All(CodeOf(move.type)) & cells;
      bits.Set(tile, move.stack, bits.Get(tile, move.stack) | pile);
      *bits.At(kActiveLayer, tile, move.stack) = cells;
    });
    return cascade_.Run(stacks, {{row, row + placed - 1, move.stack, move.stack}, trial, spared});
  }

  Score PlaySpecial(Move move, bool trial, Score rival) {
    const int code = SweptCode(move);
    if (code == 0) return 0;
    Box marked = Marker::MarkSweep(stacks.bits, code, move.type == Coin::kX);
    Pick(move.type, [&](int stack, int tile, U64 cells) {
      if (reading_ != Reading::kSpecialPicksActivate) return;
      *stacks.bits.At(kClearedLayer, tile, stack) |= cells;
      marked.Add(tile * 64, cells, stack, stack);
    });
    Score score = tops.Count(move.type);
    const Box active = Settle(stacks, marked, score);
    return cascade_.Run(stacks, {active, trial, score, rival});
  }

  // Tells `visit` the stack, tile and cells of each word that it picks from.
  template <class Visit>
  SAINTLY_HOT void Pick(Coin type, Visit visit) {
    for (int first = 0; first < stacks.Width(); first += WidePlane::kStacks) {
      ForBits(StacksOf(tops.Giving<WidePlane>(type, first)), [&](int lane) {
        const int stack = first + lane;
        const int from = tops.HeightAfterPick({type, stack});
        const int to = tops.Height(stack);
        Stacks::State& state = stacks.Save(stack, from, to);
        state.height = from;
        if (IsSpecial(type)) state.specials -= to - from;
        stacks.bits.Erase(stack, from, to);
        ForTiles(from, to, [&](int tile, U64 cells) { visit(stack, tile, cells); });
      });
    }
  }

  SAINTLY_HOT void UpdateTops() {
    stacks.TakeTouched([&](int stack) { tops.Update(stacks, stack); });
  }

  Cascade cascade_;
  Reading reading_;
  std::vector<Stacks::Mark> history_;
};

}  // namespace saintly::engine::SAINTLY_ISA
