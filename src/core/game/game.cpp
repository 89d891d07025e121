#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>
#include <variant>

#include "engine/paths.hpp"
#include "reference/round.hpp"
#include "saintly/game.hpp"
#include "saintly/version.hpp"
#include "text/sentence.hpp"

namespace saintly {
namespace {

[[noreturn]] void Reject(const Sentence& why) { throw text::Worded<std::invalid_argument>(why); }

void CheckPlayable(const Board& board) {
  if (board.stacks.empty() || board.stacks.size() > kMaxStacks) {
    Reject(Sentence("a board needs 1 to {0} stacks, and this one has {1}", kMaxStacks,
                    board.stacks.size()));
  }
  std::size_t coins = 0;
  std::uint64_t bits = 0;  // The coins' bits are gathered eight coins at a time.
  for (const Stack& stack : board.stacks) {
    coins += stack.size();
    std::size_t row = 0;
    for (std::uint64_t eight = 0; row + sizeof eight <= stack.size(); row += sizeof eight) {
      std::memcpy(&eight, &stack[row], sizeof eight);
      bits |= eight;
    }
    for (; row < stack.size(); ++row) bits |= static_cast<unsigned char>(stack[row]);
  }
  if (coins > kMaxCoins) {
    Reject(Sentence("a board holds at most {0} coins, and this one has {1}", kMaxCoins, coins));
  }
  static_assert(sizeof(Coin) == 1 && kCoins.size() == 8);
  if ((bits & ~0x0707070707070707) != 0)
    Reject(Sentence("the board holds a value that is no Coin"));
}

std::unique_ptr<Position> MakePosition(const Board& board, Options options) {
  CheckPlayable(board);
  if (options.threads < 1)
    Reject(Sentence("a game needs at least 1 thread, and was given {0}", options.threads));
  return options.implementation == Implementation::kReference
             ? reference::MakePosition(board, options.reading)
             : engine::ChosenPath().make_position(board, options.reading, {options.threads});
}

}  // namespace

Transcript Referee(const Board& board, Options options,
                   const std::function<void(const Round&)>& on_round) {
  const std::unique_ptr<Position> position = MakePosition(board, options);
  Transcript transcript;
  // Few games are longer, and to grow by doubling would touch twice the memory.
  transcript.reserve(board.CoinCount() / 6);
  while (const std::optional<Round> round = position->PlayBest()) {
    transcript.push_back(*round);
    if (on_round) on_round(*round);
  }
  return transcript;
}

InvalidMove::InvalidMove(Move move, Refusal reason)
    : std::invalid_argument(text::RefusalSentence(move, reason).InEnglish()), reason_(reason) {}

struct Game::State {
  std::unique_ptr<Position> position;
  Reading reading;
  int width;
  Transcript history;
  Score total;
  std::size_t final_rounds;  // This many rounds cannot be undone.

  bool Has(int stack) const { return stack >= 0 && stack < width; }

  // Plays a move on the position, and leaves the history to the caller.
  std::variant<Score, Refusal> Try(Move move) const {
    if (!Has(move.stack)) return Refusal::kNoSuchStack;
    if (move.type > Coin::kY) return Refusal::kNothingToPick;
    return position->Play(move);
  }

