#include "saintly/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/paths.hpp"
#include "reference/position.hpp"
#include "reference/round.hpp"
#include "saintly/text.hpp"

namespace saintly {
namespace {

void CheckPlayable(const Board& board) {
  if (board.stacks.empty() || board.stacks.size() > kMaxStacks) {
    throw std::invalid_argument("a board needs 1 to " + std::to_string(kMaxStacks) +
                                " stacks, and this one has " + std::to_string(board.stacks.size()));
  }
  std::size_t coins = 0;
  unsigned char bits = 0;
  for (const Stack& stack : board.stacks) {
    coins += stack.size();
    for (const Coin coin : stack) bits |= static_cast<unsigned char>(coin);
  }
  if (coins > kMaxCoins) {
    throw std::invalid_argument("a board holds at most " + std::to_string(kMaxCoins) +
                                " coins, and this one has " + std::to_string(coins));
  }
  if (bits >= kCoins.size()) throw std::invalid_argument("the board holds a value that is no Coin");
}

std::unique_ptr<Position> MakePosition(const Board& board, Options options) {
  CheckPlayable(board);
  return options.implementation == Implementation::kReference
             ? reference::MakePosition(board, options.reading)
             : engine::ChosenPath().make_position(board, options.reading);
}

std::string Explain(Move move, Refusal reason) {
  const std::string type(1, Letter(move.type));
  const std::string stack = "stack " + std::to_string(move.stack + 1LL);
  switch (reason) {
    case Refusal::kNoSuchStack:
      return "the board has no " + stack;
    case Refusal::kNothingToPick:
      return "no stack has " + type + " on top";
    case Refusal::kOneSpecialCoin:
      return "only one " + type + " can be picked, and a special type needs two";
    case Refusal::kNoOrdinaryTarget:
      return "after the pick, " + stack + " has no ordinary coin on top";
    case Refusal::kScoresNothing:
      break;
  }
  return "it scores nothing, as the coins join no group of " +
         std::to_string(MergeSize(move.type)) + " or more";
}

}  // namespace

Transcript Referee(const Board& board, Options options,
                   const std::function<void(const Round&)>& on_round) {
  const std::unique_ptr<Position> position = MakePosition(board, options);
  Transcript transcript;
  while (const std::optional<Round> round = position->PlayBest()) {
    transcript.push_back(*round);
    if (on_round) on_round(*round);
  }
  return transcript;
}

InvalidMove::InvalidMove(Move move, Refusal reason)
    : std::invalid_argument(ToText(move) + " is not valid: " + Explain(move, reason)),
      reason_(reason) {}

struct Game::State {
  std::unique_ptr<Position> position;
  Reading reading;
  int width;
  Transcript history;

  // The position says how much a move scores; the reference shows how, or why it is not valid.
  std::variant<reference::Outcome, Refusal> Show(Move move) const {
    return reference::PlayMove(reference::LiteralRules(reading), position->ToBoard(), move);
  }

  Score TryToPlay(Move move) const {
    const bool exists = move.stack >= 0 && move.stack < width && move.type <= Coin::kY;
    return exists ? position->Play(move) : 0;
  }
};

Game::Game(const Board& board, Options options)
    : state_(new State{MakePosition(board, options), options.reading, board.Width(), {}}) {}

Game::Game(const Game& other)
    : state_(new State{other.state_->position->Clone(), other.state_->reading, other.state_->width,
                       other.state_->history}) {}

Game::Game(Game&& other) noexcept = default;

Game& Game::operator=(Game other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

Game::~Game() = default;

Board Game::CurrentBoard() const { return state_->position->ToBoard(); }

const Transcript& Game::History() const { return state_->history; }

std::vector<Round> Game::ValidMoves() const {
  std::vector<Round> moves = state_->position->ValidMoves();
  std::sort(moves.begin(), moves.end(), RanksBefore);
  return moves;
}

std::optional<Round> Game::BestMove() const {
  const std::vector<Round> moves = state_->position->ValidMoves();
  if (moves.empty()) return std::nullopt;
  return *std::min_element(moves.begin(), moves.end(), RanksBefore);
}

std::optional<Refusal> Game::WhyNot(Move move) const {
  if (state_->TryToPlay(move) == 0) return std::get<Refusal>(state_->Show(move));
  state_->position->Undo();
  return std::nullopt;
}

MoveRecord Game::Record(Move move) const {
  auto result = state_->Show(move);
  if (const auto* refusal = std::get_if<Refusal>(&result)) throw InvalidMove(move, *refusal);
  return std::move(std::get<reference::Outcome>(result).record);
}

Round Game::Play(Move move) {
  const Score score = state_->TryToPlay(move);
  if (score == 0) throw InvalidMove(move, std::get<Refusal>(state_->Show(move)));
  return state_->history.emplace_back(Round{move, score});
}

bool Game::Undo() {
  if (state_->history.empty()) return false;
  state_->position->Undo();
  state_->history.pop_back();
  return true;
}

}  // namespace saintly
