#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reference/rules.hpp"

namespace saintly::misreadings {

// One way to get the rules wrong.
struct Misreading {
  std::string_view name;
  std::string_view belief;  // What its holder thinks, as a sentence.
  std::string_view rule;    // What the rules say instead.
  std::string_view board;   // A smallest board on which the two differ, for ParseBoard().
  void (*apply)(reference::Rules&);
  std::string_view topic{};  // The heading that Catalogue() puts it under.
};

// The one entry that may be right. The engine plays it too, as Reading::kSpecialPicksActivate.
inline constexpr std::string_view kOpenReading = "special-picks-activate";

std::span<const Misreading> Catalogue();

// Null for an unknown name.
const Misreading* Find(std::string_view name);

std::vector<std::string> NamesOf(const std::vector<const Misreading*>& entries);

// The rules as someone understands them who holds all of `held`, in whatever order. Of two beliefs
// that contradict each other, the later in the catalogue wins. reference::PlayGame() plays these
// rules, and every such game ends, because a valid move still leaves fewer coins.
reference::Rules RulesWith(const std::vector<const Misreading*>& held,
                           Reading reading = Reading::kStandard);

}  // namespace saintly::misreadings
