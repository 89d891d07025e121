#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <string>
#include <thread>
#include <utility>

#include "saintly/search.hpp"
#include "search/beam.hpp"
#include "search/deadline.hpp"
#include "search/evaluation.hpp"
#include "search/memory.hpp"
#include "search/playouts.hpp"
#include "search/proof.hpp"
#include "threads/pool.hpp"

namespace saintly::search {

// A Searcher shares a search's time among passes of the beam and attempts at a proof, and keeps the
// best game.
class Searcher {
 public:
  Searcher(const Board& board, const SearchOptions& options, const SearchObserver& observer);

  SearchResult Run();

 private:
  // A pass keeps the opening of the best game, and looks for a better ending.
  struct Pass {
    double ending_points = 0;  // The ending that the pass replaces scores at least this.
    double positions = 0;      // The pass tries about this many, or as many as the time allows.
    double share_of_time = 1;  // The pass gives up after this share of the time that is left.
    std::uint64_t seed = 0;
  };

  // An Opening is the first rounds of the best game, and the board that they leave.
  struct Opening {
    Transcript rounds;
    Board board;
  };

  void SearchToWidth();
  void RunPlayouts();
  void RunTrialPasses();
  void RunLongPasses();
  // Plays a pass, and returns whether the board may be small enough to prove.
  bool Play(const Pass& pass);
  Beam::Result RunBeam(const Opening& opening, const Pass& pass);
  bool MayProve(const Beam::Result& found) const;
  void Prove(double positions, ThreadPool& pool);

  // These two return nothing when the time is over.
  std::optional<Opening> OpeningBefore(double ending_points);
  std::optional<Board> BoardAfter(const Board& start, const Transcript& rounds);
  void KeepResult(const Opening& opening, const Beam::Result& found);
  void LetRefereeFinish(const Opening& opening, const Transcript& line);
  void Keep(Transcript game);

  Score Best() const { return TotalScore(result_.rounds); }
  bool Over() { return result_.proved_best || deadline_.Expired(); }
  double AffordablePositions() const { return positions_a_second_ * deadline_.Left(); }
  double Done() const;

