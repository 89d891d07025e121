#include "package/test_set/test.hpp"
#include "saintly/text.hpp"

namespace saintly::package {

std::vector<Test> SmallestTests() {
  return {
      {"one-coin", "1 x 1: no move is valid, and the output is a lone 0.", ParseBoard("1 1 B")},
      {"one-move", "The only move leaves the board empty.", ParseBoard("1 2 FF")},
      {"only-special-coins", "20 special coins, and no ordinary coin to play them on.",
       ParseBoard("2 10 XYXYXYXYXY XXYYXXYYXY")},
      {"one-row", "One row of 20: every pick empties stacks, and coins are put on empty ones.",
       ParseBoard("1 20 EACEDAFCBEACAEBCADEA")},
      {"one-row-of-specials", "One row with X and Y, whose picks leave stacks that are no target.",
       ParseBoard("1 20 XBYBDXCCYFFEXDDYABBX")},
      {"twenty-special-coins", "20 special coins in one stack make ten special moves, the most.",
       ParseBoard(
           "20 3 CYC CYD CXA AXF CYB CYD EXF AXB AYA EYC AXF EXE AYC EYA CXC AXB CYA AYC EXE EXD")},
  };
}

}  // namespace saintly::package
