#include "tests/engine/comparison.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "reference/round.hpp"
#include "saintly/text.hpp"

namespace saintly::test {
namespace {

std::string Draw(const Board& board) {
  std::string text;
  for (const Stack& stack : board.stacks) {
    for (const Coin coin : stack) text += Letter(coin);
    text += stack.empty() ? "- " : " ";
  }
  return text;
}

std::vector<Round> Ranked(Position& position) {
  std::vector<Round> moves;
  position.AddValidMoves(moves);
  std::sort(moves.begin(), moves.end(), RanksBefore);
  return moves;
}

using PlayResult = std::variant<Score, Refusal>;

// One round as the reference played it.
struct Expected {
  Board before;
  std::vector<Round> moves;
  Round played;
  Board after;
  bool for_good = false;  // Through PlayBest().
  Move probe;             // Any move at all, played and undone first.
  PlayResult probed;
  std::optional<Census>
      census;  // Of `after`. It is not always asked for, as that changes the work.
};

// Returns what differs, or nothing.
std::string Follow(Position& engine, const Expected& expected) {
  if (engine.Play(expected.probe) != expected.probed)
    return "it misjudges " + ToText(expected.probe);
  if (std::holds_alternative<Score>(expected.probed)) engine.Undo();
  if (engine.ToBoard() != expected.before) return "a trace is left of " + ToText(expected.probe);

  const std::vector<Round> moves = Ranked(engine);
  if (moves != expected.moves) return "it lists " + ToText(moves) + "for " + ToText(expected.moves);
  if (moves.empty()) return engine.PlayBest() ? "it plays on after the end" : "";

  const bool same = expected.for_good
                        ? engine.PlayBest() == expected.played
                        : engine.Play(expected.played.move) == PlayResult(expected.played.score);
  if (!same) return "it does not play " + ToText(expected.played);
  if (expected.census && engine.TakeCensus() != *expected.census) return "its census is wrong";
  if (engine.ToBoard() == expected.after) return "";
  return ToText(expected.played) + " leaves " + Draw(engine.ToBoard()) + "for " +
         Draw(expected.after);
}

// Undoes a run of moves, whose boards are given oldest first.
bool UndoesAll(const Position& engine, const std::vector<Board>& boards) {
  const std::unique_ptr<Position> copy = engine.Clone();
  return std::all_of(boards.rbegin(), boards.rend(), [&](const Board& board) {
    copy->Undo();
    return copy->ToBoard() == board &&
           copy->TakeCensus() == reference::MakePosition(board, {})->TakeCensus();
  });
}

PlayResult PlayAndUndo(Position& position, Move move) {
  const PlayResult result = position.Play(move);
  if (std::holds_alternative<Score>(result)) position.Undo();
  return result;
}

}  // namespace

Board Stacks(std::string_view text) {
  Board board{{Stack()}};
  for (const char letter : text) {
    if (letter == ' ') board.stacks.emplace_back();
    if (const auto coin = CoinOf(letter)) board.stacks.back().push_back(*coin);
  }
  return board;
}

int Compare(const Board& board, Reading reading, generate::Random& random, int max_rounds) {
  const std::unique_ptr<Position> literal = reference::MakePosition(board, reading);
  std::vector<std::unique_ptr<Position>> engines;
  for (const engine::CodePath& path : PathsToTest()) {
    engines.push_back(path.make_position(board, reading, {}));
  }
  engines.push_back(
      PathsToTest().back().make_position(board, reading, {.threads = 3, .eager = true}));
  std::vector<Board> undoable;
  int rounds = 0;
  for (; rounds < max_rounds; ++rounds) {
    Expected expected{literal->ToBoard(), Ranked(*literal), {}, {}, random.OneIn(2), {}, {}, {}};
    expected.probe = {random.Pick(kCoins), random.Below(board.Width())};
    expected.probed = PlayAndUndo(*literal, expected.probe);
    if (!expected.moves.empty()) {
      expected.played = expected.for_good ? expected.moves[0] : random.Pick(expected.moves);
      literal->Play(expected.played.move);
      expected.after = literal->ToBoard();
      if (random.OneIn(2)) expected.census = literal->TakeCensus();
      undoable.push_back(expected.before);
      if (expected.for_good) undoable.clear();
    }
    for (std::size_t i = 0; i < engines.size(); ++i) {
      std::string difference = Follow(*engines[i], expected);
      if (difference.empty() && !UndoesAll(*engines[i], undoable)) difference = "undo goes wrong";
      if (difference.empty()) continue;
      ADD_FAILURE() << "On the " << (i < PathsToTest().size() ? PathsToTest()[i].name : "threaded")
                    << " path, with reading " << static_cast<int>(reading) << " and the stacks "
                    << Draw(expected.before) << difference;
      return rounds;
    }
    if (expected.moves.empty()) break;
  }
  return rounds;
}

}  // namespace saintly::test