  Round Keep(Round round) {
    total += round.score;
    return history.emplace_back(round);
  }
};

Game::Game(const Board& board, Options options)
    : state_(new State{MakePosition(board, options), options.reading, board.Width(), {}, 0, 0}) {}

Game::Game(const Game& other)
    : state_(new State{other.state_->position->Clone(), other.state_->reading, other.Width(),
                       other.History(), other.Total(), other.state_->final_rounds}) {}

Game::Game(Game&& other) noexcept = default;

Game& Game::operator=(Game other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

Game::~Game() = default;

Board Game::CurrentBoard() const { return state_->position->ToBoard(); }

const Transcript& Game::History() const { return state_->history; }

int Game::Width() const { return state_->width; }

int Game::Height(int stack) const {
  return state_->Has(stack) ? state_->position->Height(stack) : 0;
}

std::optional<Coin> Game::CoinAt(Cell cell) const {
  if (cell.row < 0 || cell.row >= Height(cell.stack)) return std::nullopt;
  return state_->position->CoinAt(cell);
}

void Game::WriteCells(std::span<std::uint8_t> cells) const {
  std::fill(cells.begin(), cells.end(), 0);
  state_->position->WriteCells(cells.first(cells.size() - cells.size() % Width()));
}

int Game::Count(Coin type) const {
  return type <= Coin::kY ? state_->position->TakeCensus().counts[static_cast<int>(type)] : 0;
}

Score Game::Total() const { return state_->total; }

std::uint64_t Game::Hash() const { return state_->position->TakeCensus().hash; }

void Game::ListMoves(std::vector<Round>& moves) const {
  moves.clear();
  state_->position->AddValidMoves(moves);
  std::sort(moves.begin(), moves.end(),
            [](const Round& a, const Round& b) { return RanksBefore(a, b); });
}

std::vector<Round> Game::ValidMoves() const {
  std::vector<Round> moves;
  ListMoves(moves);
  return moves;
}

void Game::WriteMask(std::span<std::uint8_t> mask) const {
  if (mask.size() != kCoins.size() * Width()) {
    throw std::invalid_argument("a mask needs eight bytes for each stack");
  }
  std::fill(mask.begin(), mask.end(), 0);
  state_->position->WriteMask(mask);
}

std::optional<Round> Game::BestMove() const {
  std::vector<Round> moves;
  state_->position->AddValidMoves(moves);
  if (moves.empty()) return std::nullopt;
  return *std::min_element(moves.begin(), moves.end(), RanksBefore);
}

std::optional<Refusal> Game::WhyNot(Move move) const {
  const std::variant<Score, Refusal> result = state_->Try(move);
  if (const auto* refusal = std::get_if<Refusal>(&result)) return *refusal;
  state_->position->Undo();
  return std::nullopt;
}

namespace {

// Calls `visit` with every cell that a record names.
template <class Visit>
void ForEachCell(MoveRecord& record, Visit visit) {
  const auto each = [&](std::vector<Cell>& cells) {
    std::for_each(cells.begin(), cells.end(), visit);
  };
  each(record.picked);
  each(record.placed);
  each(record.swept);
  for (Wave& wave : record.waves) {
    each(wave.activated);
    each(wave.active);
    for (Fall& fall : wave.falls) visit(fall.from);
    for (Group& group : wave.groups) each(group.cells);
  }
}

// Plays an ordinary move on the top rows alone, and returns nothing if the rows below could matter.
// They cannot if all that happens is so far above them that any group which reached them would
// merge.
std::optional<MoveRecord> RecordNearTheTop(const Game& game, Move move,
                                           const reference::Rules& rules) {
  constexpr int kRowsBelowThePick = 24;
  constexpr int kMargin = MergeSize(Coin::kA);
  int floor = game.Height(move.stack);
  for (int stack = 0; stack < game.Width(); ++stack) {
    const int height = game.Height(stack);
    if (game.CoinAt({height - 1, stack}) == move.type) floor = std::min(floor, height);
  }
  floor -= kRowsBelowThePick;
  if (IsSpecial(move.type) || floor < kRowsBelowThePick) return std::nullopt;

  Board top{std::vector<Stack>(game.Width())};
  for (Cell cell; cell.stack < game.Width(); ++cell.stack) {
    for (cell.row = floor; const std::optional<Coin> coin = game.CoinAt(cell); ++cell.row) {
      top.stacks[cell.stack].push_back(*coin);
    }
  }
  auto result = reference::PlayMove(rules, top, move);
  auto* const outcome = std::get_if<reference::Outcome>(&result);
  if (outcome == nullptr) return std::nullopt;
  bool is_exact = true;
  ForEachCell(outcome->record, [&](Cell& cell) {
    is_exact = is_exact && cell.row >= kMargin;
    cell.row += floor;
  });
  return is_exact ? std::optional(std::move(outcome->record)) : std::nullopt;
}

}  // namespace

// The position says whether a move is valid, and the reference shows how it goes.
MoveRecord Game::Record(Move move) const {
  if (const std::optional<Refusal> refusal = WhyNot(move)) throw InvalidMove(move, *refusal);
  const reference::Rules rules = reference::LiteralRules(state_->reading);
  if (std::optional<MoveRecord> record = RecordNearTheTop(*this, move, rules))
    return *std::move(record);
  auto result = reference::PlayMove(rules, CurrentBoard(), move);
  return std::move(std::get<reference::Outcome>(result).record);
}

Round Game::Play(Move move) {
  const std::variant<Score, Refusal> result = state_->Try(move);
  if (const auto* refusal = std::get_if<Refusal>(&result)) throw InvalidMove(move, *refusal);
  return state_->Keep({move, std::get<Score>(result)});
}

std::optional<Round> Game::TryPlay(Move move) {
  const std::variant<Score, Refusal> result = state_->Try(move);
  if (const auto* score = std::get_if<Score>(&result)) return state_->Keep({move, *score});
  return std::nullopt;
}

bool Game::Undo() {
  if (state_->history.size() == state_->final_rounds) return false;
  state_->position->Undo();
  state_->total -= state_->history.back().score;
  state_->history.pop_back();
  return true;
}

void Game::ForgetUndo() {
  state_->position->ForgetUndo();
  state_->final_rounds = state_->history.size();
}

std::string_view Version() { return SAINTLY_VERSION; }

std::string_view EnginePath() { return engine::ChosenPath().name; }

}  // namespace saintly
