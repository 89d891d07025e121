// The engine's parts, one at a time, on the portable vectors.

#include <gtest/gtest.h>

#include <numeric>
#include <string>
#include <vector>

#include "generate/kinds.hpp"
#include "generate/paint.hpp"
#include "reference/table.hpp"
#include "tests/engine/comparison.hpp"

// A namespace of its own, as these copies are compiled with other options than the library's.
#define SAINTLY_ISA parts
#define SAINTLY_VECTOR_BYTES 16
#define SAINTLY_HOT
#include "engine/isa/vector128.hpp"
#include "engine/position.hpp"

namespace saintly::engine::parts {
namespace {

using Cells = std::vector<Cell>;
using Frame = Flat<NarrowPlane>;
using P = NarrowPlane;

Board Drawn(std::string_view stacks) { return test::Stacks(stacks); }

// Least first.
Cells CellsOf(const P& plane) {
  Cells cells;
  for (int row = 0; row < P::kRows; ++row) {
    for (int stack = 0; stack < P::kStacks; ++stack) {
      if ((plane.Words()[stack] >> row & 1) != 0) cells.push_back({row, stack});
    }
  }
  return cells;
}

P PlaneOf(const Cells& cells) {
  std::array<U32, P::kStacks> words{};
  for (const auto [row, stack] : cells) words[stack] |= 1U << row;
  return P::Read(words.data());
}

// The links of a board that fits one plane.
struct Picture {
  explicit Picture(const Board& board) : coins(Stacks(board).bits.ReadFrame(frame)) {}

  P Flood(const Cells& seeds) const {
    P groups = PlaneOf(seeds);
    links.Flood(groups);
    return groups;
  }
  Cells Large() const { return CellsOf(links.LargeEnough(coins, coins.Ordinary())); }
  Cells Least() const {
    P groups = coins.Ordinary();
    links.KeepLeastCells(groups);
    return CellsOf(groups);
  }

  Frame frame{};
  Coins<P> coins;
  Links<Frame> links{frame, coins};
};

TEST(Groups, AFloodTakesWholeGroupsAndNoSpecialCoins) {
  const Picture picture(Drawn("EBB DAA DDA CCC XX"));
  EXPECT_EQ(CellsOf(picture.Flood({{2, 2}})), (Cells{{1, 1}, {2, 1}, {2, 2}}));
  EXPECT_EQ(CellsOf(picture.Flood({{2, 0}, {0, 4}})), (Cells{{0, 4}, {1, 0}, {2, 0}}));
}

TEST(Groups, ASquareIsFourCoinsAndOneMoreMakesFive) {
  EXPECT_EQ(Picture(Drawn("AA AA")).Large(), Cells{});
  EXPECT_EQ(Picture(Drawn("AA AA A")).Large().size(), 5U);
  EXPECT_EQ(Picture(Drawn("CCCC - BB - D")).Large(), (Cells{{0, 2}, {1, 2}}));
}

TEST(Groups, TheLeastCellOfABridgeIsUnderItsLongerLeg) {
  EXPECT_EQ(Picture(Drawn("AAA XXA AAA")).Least(), (Cells{{0, 0}}));
  EXPECT_EQ(Picture(Drawn("XAA XXA AAA")).Least(), (Cells{{0, 2}}));
}

TEST(Groups, TheyAreTheReferencesOnRandomBoards) {
  generate::Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Board board = generate::Scatter({random.Between(1, 32), 8}, "AAAAABBCX", random);
    const reference::Table table(board);
    Cells large;
    Cells least;
    for (const Group& group :
         table.GroupsHolding(table.Where([](Coin coin) { return !IsSpecial(coin); }),
                             {{1, 0}, {-1, 0}, {0, 1}, {0, -1}})) {
      least.push_back(group.cells.front());
      if (static_cast<int>(group.cells.size()) < MergeSize(group.type)) continue;
      large.insert(large.end(), group.cells.begin(), group.cells.end());
    }
    const Picture picture(board);
    ASSERT_EQ(picture.Large(), reference::Table::Sorted(large));
    ASSERT_EQ(picture.Least(), least);
  }
}

template <class Wide>
void ExpectWovenNeighbours() {
  using Woven = Weave<Wide>;
  std::array<typename Wide::Word, Wide::kStacks + 2> numbers{};  // With 0 on each side.
  std::iota(&numbers[1], &numbers.back(), 1);
  const Wide woven = Woven::FromFlat(Wide::Read(&numbers[1]));
  const auto moved = [&](auto move) {
    return Woven::ToFlat(Wide::From([&](int i) { return move(woven, i); })).Words();
  };
  EXPECT_EQ(Woven::ToFlat(woven).Words(), Wide::Read(&numbers[1]).Words());
  EXPECT_EQ(moved(Woven::Left), Wide::Read(&numbers[2]).Words());
  EXPECT_EQ(moved(Woven::Right), Wide::Read(numbers.data()).Words());
}

TEST(Weaves, EveryStackKeepsItsNeighbours) {
  ExpectWovenNeighbours<NarrowPlane>();
  ExpectWovenNeighbours<MiddlePlane>();
  ExpectWovenNeighbours<WidePlane>();
  ExpectWovenNeighbours<TallPlane>();
}

// One stack of 400 rows, from which a window over rows 100 to 131 has taken its top ten coins.
class OneGap : public testing::Test {
 protected:
  OneGap() {
    gaps.Lower(stacks, 0, 100, 122, 132);
    stacks.bits.Erase(0, 122, 132);
    shorter.stacks[0].erase(shorter.stacks[0].begin() + 122, shorter.stacks[0].begin() + 132);
  }

