// The engine's parts, one at a time, on the portable vectors.

#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "reference/round.hpp"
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
void ExpectNeighbours() {
  using Dealt = Interleaved<Wide>;
  std::array<typename Wide::Word, Wide::kStacks + 2> numbers{};  // With 0 on each side.
  std::iota(&numbers[1], &numbers.back(), 1);
  const Wide dealt = Dealt::FromFlat(Wide::Read(&numbers[1]));
  const auto moved = [&](auto move) {
    return Dealt::ToFlat(Wide::From([&](int i) { return move(dealt, i); })).Words();
  };
  EXPECT_EQ(Dealt::ToFlat(dealt).Words(), Wide::Read(&numbers[1]).Words());
  EXPECT_EQ(moved(Dealt::Left), Wide::Read(&numbers[2]).Words());
  EXPECT_EQ(moved(Dealt::Right), Wide::Read(numbers.data()).Words());
}

TEST(InterleavedFrames, EveryStackKeepsItsNeighbours) {
  ExpectNeighbours<NarrowPlane>();
  ExpectNeighbours<MiddlePlane>();
  ExpectNeighbours<WidePlane>();
  ExpectNeighbours<TallPlane>();
}

// One stack of 400 rows, from which a window over rows 100 to 131 has taken its top ten coins.
class OneGap : public testing::Test {
 protected:
  OneGap() {
    gaps.Shorten(stacks, 0, 100, 132, 122);
    stacks.bits.Erase(0, 122, 132);
    shorter.stacks[0].erase(shorter.stacks[0].begin() + 122, shorter.stacks[0].begin() + 132);
  }

  generate::Random random{1};
  const Board board = generate::Scatter({400, 1}, "ABCDEF", random);
  Board shorter = board;
  Stacks stacks{board};
  Stacks::Checkpoint start = stacks.Begin(true);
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
  EXPECT_EQ(FindViolationInWords(stacks, 0, 0), Violation::kNone);
}

TEST_F(OneGap, TheJournalTakesItsMovesBack) {
  gaps.Move(stacks, 0, 3);
  gaps.Move(stacks, 0, 350);
  gaps.Abandon();
  stacks.Restore(start);
  EXPECT_FALSE(gaps.Any());
  EXPECT_EQ(BoardOf(stacks), board);
}

// Lets a test choose the one follower, and see how much of the score was its own work. Without
// that, a follower that never ran would pass, as the waves would be played on the board instead.
using Follow = std::function<bool(Stacks&, Gaps&, Front&)>;
struct Chosen {
  static bool Follow(Stacks& stacks, Gaps& gaps, Front& front) {
    const Score before = front.score;
    const bool followed = follow && follow(stacks, gaps, front);
    score += front.score - before;
    return followed;
  }

  static inline parts::Follow follow;
  static inline Score score = 0;
};
using TestMover = Mover<CascadeRunner<Chosen>>;

TestMover MoverWith(const Follow& follow, const Board& board) {
  Chosen::follow = follow;
  Chosen::score = 0;
  return {board, Reading::kStandard};
}

// Counts the windows that it is asked for, and those that it has to play.
struct CountingMemo : Memo<SlidingWindow::Frame> {
  template <class Play>
  Advance Run(Window<SlidingWindow::Frame>& window, std::size_t capacity, Play play) {
    ++asked;
    return Memo::Run(window, capacity, [&](auto& same) {
      ++played;
      return play(same);
    });
  }

  static inline int asked = 0;
  static inline int played = 0;
};

Follow Deep() {
  return [deep = DeepFollower<CountingMemo>()](auto&... arguments) mutable {
    return deep.Follow(arguments...);
  };
}

constexpr Move kFirstF{Coin::kF, 0};

std::pair<Score, Board> OnTheReference(const Board& board) {
  const auto position = reference::MakePosition(board, Reading::kStandard);
  const Score score = std::get<Score>(position->Play(kFirstF));
  return {score, position->ToBoard()};
}

// Returns the part of the score that the follower played itself.
Score ExpectToFollow(const Follow& follow, const Board& board,
                     const std::pair<Score, Board>& expected) {
  TestMover mover = MoverWith(follow, board);
  EXPECT_EQ(mover.Play(kFirstF, Then::kKeepForGood), expected.first);
  EXPECT_EQ(BoardOf(mover.stacks), expected.second);
  return Chosen::score;
}

