#include <string_view>

#include "embedded/embedded.hpp"
#include "package/test_set/test.hpp"
#include "position/contest.hpp"
#include "saintly/text.hpp"

namespace saintly {
EmbeddedFiles SearchedBoardFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

using Rows = std::vector<std::string_view>;

// A board of the full height: `bottom`, then `tile` over and over, then `top`. Rows go upwards.
Board Tall(const Rows& bottom, const Rows& tile, const Rows& top) {
  Rows rows = bottom;
  for (std::size_t i = 0; rows.size() + top.size() < contest::kMaxRows; ++i) {
    rows.push_back(tile[i % tile.size()]);
  }
  rows.insert(rows.end(), top.begin(), top.end());
  Board board{std::vector<Stack>(tile.front().size())};
  for (const std::string_view row : rows) {
    for (int stack = 0; stack < board.Width(); ++stack) {
      board.stacks[stack].push_back(*CoinOf(row[stack]));
    }
  }
  return board;
}

Board Searched(std::string_view file) { return ParseBoard(Contents(SearchedBoardFiles(), file)); }

}  // namespace

std::vector<Test> ExtremeTests() {
  constexpr std::string_view kAllA = "AAAAAAAAAAAAAAAAAAAA";
  return {
      {"no-valid-move", "A huge group lies untouched under tops that allow no move.",
       Tall({}, {"BBBBBBBBBBBBBBBBB"}, {"BBBBBBBBDBBBBBBBB", "ACEACEXFBDYACEACE"})},
      {"tallest-stack", "All 40,000 coins are picked, and make one group on one stack.",
       Tall({}, {kAllA}, {})},
      {"tallest-last-stack", "Nearly every coin goes on the last stack, and the game goes on.",
       Tall({"CDFEBDCEFBDFCEBFDCCC", "DFBCDFBDCFECDBFEDFCB"}, {kAllA}, {})},
      {"tower-between-stacks", "A tower of nearly 20,000 coins is built beside full stacks.",
       Tall({"BDFBDFBDFBDFBDFBDFBD"}, {"EBEDEFEBEDEFEBEDEFEB"}, {"ECEAECEAECEAECEAEDEF"})},
      {"one-stack-of-pairs", "One stack, which one move clears pair by pair in 1,000 waves.",
       Tall({}, {"D", "D", "F", "F", "B", "B"}, {})},
      {"highest-score", "X scores 79,998 in one round, which needs more than 16 bits.",
       Tall({}, {kAllA}, {"AAAAAAAAAAAAAAAAAAXX"})},
      {"high-scores-compete", "X scores over 65,535 and Y about half that; in 16 bits Y wins.",
       Tall({}, {"CCCCCCCCCCCCCCCCCCCC"}, {"YYYYYYYYYYXXXXXXXXXX"})},
      {"most-groups", "After X, nearly 20,000 pairs merge in one wave.",
       Tall({}, {"ABDDABDDABDDABDDABDD", "DDABDDABDDABDDABDDAB"}, {"XXABDDABDDABDDABDDAB"})},
      {"widest-sweep", "Y sweeps every second coin, so nearly all the rest fall, active.",
       Tall({}, {"AFAFAFAFAFAFAFAFAFAF", "DADABADADABADADABADA"}, {"YFYFAFAFAFAFAFAFAFAF"})},
      {"winding-group", "One group winds from the top row to the bottom, 21,000 steps long.",
       Tall({},
            {"DDDDDDDDDDDDDDDDDDDD", "DACACACACACACACACACA", "DDDDDDDDDDDDDDDDDDDD",
             "CACACACACACACACACACD"},
            {})},
      {"comb-group", "One group goes down and up the whole height, through ten stacks.",
       Tall({"BBBCBBBCBBBCBBBCBBBC"}, {"BABEBABEBABEBABEBABE", "BEBABEBABEBABEBABEBA"},
            {"BCBBBCBBBCBBBCBBBCBB", "BFCACEACEAECAECDACEF"})},
      {"above-the-top-row", "New coins stay above row 2000, where they merge and are swept.",
       Tall({}, {"CDCDCD", "ECECEC"},
            {"CECXCX", "ECEAEA", "CECACA", "ECEAEA", "CECDCD", "ECEAEA", "CECACA", "ECEAEA"})},
      {"longest-fall", "An active coin falls the whole height, and merges at the bottom.",
       Tall({"DF"}, {"AF", "CF"}, {"AD", "CF", "AY", "XY"})},
      {"longest-game", "Over 7,500 rounds: the longest game that a search found.",
       Tall({}, {"DEEBDFCCECBEFCBDEFDB", "CBFCCEBDADDABDFBFCFD"}, {})},
      {"late-special-coins", "The 20 special coins come to light after nearly 7,000 rounds.",
       Tall({"ABCDEFABCDEFABCDEFAB", "BDFACEBDFACEBDFACEBD", "CCEEAABBDDFFCCEEAABB",
             "XYXYXYXYXYXYXYXYXYXY"},
            {"FEBCBEDADEFBFAECFDCE", "BADBDFAEAFDFDFBEDBEB"}, {})},
      {"deepest-cascade", "Nearly 14,000 waves in one move: the most that a search found.",
       Searched("deepest-cascade.in")},
  };
}

}  // namespace saintly::package
