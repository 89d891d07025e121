#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <vector>

#include "reference/table.hpp"

namespace saintly::reference {

// A Rank is a move's place in the ranking. Members are compared in order, and the greater rank is
// better.
struct Rank {
  int priority = 0;
  Score score = 0;
  int type = 0;
  int stack = 0;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};

// Rules holds the rules of docs/rules.md as named steps. LiteralRules() words each as the rules do;
// a misreading replaces or wraps a step, and round.cpp calls them in order.
struct Rules {
  // These describe the board.
  std::function<void(Board&)> before_game;
  std::function<void(Board&)> after_round;
  Cells directions;  // These lead from a cell to each of its neighbours.
  std::function<int(Coin)> merge_size;
  std::function<bool(Coin)> can_be_active;
  std::function<void(Table&, Cell, std::optional<Coin> new_coin)> clear_cell;

  // These steps make the pick.
  std::function<bool(Coin type, Coin top)> takes;
  std::function<Cells(const Rules&, const Table&, Coin type, int stack)> pick_from;
  std::function<bool(const Cells& picked)> enough_specials;
  std::function<bool(Coin type)> pick_clears;

  // These steps play a special type. `before` is the board before the pick.
  std::function<std::optional<Coin>(const Board& before, const Table&, int stack)> target_type;
  std::function<std::optional<Coin>(Coin special, Coin swept)> refill;
  std::function<void(const Rules&, Table&)> sweep;
  std::function<Score(const MoveRecord&)> score_picked;
  std::function<Score(const MoveRecord&)> score_swept;

  // These steps run the cascade.
  std::function<void(const Rules&, Table&)> activate;
  std::function<void(const Rules&, Table&)> fall;
  std::function<void(const Rules&, Table&)> settle;  // This step orders the two above.
  // A removable group must hold one of the cells that this step returns.
  std::function<Cells(const Rules&, const Table&)> triggers;
  std::function<Groups(const Rules&, const Table&)> removable_groups;
  std::function<void(Table&, const Groups& removable)> deactivate;
  std::function<void(const Rules&, Table&, Groups removable)> clear;
  std::function<Score(const Group&)> score_group;

  // These steps choose the move.
  std::function<bool(const MoveRecord&)> is_valid;
  std::function<Rank(const MoveRecord&)> rank;
};

Rules LiteralRules(Reading reading = Reading::kStandard);

}  // namespace saintly::reference