TEST(Cascades, AChainDownAStackIsFollowedThroughManyWindows) {
  std::string chain = "A";
  for (int i = 0; i < 150; ++i) chain += "BBFF";
  const Board board = Drawn(chain);
  const auto expected = OnTheReference(board);
  EXPECT_GE(expected.first, 600);
  EXPECT_EQ(ExpectToFollow({}, board, expected), 0);
  EXPECT_EQ(ExpectToFollow(Follower<NarrowPlane>::Follow, board, expected), expected.first);
  EXPECT_EQ(ExpectToFollow(Deep(), board, expected), expected.first);
}

TEST(Cascades, EachFollowerAlonePlaysItsShareAndAgreesWithTheReference) {
  struct Case {
    const char* name;
    Follow follow;
    int narrowest;
    int widest;
  };
  for (const auto& [name, follow, narrowest, widest] : {
           Case{"narrow", Follower<NarrowPlane>::Follow, 6, 8},
           Case{"deep", Deep(), 12, 20},
           Case{"band of 32 rows", BandFollower<U32>::Follow, 21, 60},
           Case{"band of 64 rows", BandFollower<U64>::Follow, 21, 60},
       }) {
    SCOPED_TRACE(name);
    generate::Random random(1);
    Score all = 0;
    Score followed = 0;
    for (int i = 0; i < 12; ++i) {
      Board board = generate::Scatter({150, random.Between(narrowest, widest)},
                                      i % 2 == 0 ? "BDF" : "AAABBC", random);
      board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kF);
      const auto expected = OnTheReference(board);
      all += expected.first;
      followed += ExpectToFollow(follow, board, expected);
      ExpectToFollow({}, board, expected);
    }
    EXPECT_GT(all, 500);
    EXPECT_GT(followed, all / 4);
  }
}

// These leave hundreds of coins behind them, and start under stacks that are taller still.
TEST(Cascades, ADescentTradesCoinsWithTheBoardAndIsRecalledWhenPlayedAgain) {
  generate::Random random(1);
  int asked_again = 0;
  int played_again = 0;
  for (int i = 0; i < 12; ++i) {
    const auto kinds = std::to_array<std::string_view>({"many-components", "pairs", "low-coins"});
    Board board = generate::Generate(*generate::FindKind(kinds[i % kinds.size()]),
                                     {600, random.Between(16, 21)}, random.Next());
    board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kF);
    for (Stack* stack : {&board.stacks[9], &board.stacks.back()}) {
      for (int more = random.Below(400); more > 0; --more) stack->push_back(kCoins[more % 3 * 2]);
    }
    const auto [score, after] = OnTheReference(board);
    TestMover mover = MoverWith(Deep(), board);
    EXPECT_EQ(mover.Play(kFirstF, Then::kTakeBack), score);
    EXPECT_EQ(BoardOf(mover.stacks), board);
    CountingMemo::asked = CountingMemo::played = 0;
    EXPECT_EQ(mover.Play(kFirstF, Then::kKeepForGood), score);
    EXPECT_EQ(BoardOf(mover.stacks), after);
    asked_again += CountingMemo::asked;
    played_again += CountingMemo::played;
  }
  EXPECT_GT(asked_again, 50);
  EXPECT_LT(played_again, asked_again / 2);
}

TEST(Regions, BoxesStayApartUnlessTheyShareATile) {
  Region region;
  region.Add({3, 5, 0, 1});
  region.Add({60, 64, 4, 4});
  region.Add({900, 901, 7, 9});
  ASSERT_EQ(region.Boxes().size(), 2U);
  EXPECT_EQ(region.Boxes()[0].top, 64);
  EXPECT_EQ(region.Boxes()[0].right, 4);
  EXPECT_EQ(region.Boxes()[1].left, 7);
  EXPECT_EQ(region.Bounds().bottom, 3);
  EXPECT_EQ(region.Bounds().top, 901);
}

TEST(ScoreBounds, EveryCoinScoresAndTheLeastGroupsMerge) {
  EXPECT_EQ(ScoreBound(Stacks(Drawn("XY - F"))), 1);
  EXPECT_EQ(ScoreBound(Stacks(Drawn("AAAAAA - - - - B"))), 6 + 2 + 1);
  EXPECT_EQ(ScoreBound(Stacks(Drawn(std::string(200, 'A')))), 200 + 40 + 20 + 4 + 2);
}

