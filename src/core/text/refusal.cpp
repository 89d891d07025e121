#include "text/refusal.hpp"

#include "saintly/text.hpp"

namespace saintly::text {

Sentence RefusalSentence(Move move, Refusal reason) {
  const std::string name = ToText(move);
  switch (reason) {
    case Refusal::kNoSuchStack:
      return Sentence("{0} is not valid: the board has no stack {1}", name, move.stack + 1LL);
    case Refusal::kNothingToPick:
      return Sentence("{0} is not valid: no stack has {1} on top", name, Letter(move.type));
    case Refusal::kOneSpecialCoin:
      return Sentence("{0} is not valid: only one {1} can be picked, and a special type needs two",
                      name, Letter(move.type));
    case Refusal::kNoOrdinaryTarget:
      return Sentence("{0} is not valid: after the pick, stack {1} has no ordinary coin on top",
                      name, move.stack + 1LL);
    case Refusal::kScoresNothing:
      break;
  }
  return Sentence("{0} is not valid: it scores nothing, as the coins join no group of {1} or more",
                  name, MergeSize(move.type));
}

}  // namespace saintly::text
