#pragma once

#include "engine/scoring/rank.hpp"
#include "engine/wave/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Block is a window small enough that a vector holds several: 16 bytes, a lane for each stack.
using Block [[gnu::vector_size(16)]] = U16;
inline constexpr int kBlockStacks = kLanesOf<Block>;
inline constexpr int kBlockRows = 8 * sizeof(U16);

// Blocks is a frame of several blocks that have nothing to do with each other.
struct Blocks : Flat<Plane<U16, 2 * kBlockStacks>> {
  static constexpr int kCount = P::kStacks / kBlockStacks;

  static Vector Left(const P& plane, int i) { return ShuffleBlocks<1>(plane[i], Vector{}); }
  static Vector Right(const P& plane, int i) {
    return ShuffleBlocks<kBlockStacks - 1>(Vector{}, plane[i]);
  }
};

// A BlockQueue holds ordinary moves that wait to be scored, each in a block of its own. Their
// cascades are short and alike, so several run in step for the price of one.
class BlockQueue {
 public:
  static constexpr std::size_t kCapacity = 256;
  static_assert(kCapacity % Blocks::kCount == 0);

  // A Start is a move just after its pile is placed.
  struct Start {
    Coins<Block> coins;
    Block pile;
    Block open_sides;
    Cell corner;
  };

  std::size_t Room() const { return kCapacity - size_; }

  // `spared` coins of the pile lie in the block's top row or over it. They are not played, so the
  // block can tell nothing if any coin is beside them.
  void Add(Move move, int spared, const Start& start) {
    const std::size_t block = size_++;
    ranks_[block] = RankOf(move, spared);
    Put(block, start);
  }

  // Empties the queue. Gives `scored` the rank of each move, or `unsure` the move if its block
  // cannot tell. The best replaces `result` if it outranks it.
  template <class Scored, class Unsure>
  void Finish(MoveResult& result, Scored scored, Unsure unsure) {
    Run();
    const std::size_t size = std::exchange(size_, 0);
    Rank best = 0;  // This is the best rank times kCapacity, plus the number of its block.
    for (std::size_t i = 0; i < size; ++i) {
      const U64 score = scores_[2 * i] + scores_[2 * i + 1];
      if (score >= kSpoilt) {
        unsure(RoundOf(ranks_[i]).move);
        continue;
      }
      const Rank rank = ranks_[i] + static_cast<Score>(score) * kRanksOfPoint;
      scored(rank);
      best = std::max<Rank>(best, rank * kCapacity + i);
    }
    const std::size_t winner = best % kCapacity;
    best /= kCapacity;
    if (best > result.rank) CopyResult(winner, best, result);
  }

 private:
  using P = Blocks::P;
  using Halves = Plane<U64, 2 * Blocks::kCount>;
  using Words = std::array<U16, kCapacity * kBlockStacks>;
  // After a run the coins are as it left them, and kPile holds every cell that it cleared.
  enum Layer { kB0, kB1, kB2, kPile, kOpenSides, kLayerCount };

  // A score this high marks a block that cannot tell, as no block has so many cells.
  static constexpr U64 kSpoilt = 1 << 16;

  void Put(std::size_t block, const Start& start) {
    const std::size_t at = block * kBlockStacks;
    Store(&layers_[kB0][at], start.coins.b0);
    Store(&layers_[kB1][at], start.coins.b1);
    Store(&layers_[kB2][at], start.coins.b2);
    Store(&layers_[kPile][at], start.pile);
    Store(&layers_[kOpenSides][at], start.open_sides);
    corners_[block] = {start.corner.row, start.corner.stack};
  }