  const Board& board_;
  const int coins_;
  const SearchOptions options_;
  const Options rules_;
  const MemoryPlan memory_;
  SearchResult result_;
  bool cautious_ = false;
  double referee_seconds_for_a_point_ = 0;
  double positions_a_second_ = 10000;  // This is a guess, until a pass has measured it.
  int beam_coins_;
  Deadline deadline_;
  ThreadPool pool_;
  Proof proof_;
};

namespace {

// The pool refers to the threads of the system weakly, and a linker drops a library that nothing
// needs.
[[gnu::used]] void NeedThreads() {
  std::thread([] {}).join();
}

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
// A beam that is too thin for this many points a position plays little better than the referee.
constexpr double kMostPointsForAPosition = 4;

// Returns the levels that a beam has still to pass. On a narrow board every line ends long before
// the coins do, so it expects twice the ending that it replaces, or four times what it has already
// passed.
int LevelsLeft(int coins_left, int coins_passed, int ending_points) {
  constexpr int kLeast = 100;
  const int expected = std::max({2 * ending_points - coins_passed, 4 * coins_passed, kLeast});
  return 1 + std::min(coins_left, expected);
}

// Returns the round of a game that sets off a large part of a large board, if any does.
std::optional<Round> RunawayRound(const Transcript& game) {
  constexpr Score kLeastPoints = 500;
  const Score large = std::max(TotalScore(game) / 4, kLeastPoints);
  const auto round =
      std::find_if(game.begin(), game.end(), [&](Round r) { return r.score > large; });
  return round == game.end() ? std::nullopt : std::optional(*round);
}

}  // namespace

Searcher::Searcher(const Board& board, const SearchOptions& options, const SearchObserver& observer)
    : board_(board),
      coins_(board.CoinCount()),
      options_(options),
      rules_{.reading = options.reading},
      memory_(PlanMemory(board, options)),
      beam_coins_(coins_),
      deadline_(options.width > 0 ? kUnlimited : options.seconds,
                [this, &observer] { return !observer || observer(result_, Done()); }),
      // Only this thread can hear the caller say stop, so it listens while it waits.
      pool_(memory_.threads, [this] { deadline_.Expired(); }),
      proof_(board, rules_, memory_) {}

SearchResult Searcher::Run() {
  result_.upper_bound = UpperBound(Game(board_, rules_));
  const double start = deadline_.Elapsed();
  Keep(Referee(board_, rules_));
  result_.referee_total = Best();
  referee_seconds_for_a_point_ = (deadline_.Elapsed() - start) / (result_.referee_total + 1);
  // A runaway cascade wastes coins in large groups. One that an ordinary move starts can be
  // avoided.
  const std::optional<Round> runaway = RunawayRound(result_.rounds);
  cautious_ = runaway && !IsSpecial(runaway->move.type);
  if (Over()) return result_;
  if (options_.width > 0) {
    SearchToWidth();
  } else {
    RunTrialPasses();
    RunPlayouts();
    RunLongPasses();
  }
  return result_;
}

void Searcher::SearchToWidth() {
  // The proof tries this many positions for each that the beam tried.
  constexpr double kProofPositionsForEach = 4;
  const Beam::Result found =
      Beam({board_, rules_, memory_.undo_rounds}, {Best(), 0, cautious_}, pool_, deadline_)
          .Run([&](int coins_left, std::int64_t /*positions*/) {
            beam_coins_ = coins_left;
            return options_.width;
          });
  KeepResult({{}, board_}, found);
  // On several threads, the proof would get further in one run than in another.
  ThreadPool alone(1);
  if (MayProve(found)) Prove(kProofPositionsForEach * found.positions, alone);
}

// Short passes measure the pace, and give the long ones a total to beat. A board that may be proved
// stays here, with ever larger attempts.
void Searcher::RunTrialPasses() {
  constexpr double kFirstPositions = 200;
  constexpr double kGrowth = 4;
  // The proof's positions are far cheaper than the beam's.
  constexpr double kProofPositionsForEach = 10;
  // One pass may take this share of the time that is left.
  constexpr double kMostShareOfTime = 0.16;
  for (double positions = kFirstPositions; !Over(); positions *= kGrowth) {
    const double start = deadline_.Elapsed();
    if (Play({kMostPointsForAPosition * positions, positions, kMostShareOfTime})) {
      Prove(kProofPositionsForEach * positions, pool_);
      continue;
    }
    const double next_seconds = kGrowth * (deadline_.Elapsed() - start);
    if (next_seconds > kMostShareOfTime * deadline_.Left()) return;
    if (positions / coins_ > memory_.widest) return;
  }
}

// Playouts are the best tool for a game that one runaway round decides, unless cautious passes can
// put that round off. They leave a poor ending, which short passes mend.
void Searcher::RunPlayouts() {
  constexpr double kUsualShare = 0.1;  // These are shares of the time that is left.
  constexpr double kShareIfDecided = 0.6;
  // The time that is left may be endless, so it counts as at most this.
  constexpr double kMostSeconds = 100;
  // A trial pass plays more rounds than this, if caution works.
  constexpr std::size_t kRoundsOfCaution = 100;
  if (Over()) return;
  const bool put_off = cautious_ && result_.rounds.size() >= kRoundsOfCaution;
  const bool decided = !put_off && RunawayRound(result_.rounds);
  const double seconds =
      (decided ? kShareIfDecided : kUsualShare) * std::min(deadline_.Left(), kMostSeconds);
  const Score before = Best();
  Keep(ImproveByPlayouts(board_, rules_, result_.rounds, deadline_.Elapsed() + seconds, pool_,
                         deadline_));
  if (Best() > before) RunTrialPasses();
}

// One pass replaces as much of the game as the time allows. Past an ample width, more passes gain
// as much as a wider one, so it may leave half of the time to others. They replace endings of all
// lengths, short ones as often as long ones, with noise in their values.
void Searcher::RunLongPasses() {
  constexpr double kAmpleWidth = 200;
  constexpr double kShortestEnding = 40;
  const double longest_ending = 2.0 * std::max<double>(Best(), coins_);
  std::mt19937_64 random;
  Pass pass{kUnlimited, std::max(kAmpleWidth * coins_, AffordablePositions() / 2)};
  while (!Over()) {
    pass.ending_points =
        std::min(pass.ending_points, kMostPointsForAPosition * AffordablePositions());
    if (Play(pass)) Prove(AffordablePositions() / 2, pool_);
    const double exponent = std::ldexp(random(), -64);  // This lies between 0 and 1.
    const double points = kShortestEnding * std::pow(longest_ending / kShortestEnding, exponent);
    pass = {points, kAmpleWidth * points, 1, random()};
  }
}

bool Searcher::Play(const Pass& pass) {
  const std::optional<Opening> opening = OpeningBefore(pass.ending_points);
  if (!opening) return false;
  const Beam::Result found = RunBeam(*opening, pass);
  KeepResult(*opening, found);
  return opening->rounds.empty() && MayProve(found);
}

// Sets the width at each step, so that the beam reaches the end of the game as the time runs out.
Beam::Result Searcher::RunBeam(const Opening& opening, const Pass& pass) {
  // The last pass's pace counts for this long, which steadies the first steps.
  constexpr double kSecondsOfOldPace = 0.05;
  constexpr double kMostOverrun = 2;  // Even the thinnest beam tries a position for each round.
  const double start = deadline_.Elapsed();
  const double end = start + pass.share_of_time * deadline_.Left();
  const auto pace = [&](std::int64_t positions, double old_seconds) {
    return (positions + old_seconds * positions_a_second_) /
           (deadline_.Elapsed() - start + old_seconds);
  };
  const int coins = opening.board.CoinCount();
  const int to_beat = static_cast<int>(Best() - TotalScore(opening.rounds));
  const double widest =
      std::min<double>(pass.positions / LevelsLeft(coins, 0, to_beat), memory_.widest);
  Beam beam({opening.board, rules_, memory_.undo_rounds}, {to_beat, pass.seed, cautious_}, pool_,
            deadline_);
  Beam::Result found = beam.Run([&](int coins_left, std::int64_t positions) {
    if (positions > kMostOverrun * pass.positions || deadline_.Elapsed() > end) return 0.0;
    // If the beam is late, the referee must finish its line. Allow it twice its usual time.
    const double to_finish = 2 * referee_seconds_for_a_point_ * coins_left;
    deadline_.Reserve(std::min(to_finish, options_.seconds / 4));
    const double affordable = pace(positions, kSecondsOfOldPace) * deadline_.Left();
    return std::min(widest, affordable / LevelsLeft(coins_left, coins - coins_left, to_beat));
  });
  deadline_.Reserve(0);
  positions_a_second_ = pace(found.positions, 1e-6);
  return found;
}

bool Searcher::MayProve(const Beam::Result& found) const {
  constexpr int kFewCoins = 64;
  return coins_ <= kFewCoins || (found.finished && !found.overflowed && !cautious_);
}

void Searcher::Prove(double positions, ThreadPool& pool) {
  constexpr double kMostPositions = 1e15;  // An endless search can afford infinitely many.
  if (Over()) return;
  Transcript best = result_.rounds;
  if (proof_.Attempt(best, std::llround(std::min(positions, kMostPositions)), pool, deadline_)) {
    result_.upper_bound = TotalScore(best);
  }
  Keep(std::move(best));
}

std::optional<Searcher::Opening> Searcher::OpeningBefore(double ending_points) {
  Transcript rounds = result_.rounds;
  // Only a cautious pass is cheap enough to replace a round that scores far more than was asked.
  const double most_for_a_round = cautious_ ? kUnlimited : ending_points;
  while (!rounds.empty() && ending_points > 0 && rounds.back().score <= most_for_a_round) {
    ending_points -= rounds.back().score;
    rounds.pop_back();
  }
  std::optional<Board> board = BoardAfter(board_, rounds);
  if (!board) return std::nullopt;
  return Opening{std::move(rounds), std::move(*board)};
}

std::optional<Board> Searcher::BoardAfter(const Board& start, const Transcript& rounds) {
  Game game(start, rules_);
  for (const Round& round : rounds) {
    if (deadline_.Overdue()) return std::nullopt;
    game.Play(round.move);
    game.ForgetUndo();
  }
  return game.CurrentBoard();
}

void Searcher::KeepResult(const Opening& opening, const Beam::Result& found) {
  if (TotalScore(opening.rounds) + TotalScore(found.best) > Best()) {
    LetRefereeFinish(opening, found.best);
  }
  if (!found.finished) LetRefereeFinish(opening, found.leader);
}

void Searcher::LetRefereeFinish(const Opening& opening, const Transcript& line) {
  struct TooLate {};
  const std::optional<Board> board = BoardAfter(opening.board, line);
  if (!board) return;
  Transcript whole = opening.rounds;
  whole.insert(whole.end(), line.begin(), line.end());
  try {
    Referee(*board, rules_, [&](const Round& round) {
      if (deadline_.Overdue()) throw TooLate();
      whole.push_back(round);
    });
  } catch (const TooLate&) {
    return;
  }
  Keep(std::move(whole));
}

void Searcher::Keep(Transcript game) {
  if (TotalScore(game) > Best()) result_.rounds = std::move(game);
  result_.proved_best = Best() == result_.upper_bound;
}

double Searcher::Done() const {
  if (options_.width > 0) return 1 - static_cast<double>(beam_coins_) / coins_;
  return deadline_.Elapsed() < options_.seconds ? deadline_.Elapsed() / options_.seconds : 1;
}

}  // namespace saintly::search

namespace saintly {

SearchTooLarge::SearchTooLarge(std::int64_t megabytes, int widest)
    : std::invalid_argument("the search needs " + std::to_string(megabytes) +
                            " MB, and the greatest width that fits is " + std::to_string(widest)),
      megabytes_(megabytes),
      widest_(widest) {}

SearchResult Search(const Board& board, const SearchOptions& options,
                    const SearchObserver& observer) {
  const bool sound = options.seconds >= 0 && options.width >= 0 && options.megabytes >= 0;
  if (!sound || options.threads < 1) {
    throw std::invalid_argument("a search needs a thread, and no option below 0");
  }
  return search::Searcher(board, options, observer).Run();
}

Score UpperBound(const Game& game) { return search::Bound(search::OnBoard(game)); }

}  // namespace saintly