  generate::Random random{1};
  const Board board = generate::Scatter({400, 1}, "ABCDEF", random);
  Board shorter = board;
  Stacks stacks{board};
  Stacks::Mark mark = stacks.Begin(true);
  Gaps gaps{1};
};

TEST_F(OneGap, CoinsUnderItAreInTheirTrueRowsAndThoseOverItTooHigh) {
  EXPECT_EQ(stacks.Height(0), 390);
  for (const int gap : {122, 123, 60, 0, 300, 64, 389}) {
    gaps.Move(stacks, 0, gap);
    ASSERT_TRUE(gaps.Any());
    for (int row = 0; row < 390; ++row) {
      ASSERT_EQ(stacks.bits.CodeAt({row < gap ? row : row + 10, 0}),
                CodeOf(shorter.stacks[0][row]));
    }
  }
}

TEST_F(OneGap, ItIsGoneWhenItReachesTheTop) {
  gaps.Close(stacks);
  EXPECT_FALSE(gaps.Any());
  EXPECT_EQ(BoardOf(stacks), shorter);
  EXPECT_EQ(FindFaultInWords(stacks, 0, 0), Fault::kNone);
}

TEST_F(OneGap, TheJournalTakesItsMovesBack) {
  gaps.Move(stacks, 0, 3);
  gaps.Move(stacks, 0, 350);
  gaps.Abandon();
  stacks.Restore(mark);
  EXPECT_FALSE(gaps.Any());
  EXPECT_EQ(BoardOf(stacks), board);
}

// Plays F on the first stack, with only these followers.
template <class... Followers>
std::pair<Score, Board> PlayF(const Board& board) {
  Mover<Cascade<Followers...>> mover(board, Reading::kStandard);
  const Score score = mover.Play({Coin::kF, 0}, Then::kKeepForGood);
  return {score, BoardOf(mover.stacks)};
}

TEST(Cascades, AChainDownAStackIsFollowedThroughManyWindows) {
  std::string chain = "A";
  for (int i = 0; i < 150; ++i) chain += "BBFF";
  const auto on_the_board = PlayF<>(Drawn(chain));
  EXPECT_EQ(PlayF<Follower<NarrowPlane>>(Drawn(chain)), on_the_board);
  EXPECT_EQ(PlayF<DeepFollower>(Drawn(chain)), on_the_board);
  EXPECT_GE(on_the_board.first, 600);
}

TEST(Cascades, EachFollowerAloneAgreesWithWavesOnTheBoard) {
  generate::Random random(1);
  int long_ones = 0;
  for (int i = 0; i < 24; ++i) {
    Board board =
        generate::Scatter({150, random.Between(12, 60)}, i % 2 == 0 ? "BDF" : "AAABBC", random);
    board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kF);
    const auto expected = PlayF<>(board);
    long_ones += expected.first > 1000 ? 1 : 0;
    EXPECT_EQ(PlayF<Follower<NarrowPlane>>(board), expected);
    EXPECT_EQ(PlayF<DeepFollower>(board), expected);
    EXPECT_EQ(PlayF<BandFollower<U32>>(board), expected);
    EXPECT_EQ(PlayF<BandFollower<U64>>(board), expected);
  }
  EXPECT_GE(long_ones, 4);
}

// These leave hundreds of coins behind them, and start under stacks that are taller still.
TEST(Cascades, AShaftTradesCoinsWithTheBoardAndCanBeTakenBack) {
  generate::Random random(1);
  int long_ones = 0;
  for (int i = 0; i < 24; ++i) {
    const auto kinds = std::to_array<std::string_view>({"many-components", "pairs", "low-coins"});
    Board board = generate::Generate(*generate::FindKind(kinds[i % kinds.size()]),
                                     {600, random.Between(16, 21)}, random.Next());
    board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kF);
    for (Stack* stack : {&board.stacks[9], &board.stacks.back()}) {
      for (int more = random.Below(400); more > 0; --more) stack->push_back(kCoins[more % 3 * 2]);
    }
    const auto expected = PlayF<>(board);
    long_ones += expected.first > 3000 ? 1 : 0;
    Mover<Cascade<DeepFollower>> mover(board, Reading::kStandard);
    EXPECT_EQ(mover.Play({Coin::kF, 0}, Then::kTakeBack), expected.first);
    EXPECT_EQ(BoardOf(mover.stacks), board);
    EXPECT_EQ(mover.Play({Coin::kF, 0}, Then::kKeepForGood), expected.first);  // From the memo.
    EXPECT_EQ(BoardOf(mover.stacks), expected.second);
  }
  EXPECT_GE(long_ones, 10);
}