  void CopyResult(std::size_t block, Rank rank, MoveResult& result) const {
    const auto get = [&](Layer layer) {
      return Load<Block>(&layers_[layer][block * kBlockStacks]);
    };
    const auto put = [&](MoveResult::Words& words, Layer layer) {
      using Whole [[gnu::vector_size(2 * sizeof(Block))]] = U32;
      const auto whole = __builtin_convertvector(get(layer), Whole);
      std::memcpy(words.data(), &whole, sizeof whole);
    };
    result.rank = rank;
    result.corner = {corners_[block][0], corners_[block][1]};
    result.rows = kBlockRows;
    result.changed = StacksOf(get(kPile));
    put(result.coins.b0, kB0);
    put(result.coins.b1, kB1);
    put(result.coins.b2, kB2);
  }

  // Returns `cells` in those blocks that have five or more of them.
  static Vector16 WhereFive(Vector16 cells) {
    const auto halves = Signed32(CountBits(Vector64(cells)));
    const Signed32 low = Permute(halves, halves, [](int i) { return i / 4 * 4 + kLowHalf; });
    const Signed32 high = Permute(halves, halves, [](int i) { return i / 4 * 4 + kLowHalf + 2; });
    return cells & Vector16(low + high > 4);
  }

  [[gnu::noinline]] SAINTLY_HOT void Run() {
    const Block none{};
    for (std::size_t block = size_; block % Blocks::kCount != 0; ++block)
      Put(block, {{none, none, none}, none, none, {}});
    for (std::size_t block = 0; block < size_; block += Blocks::kCount) RunInStep(block);
  }

  // A block that is spoilt plays on, wrongly: that costs less than to stop it.
  void RunInStep(std::size_t block) {
    const Blocks frame{};
    const auto at = [&](Layer layer) { return &layers_[layer][block * kBlockStacks]; };
    const auto read = [&](Layer layer) { return P::Read(at(layer)); };
    const Coins<P> coins{read(kB0), read(kB1), read(kB2)};
    const P pile = read(kPile);
    const P occupied = coins.Occupied();
    // A spared coin with a neighbour stays in the top row, which is on the rim.
    const P spared =
        P::From([&](int i) { return pile[i] & P::kTopRow & ~Beside(frame, occupied, i); });
    P spoilt = P::Fill(0);
    Window<Blocks> window{coins & ~spared, pile & ~spared, read(kOpenSides), P::Fill(0)};
    window.FindTallStacks(frame);
    P all_cleared = P::Fill(0);
    Halves counts = Halves::Fill(0);
    const auto wave = [&](bool first) {
      const Links links(frame, window.coins);
      links.Flood(window.active);
      spoilt = spoilt | window.RimTouched(frame);
      const P linked = window.active & P::From([&](int i) { return links.Linked(i); });
      const P others = P::From([&](int i) { return WhereFive(linked[i] & ~window.coins.b0[i]); });
      P cleared = linked & window.coins.b0;
      if (first) {
        cleared = cleared | others;  // The pile's group is the only one.
      } else if (Any(others)) {
        links.AddFives(others, cleared);
      }
      if (!first && !Any(cleared)) return false;
      counts = counts + Halves::From([&](int i) { return CountBits(Vector64(cleared[i])); });
      all_cleared = all_cleared | cleared;
      window.Clear(frame, links, cleared);
      return true;
    };
    wave(true);
    while (wave(false)) continue;
    const auto high_bits = [&](int i) { return Vector64(Vector32(spoilt[i]) != 0) >> 1; };
    (counts | Halves::From(high_bits)).Write(&scores_[2 * block]);
    window.coins.b0.Write(at(kB0));
    window.coins.b1.Write(at(kB1));
    window.coins.b2.Write(at(kB2));
    all_cleared.Write(at(kPile));
  }

  std::size_t size_ = 0;
  std::array<Rank, kCapacity> ranks_;
  std::array<std::array<int, 2>, kCapacity> corners_;  // A Cell would be zeroed in each round.
  alignas(64) std::array<Words, kLayerCount> layers_;
  // Each half of a block has a score. A spoilt block's is huge.
  std::array<U64, 2 * kCapacity> scores_;
};

}  // namespace saintly::engine::SAINTLY_ISA
