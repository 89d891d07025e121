#include "misreadings/catalogue.hpp"

#include <algorithm>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

std::vector<Misreading> Gather() {
  std::vector<Misreading> all;
  const auto add = [&](std::string_view topic, std::span<const Misreading> entries) {
    for (const Misreading& entry : entries) all.emplace_back(entry).topic = topic;
  };
  add("Reading the board", ReadingTheBoard());
  add("Picking and placing", PickingAndPlacing());
  add("Special coins", SpecialCoins());
  add("The sweep", TheSweep());
  add("Activation", Activation());
  add("Merging", Merging());
  add("The least cell", TheLeastCell());
  add("Choosing the move", ChoosingTheMove());
  return all;
}

}  // namespace

std::span<const Misreading> Catalogue() {
  static const std::vector<Misreading> kAll = Gather();
  return kAll;
}

const Misreading* Find(std::string_view name) {
  for (const Misreading& entry : Catalogue()) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

std::vector<std::string> NamesOf(const std::vector<const Misreading*>& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Misreading* entry : entries) names.emplace_back(entry->name);
  return names;
}

Rules RulesWith(const std::vector<const Misreading*>& held, Reading reading) {
  Rules rules = reference::LiteralRules(reading);
  for (const Misreading& entry : Catalogue()) {
    if (std::find(held.begin(), held.end(), &entry) != held.end()) entry.apply(rules);
  }
  return rules;
}

}  // namespace saintly::misreadings
