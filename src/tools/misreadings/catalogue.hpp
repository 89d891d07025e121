#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "reference/rules.hpp"

namespace saintly::misreadings {

// A Misreading is one way to play otherwise than the referee. Its sentences are to be given to
// Translate().
struct Misreading {
  std::string_view name;
  std::string_view belief;  // This sentence says what its holder thinks.
  std::string_view rule;    // This one says what the referee holds instead.
  std::string_view board;   // This is a smallest board on which the two differ, for ParseBoard().
  void (*apply)(reference::Rules&);
  // If true, the entry may be right: it is the side of the open reading that the referee is not on.
  bool open = false;
  std::string_view topic{};  // This is the heading that Catalogue() puts it under.
  std::string_view about{};  // This sentence says what the rules of that topic are about.
};

using MisreadingList = std::vector<const Misreading*>;

// This is the open entry's name, which is also what --reading calls Reading::kSpecialPicksActivate.
inline constexpr std::string_view kOpenReading = "special-picks-activate";

constexpr Reading OtherSide(Reading reading) {
  return reading == Reading::kStandard ? Reading::kSpecialPicksActivate : Reading::kStandard;
}

// Returns the words that make a command take `reading`: none, or --reading and its name.
std::vector<std::string> OptionFor(Reading reading);

// Returns every misreading, worded for a referee that takes the given side.
std::span<const Misreading> Catalogue(Reading referee = Reading::kStandard);

// Returns null for an unknown name.
const Misreading* Find(std::string_view name, Reading referee = Reading::kStandard);

std::vector<std::string> NamesOf(const MisreadingList& entries);

// Returns the rules with all the misreadings of `held`, whatever their order there. Of two that
// contradict each other, the later in the catalogue wins. Every game by such rules ends, because a
// valid move still leaves fewer coins.
reference::Rules RulesWith(const MisreadingList& held, Reading referee = Reading::kStandard);

// Returns the reading that is the same as RulesWith(held), if one is. The engine can then play it.
std::optional<Reading> AsReading(const MisreadingList& held, Reading referee = Reading::kStandard);

// Plays a game by RulesWith(held): on the engine if it can, and otherwise on the reference.
Transcript PlayWith(const MisreadingList& held, const Board& board,
                    Reading referee = Reading::kStandard,
                    const std::function<void(const Round&)>& on_round = {}, int threads = 1);

// Replaces `step` with `wrapper`, which is given the step as it was and then the step's arguments.
// Misreadings that wrap one step combine.
template <class Result, class... Arguments, class Wrapper>
void Wrap(std::function<Result(Arguments...)>& step, Wrapper wrapper) {
  step = [inner = step, wrapper](Arguments... arguments) -> Result {
    return wrapper(inner, std::forward<Arguments>(arguments)...);
  };
}

}  // namespace saintly::misreadings
