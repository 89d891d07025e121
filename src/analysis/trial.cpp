#include "analysis/trial.hpp"

#include <iterator>
#include <utility>
#include <variant>

#include "misreadings/wrap.hpp"
#include "reference/round.hpp"

namespace saintly::analysis {
namespace {

using reference::Outcome;
using reference::Rules;
using reference::Table;

struct OutOfWork {};

// Makes the rules count their work down, and throw OutOfWork when none is left.
void Meter(Rules& rules, std::int64_t& work) {
  constexpr std::int64_t kPerCell = 40;  // A cell that takes part in a wave.
  constexpr std::int64_t kPerStack = 20;
  const auto spend = [&work](std::int64_t amount) {
    work -= amount;
    if (work < 0) throw OutOfWork();
  };
  misreadings::Wrap(rules.settle, [spend](const auto& settle, const Rules& all, Table& table) {
    spend(kPerCell * std::ssize(table.cleared) + kPerStack * table.Width());
    if (table.record.waves.size() == 1) {
      for (int stack = 0; stack < table.Width(); ++stack) spend(table.Height(stack));
    }
    settle(all, table);
  });
  misreadings::Wrap(rules.triggers, [spend](const auto& triggers, const auto&... arguments) {
    reference::Cells cells = triggers(arguments...);
    spend(kPerCell * std::ssize(cells));
    return cells;
  });
}

std::optional<Outcome> TryMove(const Rules& rules, const Board& board, Move move) {
  auto result = PlayMove(rules, board, move);
  auto* const outcome = std::get_if<Outcome>(&result);
  return outcome ? std::optional(std::move(*outcome)) : std::nullopt;
}

// Whether no move is better than `played`, which is nothing at the end of the game.
bool IsBest(const Rules& rules, const Board& board, const std::optional<Outcome>& played,
            std::optional<Move> rival) {
  const auto beats_it = [&](const std::optional<Outcome>& other) {
    return other && (!played || rules.rank(other->record) > rules.rank(played->record));
  };
  if (rival && beats_it(TryMove(rules, board, *rival))) return false;
  return !beats_it(PlayBestMove(rules, board));
}

bool Predicts(const Trial& trial, const Rules& rules) {
  Board board = trial.board;
  if (trial.first == 0) rules.before_game(board);
  for (std::size_t index = trial.first; index < trial.end; ++index) {
    std::optional<Outcome> played;
    if (index < trial.rounds.size()) {
      played = TryMove(rules, board, trial.rounds[index].move);
      if (!played || played->ToRound() != trial.rounds[index]) return false;
    }
    if (index >= trial.first_ranked &&
        !IsBest(rules, board, played, index == trial.first_ranked ? trial.rival : std::nullopt)) {
      return false;
    }
    if (played) board = std::move(played->board);
  }
  return true;
}

}  // namespace

Trial::Result Trial::Run(Rules rules, std::int64_t work) const {
  Meter(rules, work);
  try {
    return Predicts(*this, rules) ? Result::kPredicts : Result::kDiffers;
  } catch (const OutOfWork&) {
    return Result::kOutOfWork;
  }
}

}  // namespace saintly::analysis
