#include "reference/round.hpp"

#include <utility>

namespace saintly::reference {
namespace {

// Picks from every stack.
std::optional<Refusal> Pick(const Rules& rules, Table& table, Coin type) {
  Cells& picked = table.record.picked;
  for (int stack = 0; stack < table.Width(); ++stack) {
    for (const Cell cell : rules.pick_from(rules, table, type, stack)) {
      picked.push_back(cell);
      table.stacks[stack].pop_back();
    }
  }
  picked = Table::Sorted(std::move(picked));
  if (picked.empty()) return Refusal::kNothingToPick;
  if (IsSpecial(type) && !rules.enough_specials(picked)) return Refusal::kOneSpecialCoin;
  if (rules.pick_clears(type)) table.cleared = picked;
  return std::nullopt;
}

// Puts all picked coins on the stack, active.
std::optional<Refusal> PlayOrdinary(const Rules& rules, const Board& before, Table& table) {
  MoveRecord& record = table.record;
  const auto [type, stack] = record.move;
  if (!rules.may_place_on(before, table, stack)) return Refusal::kNoSuchStack;
  while (record.placed.size() < record.picked.size()) {
    record.placed.push_back({table.Height(stack), stack});
    table.stacks[stack].push_back({type, true});
  }
  return std::nullopt;
}

// Discards the picked coins, and sweeps away every coin of the type on top of the stack.
std::optional<Refusal> PlaySpecial(const Rules& rules, const Board& before, Table& table) {
  MoveRecord& record = table.record;
  record.swept_type = rules.target_type(before, table, record.move.stack);
  if (!record.swept_type) return Refusal::kNoOrdinaryTarget;
  record.swept = table.Where([&](const Slot& slot) { return slot.coin == record.swept_type; });
  record.refill = rules.refill(record.move.type, *record.swept_type);
  for (const Cell cell : record.swept) {
    table[cell] = {record.refill, record.refill.has_value()};
    table.cleared.push_back(cell);
  }
  record.score = rules.score_picked(record.picked) + rules.score_swept(record.swept);
  record.opening_score = record.score;
  return std::nullopt;
}

void Cascade(const Rules& rules, Table& table) {
  for (bool ended = false; !ended;) {
    table.record.waves.emplace_back();
    rules.settle(rules, table);
    table.record.waves.back().active = table.ActiveCells();
    std::vector<Group> removable = rules.removable_groups(table);
    rules.deactivate(table, removable);
    ended = removable.empty();
    if (!ended) rules.clear(table, std::move(removable));
    table.record.waves.back().score = table.record.score;
  }
}

template <class Visit>
void ForEachValidMove(const Rules& rules, const Board& board, Visit visit) {
  for (const Coin type : kCoins) {
    for (int stack = 0; stack < board.Width(); ++stack) {
      auto result = PlayMove(rules, board, {type, stack});
      if (auto* outcome = std::get_if<Outcome>(&result)) visit(*outcome);
    }
  }
}

}  // namespace

std::variant<Outcome, Refusal> PlayMove(const Rules& rules, const Board& board, Move move) {
  if (move.stack < 0 || move.stack >= board.Width()) return Refusal::kNoSuchStack;
  Table table(board);
  table.record.move = move;
  if (const auto refusal = Pick(rules, table, move.type)) return *refusal;
  const auto play = IsSpecial(move.type) ? PlaySpecial : PlayOrdinary;
  if (const auto refusal = play(rules, board, table)) return *refusal;
  Cascade(rules, table);
  if (!rules.is_valid(table.record)) return Refusal::kScoresNothing;
  Board after = table.ToBoard();
  rules.after_round(after);
  return Outcome{std::move(table.record), std::move(after)};
}

std::vector<Round> ValidMoves(const Rules& rules, const Board& board) {
  std::vector<Round> moves;
  ForEachValidMove(rules, board,
                   [&](const Outcome& outcome) { moves.push_back(outcome.ToRound()); });
  return moves;
}

std::optional<Outcome> PlayBestMove(const Rules& rules, const Board& board) {
  std::optional<Outcome> best;
  ForEachValidMove(rules, board, [&](Outcome& outcome) {
    if (!best || rules.ranks_before(outcome.record, best->record)) best = std::move(outcome);
  });
  return best;
}

Transcript PlayGame(const Rules& rules, Board board) {
  rules.before_game(board);
  Transcript transcript;
  while (std::optional<Outcome> outcome = PlayBestMove(rules, board)) {
    transcript.push_back(outcome->ToRound());
    board = std::move(outcome->board);
  }
  return transcript;
}

}  // namespace saintly::reference
