#pragma once

#include "engine/board/census.hpp"
#include "engine/board/self_check.hpp"
#include "engine/cascade/band.hpp"
#include "engine/cascade/deep.hpp"
#include "engine/crew.hpp"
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

// Writes the rows from `from` up to `to` as bytes, a vector of stacks at a time, and leaves 0 for a
// special coin. A vector past the last stack spills zeros into the next row, which is written
// later.
inline void WriteOrdinaryCells(BitBoard& bits, int from, int to, std::span<std::uint8_t> cells) {
  constexpr int kLanes = kLanesOf<Vector32>;
  using Bytes [[gnu::vector_size(kLanes)]] = std::uint8_t;
  const int width = bits.Width();
  for (int first = (width - 1) / kLanes * kLanes; first >= 0; first -= kLanes) {
    std::size_t at = first;
    for (int base = from; base < to; base += 32) {
      Coins<Vector32> coins = bits.From({base, first}).ReadCoins<Vector32>();
      const Vector32 borrow = ~coins.b0 & coins.Ordinary();  // A cell is its code less one.
      coins = {borrow, coins.b1 ^ borrow, coins.b2 ^ (borrow & ~coins.b1)};
      for (int rows = std::min(32, to - base); rows > 0; --rows, at += width) {
        const Vector32 row = (coins.b0 & 1) | (coins.b1 & 1) << 1 | (coins.b2 & 1) << 2;
        const auto bytes = __builtin_convertvector(row, Bytes);
        if (at + kLanes <= cells.size()) {
          std::memcpy(&cells[at], &bytes, kLanes);
        } else {
          std::memcpy(&cells[at], &bytes, cells.size() - at);
        }
        coins = {coins.b0 >> 1, coins.b1 >> 1, coins.b2 >> 1};
      }
    }
  }
}
using FullRunner =
    CascadeRunner<Follower<NarrowPlane>, DeepFollower<>, BandFollower<U32>, BandFollower<U64> >;
using FullMover = Mover<FullRunner>;

// A MoverBoard lets a crew use a mover. `Held` is a reference to the game's own, or a copy.
template <class Held>
class MoverBoard final : public TrialBoard {
 public:
  explicit MoverBoard(FullMover& mover) : mover_(mover) {}
  MoverBoard(const FullMover& mover, NoHistory tag) : mover_(mover, tag) {}

  Score Try(Move move, Score rival) override { return mover_.Play(move, Then::kTakeBack, rival); }
  std::unique_ptr<TrialBoard> Copy() const override {
    return std::make_unique<MoverBoard<FullMover> >(mover_, NoHistory{});
  }
  std::size_t Bytes() const override { return mover_.stacks.bits.Bytes(); }

 private:
  Held mover_;
};

// ByCrew takes the place of InTurn in the library.
struct ByCrew {
  void TryAll(FullMover& mover, std::span<Round> trials, bool only_best) const {
    MoverBoard<FullMover&> board(mover);
    crew.TryAll(board, trials, only_best);
  }

  Crew crew;
};

// A BitPosition adds to the engine all that the library needs and a judge's submission does not.
class BitPosition final : public Position {
 public:
  BitPosition(const Board& board, Reading reading, Crew crew) : engine_(board, reading, {crew}) {}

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

  void WriteCells(std::span<std::uint8_t> cells) override {
    Stacks& stacks = engine_.mover.stacks;
    const int width = stacks.Width();
    int tallest = 0;
    for (int stack = 0; stack < width; ++stack) tallest = std::max(tallest, Height(stack));
    const int hidden =
        static_cast<int>(std::max<std::ptrdiff_t>(0, tallest - std::ssize(cells) / width));
    WriteOrdinaryCells(stacks.bits, hidden, tallest, cells);
    for (int stack = 0; stack < width; ++stack) {
      for (int row = Height(stack) - 1, left = stacks.Specials(stack); left > 0 && row >= hidden;
           --row) {
        std::uint8_t& cell = cells[(row - hidden) * width + stack];
        if (cell == 0) cell = static_cast<int>(stacks.Special(stack, --left)) + 1;
      }
    }
  }

  Census TakeCensus() override {
    if (!census_) census_ = CensusOf(State());
    return *census_;
  }

  void AddValidMoves(std::vector<Round>& moves) override {
    engine_.AddValidMoves(moves);
    Check();
  }

  void WriteMask(std::span<std::uint8_t> mask) override {
    const int width = State().Width();
    const auto row_of = [&](Coin type) { return &mask[static_cast<int>(type) * width]; };
    for (const Coin type : kCoins) {
      const int count = engine_.mover.tops.Count(type);
      if (!IsSpecial(type)) {
        if (count >= MergeSize(type)) std::fill_n(row_of(type), width, 1);
      } else if (count > 0) {
        for (int stack = 0; stack < width; ++stack)
          row_of(type)[stack] = engine_.mover.SweptCode({type, stack}) != 0 ? 1 : 0;
      }
    }
    engine_.ScoreSmallPiles([&](Rank rank, U32 /*lanes*/) {
      const auto [move, score] = RoundOf(rank);
      row_of(move.type)[move.stack] = score > 0 ? 1 : 0;
    });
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

  BasicEngine<FullRunner, ByCrew> engine_;
  std::optional<Census> census_;  // The census is kept current once it has been asked for.
  std::vector<Census> earlier_;   // These are the censuses before each move since then.
  std::size_t checks_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA
