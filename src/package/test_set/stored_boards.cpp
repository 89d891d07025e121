#include "package/test_set/test.hpp"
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

}  // namespace saintly::package
