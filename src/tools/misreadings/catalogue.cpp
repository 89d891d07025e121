#include "misreadings/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "misreadings/topics.hpp"
#include "reference/round.hpp"
#include "saintly/game.hpp"

namespace saintly::misreadings {
namespace {

std::vector<Misreading> Gather(Reading referee) {
  std::vector<Misreading> all;
  const auto add = [&](std::string_view topic, std::string_view about,
                       std::span<const Misreading> entries) {
    for (Misreading entry : entries) {
      entry.topic = topic;
      entry.about = about;
      if (entry.open && referee != Reading::kStandard) std::swap(entry.belief, entry.rule);
      all.push_back(entry);
    }
  };
  add(Mark("Reading the board"), Mark("This rule is about how the input gives the board."),
      ReadingTheBoard());
  add(Mark("Picking and placing"),
      Mark("This rule is about which coins a move takes, and where it puts them."),
      PickingAndPlacing());
  add(Mark("Special coins"), Mark("This rule is about when an X or Y move can be made."),
      SpecialCoins());
  add(Mark("The sweep"), Mark("This rule is about what an X or Y move does to the board."),
      TheSweep());
  add(Mark("Activation"), Mark("This rule is about which coins can start a merge."), Activation());
  add(Mark("Merging"), Mark("This rule is about which groups merge, and what they leave."),
      Merging());
  add(Mark("The least cell"), Mark("This rule is about where a merged coin goes."), TheLeastCell());
  add(Mark("Choosing the move"),
      Mark("This rule is about how moves are scored, and which one is played."), ChoosingTheMove());
  return all;
}

}  // namespace

std::vector<std::string> OptionFor(Reading reading) {
  if (reading == Reading::kStandard) return {};
  return {"--reading", std::string(kOpenReading)};
}

std::span<const Misreading> Catalogue(Reading referee) {
  static const std::vector<Misreading> kStandard = Gather(Reading::kStandard);
  static const std::vector<Misreading> kOther = Gather(OtherSide(Reading::kStandard));
  return referee == Reading::kStandard ? kStandard : kOther;
}

const Misreading* Find(std::string_view name, Reading referee) {
  for (const Misreading& entry : Catalogue(referee)) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

std::vector<std::string> NamesOf(const MisreadingList& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Misreading* entry : entries) names.emplace_back(entry->name);
  return names;
}

Rules RulesWith(const MisreadingList& held, Reading referee) {
  Rules rules = reference::LiteralRules(referee);
  for (const Misreading& entry : Catalogue()) {
    const auto is_it = [&](const Misreading* one) { return one->name == entry.name; };
    if (std::any_of(held.begin(), held.end(), is_it)) entry.apply(rules);
  }
  return rules;
}

std::optional<Reading> AsReading(const MisreadingList& held, Reading referee) {
  if (!std::all_of(held.begin(), held.end(), std::mem_fn(&Misreading::open))) return std::nullopt;
  return held.empty() ? referee : OtherSide(referee);
}

Transcript PlayWith(const MisreadingList& held, const Board& board, Reading referee,
                    const std::function<void(const Round&)>& on_round, int threads) {
  const std::optional<Reading> reading = AsReading(held, referee);
  return reading ? Referee(board, {.reading = *reading, .threads = threads}, on_round)
                 : reference::PlayGame(RulesWith(held, referee), board, on_round);
}

}  // namespace saintly::misreadings
