#pragma once

#include "engine/board/tops.hpp"
#include "engine/scoring/block_queue.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A BlockSite says how the block for a stack's moves lies on the board.
struct BlockSite {
  static std::vector<BlockSite> All(const BitBoard& bits) {
    std::vector<BlockSite> sites(bits.Width());
    for (int stack = 0; stack < bits.Width(); ++stack) {
      const int first = bits.FirstStackAround(stack, kBlockStacks);
      Block sides{};
      if (first > 0) sides |= OneLane<Block>(0);
      if (first + kBlockStacks < bits.Width()) sides |= OneLane<Block>(kBlockStacks - 1);
      sites[stack] = {OneLane<Block>(stack - first),
                      {sides, sides | 1},
                      static_cast<std::size_t>(stack - first)};
    }
    return sites;
  }

  Block stack;  // This is all ones in the stack's lane.
  // The first is for the board's floor, and the second for higher up.
  std::array<Block, 2> open_sides;
  std::size_t lane;
};

// A Surface is a copy of the board around the tops of some stacks. It settles most of their
// ordinary moves without playing them, and cuts a block for each of the rest. A pick is only a mask
// here.
class Surface {
 public:
  using P = WidePlane;
  using Vector = P::Vector;

  // A surface serves the stacks that are this far from its sides, unless the board ends there.
  static constexpr int kSideStacks = kBlockStacks / 2;
  // Their tops must lie between these rows, or lower if the surface is on the board's floor.
  static constexpr int kLowestTop = 5;
  static constexpr int kHighestTop = 23;
  // A block has this many rows under its pile, if the surface has them.
  static constexpr int kRowsUnderPile = 5;
  static_assert(P::kStacks > 2 * kSideStacks && kSideStacks >= 2, "see NeedsPlay()");
  static_assert(kLowestTop <= kHighestTop && kHighestTop + Pile::kLeastPlaced < P::kRows);
  static_assert(kRowsUnderPile + Pile::kLeastPlaced < kBlockRows);

  Surface(BitBoard& bits, const Tops& tops, Cell corner) : tops_(tops), frame_{corner} {
    Flat<P>::Each([&](int i) { coins_.Set(i, bits.From(frame_.Corner(i)).ReadCoins<Vector>()); });
    const P open_sides = OpenSides(frame_, bits.Width());
    const P runs = tops.Runs<P>(corner);
    const Links links(frame_, coins_);
    P seeds;
    links.FindCoresOfFive(P::Fill(~0U), seeds);
    seeds = seeds | links.Spread(open_sides | P::Fill(P::kTopRow));
    const P maybe_five = links.Spread(links.Spread(seeds));
    Flat<P>::Each([&](int i) {
      open_sides_[i] = open_sides[i];
      runs_[i] = runs[i];
      linked_[i] = links.Linked(i);
      large_[i] = (linked_[i] & coins_.b0[i]) | maybe_five[i];
    });
  }

  // Returns a bit for each stack where the pile of `type` must be played to be scored.
  //
  // A pile that touches no coin of its type is a group by itself. If it is too small the move is
  // not valid. Otherwise it is cleared and nothing falls, so the move scores only the pile unless
  // that wakes a large group, or the new coin completes one. A pick changes no group of another
  // type, so one map of large groups serves all six. Where the surface cannot tell, a move needs
  // play. It can for the stacks whose tops it holds, two or more from an open side.
  U32 NeedsPlay(Coin type) {
    const int count = tops_.Count(type);
    const P giving = tops_.Giving<P>(type, frame_.corner.stack);
    const P kept = P::From([&](int i) { return coins_[i].Occupied() & ~(runs_[i] & giving[i]); });
    const P landing = kept + P::Fill(1);
    const P pile = (landing << (std::min(count, P::kRows) - 1) << 1) - landing;
    const P same =
        P::From([&](int i) { return (coins_[i].Holding(CodeOf(type)) | P::kTopRow) & kept[i]; });
    kept.Write(&kept_[static_cast<int>(type) * P::kStacks]);
    if (count < MergeSize(type)) {
      return StacksOf(
          P::From([&](int i) { return pile[i] & (open_sides_[i] | Beside(frame_, same, i)); }));
    }
    const P stirred = (large_ & kept) | same;
    const std::optional<Coin> next = MergesInto(type);
    // Three single coins and the new one do not make five.
    const P mates = P::From([&](int i) {
      if (!next) return Vector{};
      return coins_[i].Holding(CodeOf(*next)) & (MergeSize(*next) == 2 ? ~Vector{} : linked_[i]);
    });
    return StacksOf(P::From([&](int i) {
      return (pile[i] & (open_sides_[i] | Beside(frame_, stirred, i))) |
             (landing[i] & (Beside(frame_, mates, i) | (stirred[i] | mates[i]) << 1));
    }));
  }

  // Adds the moves that NeedsPlay() has named to the queue.
  void Cut(Coin type, U32 lanes, const std::vector<BlockSite>& sites, BlockQueue& queue) const {
    const int count = tops_.Count(type);
    const U32 pile = (1U << std::min(count, kBlockRows)) - 1;
    const U32* const kept = &kept_[static_cast<int>(type) * P::kStacks];
    const BlockSite* const first_site = &sites[frame_.corner.stack];
    ForBits(lanes, [&](std::size_t lane) {
      const BlockSite& site = first_site[lane];
      const unsigned row = std::countr_one(kept[lane]);
      const unsigned base = kBases[row];
      const auto cut = [&](const P& plane) {
        const std::size_t first = lane - site.lane;
        return CutBlock(reinterpret_cast<const U32*>(&plane) + first, kept + first, base);
      };
      const Block placed = site.stack & static_cast<U16>(pile << (row - base));
      const int spared = std::max<int>(row - base + count, kBlockRows - 1) - (kBlockRows - 1);
      const int bottom = frame_.corner.row + static_cast<int>(base);
      queue.Add({type, frame_.corner.stack + static_cast<int>(lane)}, spared,
                {coins_.Map(cut) | (Coins<Block>::All(CodeOf(type)) & placed),
                 placed,
                 site.open_sides[bottom > 0 ? 1 : 0],
                 {bottom, frame_.corner.stack + static_cast<int>(lane - site.lane)}});
    });
  }

 private:
  // This table gives the lowest row of a block, by the row that its pile lands in.
  static constexpr auto kBases = [] {
    std::array<std::uint8_t, P::kRows + 1> bases{};
    for (int row = 0; row <= P::kRows; ++row)
      bases[row] = std::clamp(row - kRowsUnderPile, 0, P::kRows - kBlockRows);
    return bases;
  }();

  static Block CutBlock(const U32* words, const U32* kept, int base) {
    using Whole [[gnu::vector_size(kBlockStacks * sizeof(U32))]] = U32;
    Whole bits;
    Whole mask;
    std::memcpy(&bits, words, sizeof bits);
    std::memcpy(&mask, kept, sizeof mask);
    return __builtin_convertvector((bits & mask) >> base, Block);
  }

  const Tops& tops_;
  Flat<P> frame_;
  Coins<P> coins_;
  P open_sides_;
  P runs_;
  P linked_;
  P large_;  // This holds every group that is, or may be, large enough.
  alignas(sizeof(Vector))
      std::array<U32, kOrdinaryTypes * P::kStacks> kept_;  // Each type's pick leaves these coins.
};

}  // namespace saintly::engine::SAINTLY_ISA