TEST(Ceilings, EveryCoinScoresAndTheLeastGroupsMerge) {
  EXPECT_EQ(Ceiling(Stacks(Drawn("XY - F"))), 1);
  EXPECT_EQ(Ceiling(Stacks(Drawn("AAAAAA - - - - B"))), 6 + 2 + 1);
  EXPECT_EQ(Ceiling(Stacks(Drawn(std::string(200, 'A')))), 200 + 40 + 20 + 4 + 2);
}

TEST(Ceilings, ASweepStopsShortOnlyIfItCannotReachItsRival) {
  generate::Random random(1);
  Board board = generate::Scatter({200, 12}, "ABCDEF", random);
  board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kY);
  Mover<Cascade<>> mover(board, Reading::kStandard);
  const Move move{Coin::kY, 5};
  EXPECT_LT(mover.Play(move, Then::kTakeBack, 10'000), mover.Play(move, Then::kTakeBack));
  EXPECT_EQ(BoardOf(mover.stacks), board);
  EXPECT_EQ(FindFault(mover.stacks, mover.tops, mover.OpenGaps(), 5), Fault::kNone);

  // This one reaches its ceiling, and a tie may still win.
  Mover<Cascade<>> exact(Drawn("FAYY FA"), Reading::kStandard);
  EXPECT_EQ(exact.Play({Coin::kY, 1}, Then::kTakeBack, 6), 6);
  EXPECT_EQ(exact.Play({Coin::kY, 1}, Then::kTakeBack, 7), 4);
}

TEST(Cascades, AWindowStopsBeforeAWaveThatTouchesItsRim) {
  const Frame frame{};
  Window<Frame> window{Picture(Drawn("BB - FF")).coins, PlaneOf({{1, 0}}), PlaneOf({{0, 0}}),
                       P::Fill(0)};
  EXPECT_TRUE(window.Cascade(frame).Stuck());
  window.open_sides = PlaneOf({{0, 2}});
  const Progress progress = window.Cascade(frame);
  EXPECT_TRUE(progress.ended);
  EXPECT_EQ(progress.score, 2);
}

TEST(Memos, OnlyAWindowThatIsEqualInEveryPlaneIsRecalled) {
  Memo<Frame> memo;
  int runs = 0;
  const auto run = [&](Window<Frame> window) {
    return memo.Run(window, 4, [&](Window<Frame>&) { return Progress{++runs}; }).score;
  };
  const Window<Frame> start{Picture(Drawn("AB CD")).coins, PlaneOf({{1, 0}}), P::Fill(0),
                            P::Fill(0)};
  for (int plane = 0; plane < 5; ++plane) {
    const int first = run(start);
    EXPECT_EQ(run(start), first);
    Window<Frame> other = start;
    const std::array planes{&other.coins.b0, &other.coins.b1, &other.coins.b2, &other.active,
                            &other.open_sides};
    *planes[plane] = *planes[plane] ^ PlaneOf({{31, 7}});
    EXPECT_NE(run(other), first);
  }
}

TEST(SelfCheck, EachKindOfDamageIsFound) {
  const auto after = [](auto damage) {
    Stacks stacks(Drawn("ABX CC -"));
    const Tops tops(stacks);
    Gaps gaps(3);
    damage(stacks, gaps);
    return FindFault(stacks, tops, gaps, 0);
  };
  const auto after_flip = [&](int layer, int row, int stack) {
    return after([&](Stacks& stacks, Gaps&) { *stacks.bits.At(layer, 0, stack) ^= 1U << row; });
  };
  EXPECT_EQ(after([](Stacks&, Gaps&) {}), Fault::kNone);
  EXPECT_EQ(after([](Stacks& stacks, Gaps& gaps) { gaps.Lower(stacks, 0, 0, 0, 1); }),
            Fault::kOpenGap);
  EXPECT_EQ(after([](Stacks& stacks, Gaps&) { stacks.Save(1, 0, 1); }), Fault::kJournal);
  EXPECT_EQ(after_flip(1, 5, 2), Fault::kHeight);
  EXPECT_EQ(after_flip(kActiveLayer, 0, 0), Fault::kMarks);
  EXPECT_EQ(after_flip(kClearedLayer, 0, 0), Fault::kMarks);
  EXPECT_EQ(after_flip(1, 1, 0), Fault::kSpecials);
  EXPECT_EQ(after_flip(0, 1, 1), Fault::kTops);
}

}  // namespace
}  // namespace saintly::engine::parts
