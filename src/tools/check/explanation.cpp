#include "check/explanation.hpp"

#include <stdexcept>
#include <utility>

#include "misreadings/catalogue.hpp"
#include "reference/round.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::check {
namespace {

std::vector<Obstacle> Ending(const Game& ended) {
  std::vector<Obstacle> ending;
  ending.reserve(kCoins.size());
  for (const Coin type : kCoins) ending.push_back({type, ended.WhyNot({type, 0}).value()});
  return ending;
}

}  // namespace

std::optional<MoveRecord> RecordMove(const Board& board, Move move, Reading reading,
                                     const WaveObserver& observer) {
  struct Ended {};
  reference::Rules rules = reference::LiteralRules(reading);
  misreadings::Wrap(rules.settle, [&](const auto& settle, const auto& all, auto& table) {
    if (!observer(table.record)) throw Ended();
    settle(all, table);
  });
  try {
    return std::get<reference::Outcome>(PlayMove(rules, board, move)).record;
  } catch (const Ended&) {
    return std::nullopt;
  }
}

Game GameAfter(const Board& board, std::span<const Round> history, Options options) {
  Game game(board, options);
  for (const Round& round : history) {
    game.Play(round.move);
    game.ForgetUndo();
  }
  return game;
}

GameSummary Summarise(const Board& board, Transcript rounds, Reading reading) {
  const Game game = GameAfter(board, rounds, {.reading = reading});
  return {board, std::move(rounds), game.CurrentBoard(), Ending(game)};
}

RoundExplanation ExplainRound(const Board& board, std::span<const Round> history,
                              std::optional<Move> move, Options options,
                              const std::function<void(double)>& on_progress) {
  Game game = GameAfter(board, history, options);
  RoundExplanation facts;
  facts.round = static_cast<int>(history.size()) + 1;
  facts.board = game.CurrentBoard();
  facts.valid_moves = game.ValidMoves();
  if (facts.valid_moves.empty()) {
    facts.ending = Ending(game);
  } else if (!move) {
    move = facts.valid_moves.front().move;
  }
  facts.move = move;
  if (!move) return facts;
  facts.refusal = game.WhyNot(*move);
  if (facts.refusal) return facts;

  const Score score = game.Play(*move).score;
  facts.record = RecordMove(facts.board, *move, options.reading, [&](const MoveRecord& so_far) {
    if (on_progress) on_progress(static_cast<double>(so_far.score) / score);
    return true;
  });
  if (score != facts.record->score) {
    throw std::logic_error(
        Say("a bug in Saintly: in round {0}, {1} scores {2} on the engine and {3} on the reference",
            facts.round, ToText(*move), score, facts.record->score));
  }
  facts.board_after = game.CurrentBoard();
  return facts;
}

}  // namespace saintly::check
