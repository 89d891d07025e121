#include "check/prediction.hpp"

#include <iterator>
#include <utility>
#include <variant>

#include "misreadings/wrap.hpp"
#include "reference/round.hpp"

namespace saintly::check {
namespace {

using reference::Outcome;
using reference::Rules;
using reference::Table;

struct OutOfWork {};

// The work that is left. It throws OutOfWork when that is spent, or when a single move takes far
// more than the right rules ever do, as some misreadings of a long cascade will.
class Meter {
 public:
  explicit Meter(std::int64_t work) : left_(work) {}

  void Attach(Rules& rules) {
    misreadings::Wrap(rules.settle, [this](const auto& settle, const Rules& all, Table& table) {
      if (table.record.waves.size() == 1) StartMove(table);
      Spend(std::ssize(table.cleared) + 1 + table.Width() / 8);
      settle(all, table);
    });
    misreadings::Wrap(rules.triggers, [this](const auto& triggers, const auto&... arguments) {
      reference::Cells cells = triggers(arguments...);
      Spend(std::ssize(cells));
      return cells;
    });
  }

 private:
  void StartMove(const Table& table) {
    std::int64_t coins = 0;
    for (int stack = 0; stack < table.Width(); ++stack) coins += table.Height(stack);
    left_for_move_ = 400'000 + 10 * coins;
    Spend(coins / 32);  // For copying and reading the board.
  }

  void Spend(std::int64_t work) {
    left_ -= work;
    left_for_move_ -= work;
    if (left_ < 0 || left_for_move_ < 0) throw OutOfWork();
  }

  std::int64_t left_;
  std::int64_t left_for_move_ = 0;
};

std::optional<Outcome> TryMove(const Rules& rules, const Board& board, Move move) {
  auto result = PlayMove(rules, board, move, reference::Waves::kFirstAndLast);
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

// Leaves `index` at the round in which it stops.
bool Follows(const Prediction& prediction, const Rules& rules, std::size_t& index) {
  Board board = prediction.board;
  if (prediction.first == 0) rules.before_game(board);
  for (index = prediction.first; index < prediction.end; ++index) {
    std::optional<Outcome> played;
    if (index < prediction.rounds.size()) {
      played = TryMove(rules, board, prediction.rounds[index].move);
      if (!played || played->ToRound() != prediction.rounds[index]) return false;
    }
    if (index >= prediction.first_ranked &&
        !IsBest(rules, board, played,
                index == prediction.first_ranked ? prediction.rival : std::nullopt)) {
      return false;
    }
    if (played) board = std::move(played->board);
  }
  return true;
}

}  // namespace

Prediction::Result Prediction::Run(Rules rules, std::int64_t work) const {
  Meter meter(work);
  meter.Attach(rules);
  Result result{Fit::kDiffers, first};
  try {
    if (Follows(*this, rules, result.reached)) result.fit = Fit::kPredicts;
  } catch (const OutOfWork&) {
    result.fit = Fit::kOutOfWork;
  }
  return result;
}

bool Predicts(const Rules& rules, const Board& board, const Transcript& game) {
  std::size_t reached = 0;
  return Follows({game, 0, game.size() + 1, 0, board}, rules, reached);
}

}  // namespace saintly::check
