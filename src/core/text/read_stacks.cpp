#include <iterator>
#include <string>

#include "text/read_board.hpp"

namespace saintly::text {

Board ReadStacks(Scanner& scanner, int stacks) {
  using enum Fault::Kind;
  Board board;
  int coins = 0;
  while (!scanner.AtEnd()) {
    const Word& word = scanner.Next();
    const std::string label = std::to_string(board.Width() + 1) + ':';
    const bool labelled = board.Width() < stacks && word.text.starts_with(label);
    if (labelled) {
      board.stacks.emplace_back();
    } else if (board.stacks.empty() || word.text.find(':') != std::string::npos) {
      scanner.Fail({.kind = board.Width() < stacks ? kNoStackLabel : kExtraStack,
                    .place = word.place,
                    .word = word.text,
                    .row = board.Width() + 1,
                    .stacks = stacks});
    }
    for (int index = labelled ? std::ssize(label) : 0; index < std::ssize(word.text);
         ++index, ++coins) {
      const std::optional<Coin> coin = CoinOf(word.text[index]);
      if (!coin) FailOnNoCoin(scanner, word, index);
      board.stacks.back().push_back(*coin);
    }
    if (coins > kMaxCoins)
      scanner.Fail({.kind = kTooManyCoins, .place = word.place, .count = coins});
  }
  if (board.Width() == stacks) return board;
  scanner.Fail({.kind = kNoStackLabel,
                .place = scanner.Here(),
                .found = Fault::Found::kEnd,
                .row = board.Width() + 1});
}

}  // namespace saintly::text
