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
      table.Pop(stack);
    }
  }
  picked = Table::Sorted(std::move(picked));
  if (picked.empty()) return Refusal::kNothingToPick;
  if (IsSpecial(type) && !rules.enough_specials(picked)) return Refusal::kOneSpecialCoin;
  if (rules.pick_clears(type)) table.cleared = picked;
  return std::nullopt;
}

// Puts all picked coins on the stack, active.
void PlayOrdinary(Table& table) {
  MoveRecord& record = table.record;
  const auto [type, stack] = record.move;
  while (record.placed.size() < record.picked.size()) {
    record.placed.push_back(table.Push(stack, {type, true}));
  }
}

// Discards the picked coins, and sweeps away the target's type.
void PlaySpecial(const Rules& rules, Table& table, Coin target) {
  MoveRecord& record = table.record;
  record.swept_type = target;
  record.refill = rules.refill(record.move.type, target);
  rules.sweep(rules, table);
  record.score = rules.score_picked(record) + rules.score_swept(record);
  record.opening_score = record.score;
}

void Cascade(const Rules& rules, Table& table, Waves kept) {
  for (bool ended = false; !ended;) {
    if (kept == Waves::kFirstAndLast && table.record.waves.size() > 1)
      table.record.waves.pop_back();
    table.record.waves.emplace_back();
    rules.settle(rules, table);
    table.record.waves.back().active = Table::Sorted(table.ActiveCells());
    Groups removable = rules.removable_groups(rules, table);
    rules.deactivate(table, removable);
    ended = removable.empty();
    if (!ended) {
      rules.clear(rules, table, std::move(removable));
      table.SkipRowsAtRest();
    }
    table.record.waves.back().score = table.record.score;
  }
}

// All of a move that comes after its pick.
std::optional<Refusal> Play(const Rules& rules, const Board& before, Table& table, Move move,
                            Waves kept) {
  table.record.move = move;
  if (IsSpecial(move.type)) {
    const std::optional<Coin> target = rules.target_type(before, table, move.stack);
    if (!target) return Refusal::kNoOrdinaryTarget;
    PlaySpecial(rules, table, *target);
  } else {
    PlayOrdinary(table);
  }
  Cascade(rules, table, kept);
  if (!rules.is_valid(table.record)) return Refusal::kScoresNothing;
  return std::nullopt;
}

Outcome EndRound(const Rules& rules, Table& table) {
  Board after = table.ToBoard();
  rules.after_round(after);
  return {std::move(table.record), std::move(after)};
}

// Shows `visit` the table as each valid move leaves it.
template <class Visit>
void ForEachValidMove(const Rules& rules, const Board& board, Visit visit) {
  const Table start(board);
  Table after_pick = start;
  Table table = start;
  for (const Coin type : kCoins) {
    after_pick = start;
    if (Pick(rules, after_pick, type)) continue;
    for (int stack = 0; stack < board.Width(); ++stack) {
      table = after_pick;
      if (!Play(rules, board, table, {type, stack}, Waves::kFirstAndLast)) visit(table);
    }
  }
}

}  // namespace

std::variant<Outcome, Refusal> PlayMove(const Rules& rules, const Board& board, Move move,
                                        Waves kept) {
  if (move.stack < 0 || move.stack >= board.Width()) return Refusal::kNoSuchStack;
  Table table(board);
  if (const auto refusal = Pick(rules, table, move.type)) return *refusal;
  if (const auto refusal = Play(rules, board, table, move, kept)) return *refusal;
  return EndRound(rules, table);
}

std::vector<Round> ValidMoves(const Rules& rules, const Board& board) {
  std::vector<Round> moves;
  ForEachValidMove(rules, board, [&](const Table& table) {
    moves.push_back({table.record.move, table.record.score});
  });
  return moves;
}

std::optional<Outcome> PlayBestMove(const Rules& rules, const Board& board) {
  std::optional<Outcome> best;
  ForEachValidMove(rules, board, [&](Table& table) {
    if (!best || rules.rank(table.record) > rules.rank(best->record)) best = EndRound(rules, table);
  });
  return best;
}

Transcript PlayGame(const Rules& rules, Board board,
                    const std::function<void(const Round&)>& on_round) {
  rules.before_game(board);
  Transcript transcript;
  while (std::optional<Outcome> outcome = PlayBestMove(rules, board)) {
    transcript.push_back(outcome->ToRound());
    if (on_round) on_round(transcript.back());
    board = std::move(outcome->board);
  }
  return transcript;
}

}  // namespace saintly::reference
