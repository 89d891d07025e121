// A program on every part of 1.0.0's public headers, used in the ways that an addition is likeliest
// to break: members by position, and functions by address. Never change it to suit the library.

#include <functional>
#include <iostream>
#include <saintly/saintly.hpp>
#include <sstream>
#include <type_traits>

namespace {

using namespace saintly;

int failures = 0;

void Expect(bool holds, const char* claim) {
  if (holds) return;
  std::cerr << "no longer true: " << claim << '\n';
  ++failures;
}

template <class Error, class Call>
bool Throws(Call call) {
  try {
    call();
  } catch (const Error&) {
    return true;
  }
  return false;
}

static_assert(kMaxStacks >= 256 && kMaxCoins >= 2'000'000 && kCoins.size() == 8);
static_assert(IsSpecial(Coin::kX) && Letter(Coin::kY) == 'Y' && CoinOf('c') == Coin::kC);
static_assert(FaceValue(Coin::kD) == 50 && MergeSize(Coin::kE) == 5 && !MergesInto(Coin::kF));
static_assert(kTieOrder[3] == Coin::kC && Cell{0, 1} < Cell{1, 0});
static_assert(RanksBefore({{Coin::kA, 0}, 5}, {{Coin::kB, 0}, 5}));
static_assert(DecidingRule({{Coin::kA, 0}, 5}, {{Coin::kA, 1}, 5}) == RankRule::kLowerStack);
static_assert(static_cast<int>(RankRule::kTypeOrder) == 2);
static_assert(static_cast<int>(Refusal::kScoresNothing) == 4);
static_assert(std::is_same_v<Score, std::int64_t> && std::is_same_v<Stack, std::vector<Coin>>);
static_assert(std::is_same_v<Transcript, std::vector<Round>>);
static_assert(std::is_base_of_v<std::invalid_argument, InvalidMove>);
static_assert(std::is_base_of_v<std::runtime_error, InputError>);
static_assert(std::is_nothrow_move_constructible_v<Game> && std::is_copy_assignable_v<Game>);

void UseText(const Board& board, const Transcript& game) {
  std::istringstream board_text(ToText(board));
  std::istringstream game_text(ToText(game));
  Expect(std::invoke(&ReadBoard, board_text, "b") == board, "ReadBoard");
  Expect(std::invoke(&ReadTranscript, game_text, "t") == game, "ReadTranscript");
  Expect(ParseTranscript("3 A 1 12 D 2 7 F 2 2") == game, "ParseTranscript");
  Expect(ToText(game[1]) == "D 2 7" && ToText(game[1].move) == "D 2", "ToText");
  Expect(Throws<std::invalid_argument>([] { ToText(Board{{{Coin::kA}, {}}}); }), "uneven stacks");
  Expect(Throws<InputError>([] { ParseBoard("1 1 G"); }), "a bad board");
  const InputError error("name", 2, 3, "problem");
  Expect(error.Line() == 2 && error.Column() == 3, "InputError");
}

void UseRecord(const MoveRecord& record) {
  const auto& [move, picked, placed, swept_type, swept, refill, opening, waves, score] = record;
  Expect(move == Move{Coin::kA, 0} && picked.size() == 7 && placed.size() == 7, "the pick");
  Expect(!swept_type && swept.empty() && !refill && opening == 0 && score == 12, "the play");
  const auto& [activated, falls, active, groups, so_far] = waves.front();
  const auto& [type, cells, leaves] = groups.front();
  Expect(activated.empty() && falls.empty() && active == cells, "a wave");
  Expect(type == Coin::kA && leaves == Coin::kB && so_far == 7, "a group");
  const auto [from, count, distance] = Fall{{1, 2}, 3, 4};
  Expect(from.row == 1 && from.stack == 2 && count == 3 && distance == 4, "a fall");
}

void UseGame(const Board& board, Options options) {
  Game game(board, options);
  const Game copy = game;
  const Round best = std::invoke(&Game::BestMove, copy).value();
  Expect(std::invoke(&Game::ValidMoves, copy).front() == best, "ValidMoves");
  UseRecord(std::invoke(&Game::Record, copy, best.move));
  const Move invalid{Coin::kF, 0};
  Expect(std::invoke(&Game::WhyNot, copy, invalid) == Refusal::kNothingToPick, "WhyNot");
  Expect(Throws<InvalidMove>([&] { game.Play(invalid); }), "an invalid move");
  Expect(InvalidMove(invalid, Refusal::kNoSuchStack).Reason() == Refusal::kNoSuchStack, "Reason");
  Expect(std::invoke(&Game::Play, game, best.move) == best, "Play");
  Expect(std::invoke(&Game::History, game) == Transcript{best}, "History");
  Expect(std::invoke(&Game::Undo, game) && !game.Undo(), "Undo");
  Expect(std::invoke(&Game::CurrentBoard, game) == board, "CurrentBoard");
}

}  // namespace

int main() try {
  const Board board = std::invoke(&ParseBoard, "6 3  EEF EED ACC AAC AAC AAC", "board");
  Expect(board.Width() == 3 && board.Height(0) == 6 && board.CoinCount() == 18, "Board");
  Score told = 0;
  const Transcript game =
      std::invoke(&Referee, board, Options(), [&](const Round& round) { told += round.score; });
  Expect(TotalScore(game) == 21 && told == 21 && Referee(board) == game, "Referee");
  UseText(board, game);
  UseGame(board, {Implementation::kEngine, Reading::kStandard});
  UseGame(board, {Implementation::kReference, Reading::kSpecialPicksActivate});
  Expect(Version().starts_with("1.") && !EnginePath().empty(), "Version");
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
