#pragma once

#include "engine/board/census.hpp"
#include "engine/board/self_check.hpp"
#include "engine/cascade/band.hpp"
#include "engine/cascade/deep.hpp"
#include "engine/scoring/engine.hpp"
#include "position/position.hpp"

namespace saintly::engine::SAINTLY_ISA {

inline Board BoardOf(const Stacks& stacks) {
  Board board{std::vector<Stack>(stacks.Width())};
  for (int stack = 0; stack < stacks.Width(); ++stack) {
    board.stacks[stack].resize(stacks.Height(stack));
    for (int row = 0, specials = 0; row < stacks.Height(stack); ++row) {
      const int code = stacks.bits.CodeAt({row, stack});
      board.stacks[stack][row] =
          code == kSpecialCode ? stacks.Special(stack, specials++) : OrdinaryCoin(code);
    }
  }
  return board;
}

// A BitPosition adds to the engine all that the library needs and a judge's submission does not.
class BitPosition final : public Position {
 public:
  BitPosition(const Board& board, Reading reading) : engine_(board, reading) {}

  std::unique_ptr<Position> Clone() const override { return std::make_unique<BitPosition>(*this); }
  Board ToBoard() const override { return BoardOf(State()); }
  int Height(int stack) const override { return State().Height(stack); }

  Coin CoinAt(Cell cell) const override {
    const BitBoard& bits = State().bits;
    const int code = bits.CodeAt(cell);
    if (code != kSpecialCode) return OrdinaryCoin(code);
    int specials = 0;
    ForTiles(0, cell.row + 1, [&](int tile, U64 cells) {
      specials += std::popcount(bits.Get(tile, cell.stack).Holding(kSpecialCode) & cells);
    });
    return State().Special(cell.stack, specials - 1);
  }

  Census TakeCensus() override {
    if (!census_) census_ = CensusOf(State());
    return *census_;
  }

  void AddValidMoves(std::vector<Round>& moves) override {
    engine_.AddValidMoves(moves);
    Check();
  }

  std::optional<Round> PlayBest() override {
    census_.reset();
    earlier_.clear();
    const std::optional<Round> round = engine_.PlayBest();
    if (round) ForgetUndo();
    Check();
    return round;
  }

  std::variant<Score, Refusal> Play(Move move) override {
    auto& mover = engine_.mover;
    const Score score = mover.Play(move, Then::kKeepUndoable);
    Check();
    if (score == 0) return WhyRefused(move);
    if (census_) {
      earlier_.push_back(*census_);
      CountMove(*census_, 1, State(), mover.LastCheckpoint());
    }
    return score;
  }

  void Undo() override {
    if (!earlier_.empty()) {
      census_ = earlier_.back();
      earlier_.pop_back();
    } else if (census_) {
      CountMove(*census_, -1, State(), engine_.mover.LastCheckpoint());
    }
    engine_.mover.Undo();
    Check();
  }

  void ForgetUndo() override {
    earlier_.clear();
    engine_.mover.ForgetUndo();
  }

 private:
  const Stacks& State() const { return engine_.mover.stacks; }

  Refusal WhyRefused(Move move) const {
    const int picked = engine_.mover.tops.Count(move.type);
    if (picked == 0) return Refusal::kNothingToPick;
    if (!IsSpecial(move.type)) return Refusal::kScoresNothing;
    return picked == 1 ? Refusal::kOneSpecialCoin : Refusal::kNoOrdinaryTarget;
  }

  void Check() {
    ++checks_;
    assert(FindViolation(State(), engine_.mover.tops, engine_.mover.OpenGaps(), checks_) ==
           Violation::kNone);
  }

  BasicEngine<
      CascadeRunner<Follower<NarrowPlane>, DeepFollower<>, BandFollower<U32>, BandFollower<U64>>>
      engine_;
  std::optional<Census> census_;  // The census is kept current once it has been asked for.
  std::vector<Census> earlier_;   // These are the censuses before each move since then.
  std::size_t checks_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