TEST(ScoreBounds, ASweepStopsShortOnlyIfItCannotReachItsRival) {
  generate::Random random(1);
  Board board = generate::Scatter({200, 12}, "ABCDEF", random);
  board.stacks[0].insert(board.stacks[0].end(), 2, Coin::kY);
  TestMover mover = MoverWith({}, board);
  const Move move{Coin::kY, 5};
  EXPECT_LT(mover.Play(move, Then::kTakeBack, 10'000), mover.Play(move, Then::kTakeBack));
  EXPECT_EQ(BoardOf(mover.stacks), board);
  EXPECT_EQ(FindViolation(mover.stacks, mover.tops, mover.OpenGaps(), 5), Violation::kNone);

  // This one reaches its bound, and a tie may still win.
  TestMover exact = MoverWith({}, Drawn("FAYY FA"));
  EXPECT_EQ(exact.Play({Coin::kY, 1}, Then::kTakeBack, 6), 6);
  EXPECT_EQ(exact.Play({Coin::kY, 1}, Then::kTakeBack, 7), 4);
}

TEST(Cascades, AWindowStopsBeforeAWaveThatTouchesItsRim) {
  const Frame frame{};
  Window<Frame> window{Picture(Drawn("BB - FF")).coins, PlaneOf({{1, 0}}), PlaneOf({{0, 0}}),
                       P::Fill(0)};
  EXPECT_TRUE(window.PlayWaves(frame).Stuck());
  window.open_sides = PlaneOf({{0, 2}});
  const Advance advance = window.PlayWaves(frame);
  EXPECT_TRUE(advance.ended);
  EXPECT_EQ(advance.score, 2);
}

TEST(Memos, OnlyAWindowThatIsEqualInEveryPlaneIsRecalled) {
  for (int plane = 0; plane < 5; ++plane) {
    Memo<Frame> memo;
    int runs = 0;
    const auto run = [&](Window<Frame> window) {
      return memo.Run(window, 1, [&](Window<Frame>&) { return Advance{++runs}; }).score;
    };
    const Window<Frame> start{Picture(Drawn("AB CD")).coins, PlaneOf({{1, 0}}), P::Fill(0),
                              P::Fill(0)};
    // A memo this small has 16 slots, so some of these changes keep the slot.
    for (int cell = 0; cell < P::kRows * P::kStacks; ++cell) {
      const int first = run(start);
      ASSERT_EQ(run(start), first);
      Window<Frame> other = start;
      const std::array planes{&other.coins.b0, &other.coins.b1, &other.coins.b2, &other.active,
                              &other.open_sides};
      *planes[plane] = *planes[plane] ^ PlaneOf({{cell % P::kRows, cell / P::kRows}});
      ASSERT_NE(run(other), first) << "plane " << plane << ", cell " << cell;
    }
  }
}

TEST(SelfCheck, EachKindOfDamageIsFound) {
  const auto after = [](auto damage) {
    Stacks stacks(Drawn("ABX CC -"));
    const Tops tops(stacks);
    Gaps gaps(3);
    damage(stacks, gaps);
    return FindViolation(stacks, tops, gaps, 0);
  };
  const auto after_flip = [&](int layer, int row, int stack) {
    return after([&](Stacks& stacks, Gaps&) { *stacks.bits.At(layer, 0, stack) ^= 1U << row; });
  };
  EXPECT_EQ(after([](Stacks&, Gaps&) {}), Violation::kNone);
  EXPECT_EQ(after([](Stacks& stacks, Gaps& gaps) { gaps.Shorten(stacks, 0, 0, 1, 0); }),
            Violation::kOpenGap);
  EXPECT_EQ(after([](Stacks& stacks, Gaps&) { stacks.Save(1, 0, 1); }), Violation::kJournal);
  EXPECT_EQ(after_flip(1, 5, 2), Violation::kHeight);
  EXPECT_EQ(after_flip(kActiveLayer, 0, 0), Violation::kMarks);
  EXPECT_EQ(after_flip(kClearedLayer, 0, 0), Violation::kMarks);
  EXPECT_EQ(after_flip(1, 1, 0), Violation::kSpecials);
  EXPECT_EQ(after_flip(0, 1, 1), Violation::kTops);
}

}  // namespace
}  // namespace saintly::engine::parts
