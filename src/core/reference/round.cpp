#include "reference/round.hpp"

#include <cstdint>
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

// Plays all of a move that comes after its pick.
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

namespace {

void AddStack(Census& census, int stack, const Stack& coins) {
  Census::Word word{};
  const int height = static_cast<int>(coins.size());
  for (int row = 0, specials = 0; row < height; ++row) {
    const Coin coin = coins[row];
    ++census.counts[static_cast<int>(coin)];
    if (IsSpecial(coin)) census.hash += Census::HashOfSpecial(stack, specials++, coin);
    const std::uint64_t code = IsSpecial(coin) ? 1 : static_cast<int>(coin) + 2;
    for (int plane = 0; plane < 3; ++plane) word[plane] |= (code >> plane & 1) << row % 64;
    if (row % 64 == 63 || row == height - 1) {
      census.hash += Census::HashOfWord(stack, row / 64, std::exchange(word, {}));
    }
  }
}

class LiteralPosition final : public Position {
 public:
  LiteralPosition(const Board& board, Reading reading)
      : rules_(LiteralRules(reading)), boards_{board} {}

  std::unique_ptr<Position> Clone() const override {
    return std::make_unique<LiteralPosition>(*this);
  }
  Board ToBoard() const override { return boards_.back(); }
  int Height(int stack) const override { return boards_.back().Height(stack); }
  Coin CoinAt(Cell cell) const override { return boards_.back().stacks[cell.stack][cell.row]; }

  void WriteCells(std::span<std::uint8_t> cells) override {
    const int width = boards_.back().Width();
    int hidden = 0;
    for (int stack = 0; stack < width; ++stack)
      hidden = std::max<int>(hidden, Height(stack) - std::ssize(cells) / width);
    for (int stack = 0; stack < width; ++stack) {
      for (int row = hidden; row < Height(stack); ++row)
        cells[(row - hidden) * width + stack] = static_cast<int>(CoinAt({row, stack})) + 1;
    }
  }

  Census TakeCensus() override {
    const Board& board = boards_.back();
    Census census{Census::HashOfWidth(board.Width())};
    for (int stack = 0; stack < board.Width(); ++stack)
      AddStack(census, stack, board.stacks[stack]);
    return census;
  }

  void AddValidMoves(std::vector<Round>& moves) override {
    for (const Round& round : ValidMoves(rules_, boards_.back())) moves.push_back(round);
  }

  void WriteMask(std::span<std::uint8_t> mask) override {
    for (const auto& [move, score] : ValidMoves(rules_, boards_.back()))
      mask[static_cast<int>(move.type) * boards_.back().Width() + move.stack] = 1;
  }

  std::optional<Round> PlayBest() override {
    std::optional<Outcome> outcome = PlayBestMove(rules_, boards_.back());
    if (!outcome) return std::nullopt;
    boards_.back() = std::move(outcome->board);
    return outcome->ToRound();
  }

  std::variant<Score, Refusal> Play(Move move) override {
    auto result = PlayMove(rules_, boards_.back(), move);
    auto* outcome = std::get_if<Outcome>(&result);
    if (!outcome) return std::get<Refusal>(result);
    boards_.push_back(std::move(outcome->board));
    return outcome->record.score;
  }

  void Undo() override { boards_.pop_back(); }
  void ForgetUndo() override { boards_.erase(boards_.begin(), boards_.end() - 1); }

 private:
  Rules rules_;
  std::vector<Board> boards_;  // The current board is the last.
};

}  // namespace

std::unique_ptr<Position> MakePosition(const Board& board, Reading reading) {
  return std::make_unique<LiteralPosition>(board, reading);
}

}  // namespace saintly::reference
