#include "text/sentence.hpp"

#include "saintly/text.hpp"

namespace saintly {

std::string Sentence::In(Lookup language) const {
  std::string_view rest = language(one_, many_, count_);
  std::string text;
  for (std::size_t place = 0; (place = rest.find('{')) != std::string_view::npos;) {
    text.append(rest.substr(0, place)).append(values_.at(rest.at(place + 1) - '0')(language));
    rest.remove_prefix(place + 3);
  }
  return text.append(rest);
}

std::string Sentence::InEnglish() const {
  return In([](std::string_view one, std::string_view many, std::int64_t count) {
    return count == 1 ? one : many;
  });
}

Sentence::Value Sentence::Verbatim(std::string text) {
  return [text = std::move(text)](Lookup) { return text; };
}

}  // namespace saintly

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
