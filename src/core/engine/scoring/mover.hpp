#pragma once

#include "engine/board/tops.hpp"
#include "engine/cascade/runner.hpp"
#include "engine/scoring/rank.hpp"

namespace saintly::engine::SAINTLY_ISA {

enum class Then { kTakeBack, kKeepUndoable, kKeepForGood };

// A Mover plays any move on the board itself, and takes it back.
template <class Runner>
class Mover {
 public:
  Mover(const Board& board, Reading reading)
      : stacks(board), tops(stacks), runner_(board.Width()), reading_(reading) {}
  Mover(const Mover& other, NoHistory tag)
      : stacks(other.stacks, tag),
        tops(other.tops),
        runner_(stacks.Width()),
        reading_(other.reading_) {}

  // Returns 0, and changes nothing, if the move is not valid. A move to keep for good must be
  // valid.
  [[gnu::noinline]] Score Play(Move move, Then then, Score rival = 0) {
    const Stacks::Checkpoint start = stacks.Begin(then != Then::kKeepForGood);
    const bool trial = then == Then::kTakeBack;
    const Score score =
        IsSpecial(move.type) ? PlaySpecial(move, trial, rival) : PlayOrdinary(move, trial);
    assert(score > 0 || then != Then::kKeepForGood);
    if (score == 0 || trial) {
      runner_.gaps.Abandon();
      stacks.Restore(start);
      stacks.TakeTouched([](int) {});
    } else {
      runner_.gaps.Close(stacks);
      stacks.End(start);
      UpdateTops();
    }
    if (score > 0 && then == Then::kKeepUndoable) {
      history_.push_back(start);
    } else {
      stacks.Forget(start);
    }
    return score;
  }

  // Keeps the result's move for good.
  [[gnu::noinline]] SAINTLY_HOT void Adopt(const MoveResult& result) {
    stacks.Begin(false);
    Pick(RoundOf(result.rank).move.type);
    const int base = result.corner.row;
    stacks.bits.Reserve(base + result.rows);
    ForBits(result.changed, [&](int lane) {
      const int stack = result.corner.stack + lane;
      const auto coins =
          result.coins.Map([&](const MoveResult::Words& words) { return U64{words[lane]}; });
      const int top = base + std::countr_one(coins.Occupied());
      runner_.gaps.Shorten(stacks, stack, base, base + result.rows, top);
      stacks.bits.From({base, stack}).WriteCoins(coins, LowBits(result.rows));
    });
    runner_.gaps.Close(stacks);
    UpdateTops();
  }

  void Undo() {
    assert(!history_.empty());
    stacks.Restore(history_.back());
    UpdateTops();
    stacks.Forget(history_.back());
    history_.pop_back();
  }
  void ForgetUndo() {
    stacks.Forget({});
    history_.clear();
  }

  const Gaps& OpenGaps() const { return runner_.gaps; }
  // Returns where the journal stood before the last move that can be undone.
  Stacks::Checkpoint LastCheckpoint() const { return history_.back(); }

  // Returns the code that a special move sweeps, or 0 if the move is not allowed.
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
    Pick(move.type);
    BitBoard& bits = stacks.bits;
    bits.Reserve(row + placed);
    stacks.Save(move.stack, row, row + placed).height += placed;
    ForTiles(row, row + placed, [&](int tile, U64 cells) {
      const Coins<U64> pile = Coins<U64>::All(CodeOf(move.type)) & cells;
      bits.Set(tile, move.stack, bits.Get(tile, move.stack) | pile);
      *bits.At(kActiveLayer, tile, move.stack) = cells;
    });
    return runner_.Run(stacks, {{row, row + placed - 1, move.stack, move.stack}, trial, spared});
  }

  Score PlaySpecial(Move move, bool trial, Score rival) {
    const int code = SweptCode(move);
    if (code == 0) return 0;
    const int swept = runner_.marker.MarkSweep(stacks.bits, code, move.type == Coin::kX);
    Pick(move.type);
    return runner_.Run(stacks, {{}, trial, tops.Count(move.type) + swept, rival});
  }

  SAINTLY_HOT void Pick(Coin type) {
    for (int first = 0; first < stacks.Width(); first += WidePlane::kStacks) {
      ForBits(StacksOf(tops.Giving<WidePlane>(type, first)), [&](int lane) {
        const int stack = first + lane;
        const int from = tops.HeightAfterPick({type, stack});
        const int to = tops.Height(stack);
        Stacks::State& state = stacks.Save(stack, from, to);
        state.height = from;
        stacks.bits.Erase(stack, from, to);
        if (!IsSpecial(type)) return;
        state.specials -= to - from;
        if (reading_ != Reading::kSpecialPicksActivate) return;
        // The picked cells lie among the tiles of the sweep, which has marked its own cells
        // already.
        ForTiles(from, to, [&](int tile, U64 cells) {
          *stacks.bits.At(kClearedLayer, tile, stack) |= cells;
        });
      });
    }
  }

  SAINTLY_HOT void UpdateTops() {
    stacks.TakeTouched([&](int stack) { tops.Update(stacks, stack); });
  }

  Runner runner_;
  Reading reading_;
  std::vector<Stacks::Checkpoint> history_;
};

}  // namespace saintly::engine::SAINTLY_ISA
