#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "package/test_set/test_set.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly {
EmbeddedFiles BoardFiles();
}  // namespace saintly

namespace saintly::package {

Board StoredBoard(std::string_view name) {
  return ParseBoard(Contents(BoardFiles(), Format("{}.in", name)));
}

std::vector<Test> SmallTests() {
  std::vector<Test> tests;
  const auto add = [&](const char* name, const std::string& purpose) {
    tests.push_back({name, purpose, StoredBoard(Format("smallest/{}", name))});
  };
  add("one-coin", Say("1 x 1: no move is valid, and the output is a lone 0."));
  add("one-move", Say("The only move leaves the board empty."));
  add("only-special-coins", Say("20 special coins, and no ordinary coin to play them on."));
  add("one-row", Say("One row of 20: every pick empties stacks, and coins are put on empty ones."));
  add("one-row-of-specials", Say("One row with X and Y, whose picks leave no target in a stack."));
  add("twenty-special-coins",
      Say("20 special coins in one stack make ten special moves, the most."));
  for (const auto& [file, contents] : BoardFiles()) {
    if (!file.starts_with("dense/")) continue;
    tests.push_back({"dense", Say("Searched for rare cases of ties, special moves and activation."),
                     ParseBoard(contents)});
  }
  return tests;
}

namespace {

using Pattern = std::vector<std::string_view>;

// Returns a board of the full height: `bottom`, then `tile` over and over, then `top`. Rows go
// upwards. A pattern of the contest's full width repeats sideways if there is more room, but
// without its special coins.
Board Tall(const contest::Bounds& bounds, const Pattern& bottom, const Pattern& tile,
           const Pattern& top) {
  Pattern rows = bottom;
  for (int i = 0; std::ssize(rows) + std::ssize(top) < bounds.rows; ++i) {
    rows.push_back(tile[i % tile.size()]);
  }
  rows.insert(rows.end(), top.begin(), top.end());
  const int period = static_cast<int>(tile.front().size());
  Board board{std::vector<Stack>(period == contest::kMaxStacks ? bounds.stacks : period)};
  for (const std::string_view row : rows) {
    for (int stack = 0; stack < board.Width(); ++stack) {
      const Coin coin = *CoinOf(row[stack % period]);
      board.stacks[stack].push_back(stack >= period && IsSpecial(coin) ? Coin::kA : coin);
    }
  }
  return board;
}

}  // namespace

std::vector<Test> ExtremeTests(const contest::Bounds& bounds) {
  constexpr std::string_view kAllA = "AAAAAAAAAAAAAAAAAAAA";
  return {
      {"no-valid-move", Say("A huge group lies untouched under tops that allow no move."),
       Tall(bounds, {}, {"BBBBBBBBBBBBBBBBB"}, {"BBBBBBBBDBBBBBBBB", "ACEACEXFBDYACEACE"})},
      {"tallest-stack", Say("Every coin is picked, and they make one group on one stack."),
       Tall(bounds, {}, {kAllA}, {})},
      {"tallest-last-stack", Say("Nearly every coin goes on the last stack, and the game goes on."),
       Tall(bounds, {"CDFEBDCEFBDFCEBFDCCC", "DFBCDFBDCFECDBFEDFCB"}, {kAllA}, {}),
       Priority::kEssential},
      {"tower-between-stacks", Say("A tower of nearly half the coins is built beside full stacks."),
       Tall(bounds, {"BDFBDFBDFBDFBDFBDFBD"}, {"EBEDEFEBEDEFEBEDEFEB"}, {"ECEAECEAECEAECEAEDEF"})},
      {"one-stack-of-pairs", Say("One stack, which one move clears pair by pair."),
       Tall(bounds, {}, {"D", "D", "F", "F", "B", "B"}, {})},
      {"highest-score",
       Say("X sweeps nearly every coin and the refills merge, so each scores twice."),
       Tall(bounds, {}, {kAllA}, {"XXAAAAAAAAAAAAAAAAAA"})},
      {"high-scores-compete", Say("X scores twice what Y does. At 2000 x 20, Y wins in 16 bits."),
       Tall(bounds, {}, {"CCCCCCCCCCCCCCCCCCCC"}, {"YYYYYYYYYYXXXXXXXXXX"}), Priority::kEssential},
      {"most-groups", Say("After X, nearly all coins merge as pairs in one wave."),
       Tall(bounds, {}, {"ABDDABDDABDDABDDABDD", "DDABDDABDDABDDABDDAB"},
            {"XXABDDABDDABDDABDDAB"})},
      {"widest-sweep", Say("Y sweeps every second coin, so nearly all the rest fall, active."),
       Tall(bounds, {}, {"AFAFAFAFAFAFAFAFAFAF", "DADABADADABADADABADA"},
            {"YFYFAFAFAFAFAFAFAFAF"})},
      {"winding-group", Say("One group winds from the top row to the bottom."),
       Tall(bounds, {},
            {"DDDDDDDDDDDDDDDDDDDD", "DACACACACACACACACACA", "DDDDDDDDDDDDDDDDDDDD",
             "CACACACACACACACACACD"},
            {})},
      {"comb-group", Say("One group goes down and up the whole height, again and again."),
       Tall(bounds, {"BBBCBBBCBBBCBBBCBBBC"}, {"BABEBABEBABEBABEBABE", "BEBABEBABEBABEBABEBA"},
            {"BCBBBCBBBCBBBCBBBCBB", "BFCACEACEAECAECDACEF"})},
      {"above-the-top-row",
       Say("New coins stay above the top row, where they merge and are swept."),
       Tall(bounds, {}, {"CDCDCD", "ECECEC"},
            {"CECXCX", "ECEAEA", "CECACA", "ECEAEA", "CECDCD", "ECEAEA", "CECACA", "ECEAEA"})},
      {"longest-fall", Say("An active coin falls the whole height, and merges at the bottom."),
       Tall(bounds, {"DF"}, {"AF", "CF"}, {"AD", "CF", "AY", "XY"})},
      {"longest-game", Say("The tile with the longest game that a search found."),
       Tall(bounds, {}, {"DEEBDFCCECBEFCBDEFDB", "CBFCCEBDADDABDFBFCFD"}, {})},
      {"late-special-coins", Say("The special coins lie at the bottom, under a long game."),
       Tall(bounds,
            {"ABCDEFABCDEFABCDEFAB", "BDFACEBDFACEBDFACEBD", "CCEEAABBDDFFCCEEAABB",
             "XYXYXYXYXYXYXYXYXYXY"},
            {"FEBCBEDADEFBFAECFDCE", "BADBDFAEAFDFDFBEDBEB"}, {}),
       Priority::kFullTime},
      {"deepest-cascade", Say("The most waves in one move that a search found."),
       StoredBoard("deepest-cascade"), Priority::kEssential},
      {"climbed-tiles", Say("Searched to make fast solutions slow."), StoredBoard("climbed-tiles")},
  };
}

namespace {

struct BoardSpec {
  std::string_view kind;
  generate::Size size;
};

// Many sizes are next to a power of two, where arrays and words end.
constexpr auto kSpecs = std::to_array<BoardSpec>({
    {"fuses", {2000, 20}},        {"one-stack", {2000, 1}},
    {"ties", {2000, 20}},         {"pile-up", {2000, 20}},
    {"empty-stacks", {2000, 20}}, {"small-specials", {2000, 20}},
    {"avalanche", {2000, 19}},    {"avalanche", {33, 20}},
    {"small-specials", {20, 20}}, {"pairs", {25, 12}},
    {"uniform", {1024, 16}},      {"specials-on-top", {1025, 17}},
    {"ties", {40, 20}},           {"empty-stacks", {30, 20}},
    {"avalanche", {65, 20}},      {"small-specials", {64, 8}},
    {"low-coins", {2000, 9}},     {"pairs", {1999, 7}},
    {"avalanche", {257, 20}},     {"avalanche", {129, 17}},
    {"avalanche", {12, 20}},      {"small-specials", {32, 9}},
    {"ties", {12, 19}},           {"empty-stacks", {9, 13}},
    {"avalanche", {16, 12}},      {"avalanche", {24, 10}},
    {"avalanche", {10, 15}},      {"avalanche", {20, 18}},
    {"pile-up", {300, 7}},        {"avalanche", {100, 14}},
    {"small-specials", {7, 20}},  {"ties", {6, 11}},
    {"avalanche", {500, 11}},     {"small-specials", {11, 6}},
});

// A side that is the contest's most becomes the most that `bounds` allow.
generate::Size Within(const contest::Bounds& bounds, generate::Size size) {
  const auto side = [](int wanted, int contest, int most) {
    return wanted == contest ? most : std::min(wanted, most);
  };
  return {side(size.rows, contest::kMaxRows, bounds.rows),
          side(size.stacks, contest::kMaxStacks, bounds.stacks)};
}

Test WithSeed(const generate::Kind& kind, generate::Size size, std::int64_t seed) {
  return {Format("{}-{}x{}", kind.name, size.rows, size.stacks),
          Say("From saintly generate {0} --rows {1} --stacks {2} --seed {3}.", kind.name, size.rows,
              size.stacks, seed),
          generate::Generate(kind, size, seed)};
}

// A random game may end at once, so this takes the longest game of a few seeds. No two packages'
// seeds share one of those.
Test Generated(const generate::Kind& kind, generate::Size size, std::int64_t package_seed) {
  constexpr int kMostSeeds = 30;
  const int seeds = std::clamp(40'000 / (size.rows * size.stacks), 1, kMostSeeds);
  const std::int64_t first = 1 + package_seed * kMostSeeds;
  std::int64_t best = first;
  std::size_t most_rounds = 0;
  for (std::int64_t seed = first; seeds > 1 && seed < first + seeds; ++seed) {
    const std::size_t rounds = Referee(generate::Generate(kind, size, seed)).size();
    if (rounds <= most_rounds) continue;
    best = seed;
    most_rounds = rounds;
  }
  return WithSeed(kind, size, best);
}

// Returns a test that reaches all three bounds at once, if that leaves an ordinary coin.
Test AtTheBounds(const generate::Kind& kind, const contest::Bounds& bounds, int seed) {
  Test test = Generated(kind, {bounds.rows, bounds.stacks}, seed);
  const int specials = std::min(bounds.specials, bounds.rows * bounds.stacks - 1);
  generate::Random random(1 + seed);
  test.board = generate::WithSpecials(std::move(test.board), specials, random);
  if (specials > 0) {
    test.purpose = Say("{0} Then {1} of its coins were made special.", test.purpose, specials);
  }
  if (bounds.rows <= kSmallRows) test.priority = Priority::kEssential;
  return test;
}

}  // namespace

std::vector<Test> GeneratedTests(const contest::Bounds& bounds, int seed) {
  // A 16-bit count of waves wraps in most long games, but seldom where it matters. At the contest's
  // size this seed was found to fail two unlike solutions that have one.
  constexpr int kSeedWhereAWrapMatters = 13;
  std::vector<Test> tests = {WithSeed(*generate::FindKind("uniform"), {bounds.rows, bounds.stacks},
                                      kSeedWhereAWrapMatters)};
  tests.front().priority = Priority::kFullTime;
  for (const std::string_view kind : {"uniform", "low-coins"}) {
    for (const contest::Bounds& subtask : SubtaskBounds(bounds)) {
      tests.push_back(AtTheBounds(*generate::FindKind(kind), subtask, seed));
    }
  }
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    tests.push_back(Generated(kind, Within(bounds, kind.size), seed));
  }
  for (const auto& [kind, size] : kSpecs) {
    tests.push_back(Generated(*generate::FindKind(kind), Within(bounds, size), seed));
  }
  return tests;
}

}  // namespace saintly::package
