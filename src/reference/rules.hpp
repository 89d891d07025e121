#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "reference/table.hpp"

namespace saintly::reference {

// A valid move, as the ranking sees it.
using Candidate = MoveRecord;

// The rules of docs/rules.md as named steps. LiteralRules() words each as the rules do; a
// misreading replaces or wraps a step, and round.cpp calls them in order.
struct Rules {
  // The board.
  std::function<void(Board&)> before_game;
  std::function<void(Board&)> after_round;

  // The pick.
  std::function<bool(Coin type, Coin top)> takes;
  std::function<Cells(const Rules&, const Table&, Coin type, int stack)> pick_from;
  std::function<bool(const Cells& picked)> enough_specials;
  std::function<bool(Coin type)> pick_clears;

  // The play. `before` is the board before the pick.
  std::function<bool(const Board& before, const Table&, int stack)> may_place_on;
  std::function<std::optional<Coin>(const Board& before, const Table&, int stack)> target_type;
  std::function<std::optional<Coin>(Coin special, Coin swept)> refill;
  std::function<Score(const Cells& picked)> score_picked;
  std::function<Score(const Cells& swept)> score_swept;

  // The cascade.
  std::function<bool(Coin)> can_be_active;
  std::function<void(const Rules&, Table&)> activate;
  std::function<void(const Rules&, Table&)> fall;
  std::function<void(const Rules&, Table&)> settle;  // The order of the two steps above.
  std::function<std::vector<Group>(const Table&)> removable_groups;
  std::function<void(Table&, const std::vector<Group>& removable)> deactivate;
  std::function<void(Table&, std::vector<Group> removable)> clear;

  // The game.
  std::function<bool(const MoveRecord&)> is_valid;
  std::function<bool(const Candidate&, const Candidate&)> ranks_before;
};

Rules LiteralRules(Reading reading = Reading::kStandard);

}  // namespace saintly::reference
