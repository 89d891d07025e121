#include "search/searcher.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <utility>

#include "search/memory.hpp"

namespace saintly::search {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
// The thinnest beam tries a position for about every three coins.
constexpr double kCoinsForAPosition = 3;

}  // namespace

Searcher::Searcher(const Board& board, const SearchOptions& options, const SearchObserver& observer)
    : board_(board),
      coins_(board.CoinCount()),
      options_(options),
      rules_{.reading = options.reading},
      widest_(WidestFitting(coins_, options.megabytes)),
      beam_coins_(coins_),
      watch_(options.width > 0 ? kUnlimited : options.seconds,
             [this, &observer] { return !observer || observer(result_, Done()); }),
      crew_(options.threads, watch_),
      proof_(board, rules_, ProofBytes(options.megabytes)) {}

SearchResult Searcher::Run() {
  result_.upper_bound = UpperBound(Game(board_, rules_));
  const double start = watch_.Elapsed();
  Keep(Referee(board_, rules_));
  result_.referee_total = Best();
  referee_seconds_for_a_point_ = (watch_.Elapsed() - start) / (result_.referee_total + 1);
  if (Over()) return result_;
  if (options_.width > 0) {
    SearchToWidth();
  } else {
    SearchAgainstTheClock();
  }
  return result_;
}

void Searcher::SearchToWidth() {
  Beam beam(board_, rules_, {.to_beat = Best()}, crew_, watch_);
  while (!beam.Finished() && !watch_.Expired()) {
    beam_coins_ = beam.Coins();
    beam.Step(options_.width);
  }
  KeepFindings({{}, board_}, beam);
  Crew alone(1, watch_);  // Several threads would each time get a different way into the proof.
  if (MayProve(beam)) Prove(4.0 * beam.Positions(), alone);
}

void Searcher::SearchAgainstTheClock() {
  // Short passes, each four times the last, give the long one a pace and a total to beat.
  for (double positions = 200; !Over(); positions *= 4) {
    const double before = watch_.Elapsed();
    if (Pass({kCoinsForAPosition * positions, positions})) {
      Prove(10 * positions, crew_);
    } else if (25 * (watch_.Elapsed() - before) > watch_.Left() || positions / coins_ > widest_) {
      break;
    }
  }
  // Past an ample width, more passes gain as much as a wider one. So the long pass may leave half
  // of the time to others, which try new endings for the best game.
  constexpr double kAmpleWidth = 200;
  const auto affordable = [&] { return positions_a_second_ * watch_.Left(); };
  std::mt19937_64 random;
  for (Plan plan{kUnlimited, std::max(kAmpleWidth * coins_, affordable() / 2)}; !Over();) {
    plan.reach = std::min(plan.reach, kCoinsForAPosition * affordable());
    if (Pass(plan)) Prove(affordable() / 2, crew_);
    plan.reach = 32 * std::pow(coins_ / 16.0, random() % 1000 / 1000.0);
    plan.positions = kAmpleWidth * plan.reach;
    plan.seed = random();
  }
}

bool Searcher::Pass(Plan plan) {
  const Opening opening = OpeningOf(plan.reach);
  const double start = watch_.Elapsed();
  Beam beam(opening.board, rules_, {Best() - TotalScore(opening.rounds), plan.seed}, crew_, watch_);

  // On a narrow board every line ends long before the coins do.
  const int coins = beam.Coins();
  const auto levels_left = [&] {
    const int passed = coins - beam.Coins();
    return 1 + std::min(beam.Coins(),
                        std::max({2 * opening.coins_cleared_later - passed, 4 * passed, 100}));
  };
  const double widest = std::min<double>(plan.positions / levels_left(), widest_);
  while (!beam.Finished() && !watch_.Expired()) {
    // The last pass's pace steadies the first steps.
    constexpr double kSteadying = 0.05;
    const double pace = (beam.Positions() + kSteadying * positions_a_second_) /
                        (watch_.Elapsed() - start + kSteadying);
    watch_.Reserve(std::min(2 * referee_seconds_for_a_point_ * beam.Coins(), options_.seconds / 4));
    beam.Step(std::min(widest, pace * watch_.Left() / levels_left()));
  }
  watch_.Reserve(0);
  positions_a_second_ = beam.Positions() / (watch_.Elapsed() - start + 1e-6);
  KeepFindings(opening, beam);
  return opening.rounds.empty() && MayProve(beam);
}

bool Searcher::MayProve(const Beam& beam) const {
  constexpr int kFewCoins = 64;
  return coins_ <= kFewCoins || !beam.Overflowed();
}

void Searcher::Prove(double positions, Crew& crew) {
  if (Over()) return;
  Transcript best = result_.rounds;
  if (proof_.Attempt(best, std::llround(std::min(positions, 1e15)), crew, watch_)) {
    result_.upper_bound = TotalScore(best);
  }
  Keep(std::move(best));
}

Searcher::Opening Searcher::OpeningOf(double reach) const {
  Game game(board_, rules_);
  for (const Round& round : result_.rounds) game.Play(round.move);
  const int at_end = OnBoard(game).Coins();
  while (OnBoard(game).Coins() - at_end < reach && game.Undo()) {
  }
  return {game.History(), game.CurrentBoard(), OnBoard(game).Coins() - at_end};
}

void Searcher::KeepFindings(const Opening& opening, const Beam& beam) {
  const Transcript richest = beam.Richest();
  if (TotalScore(opening.rounds) + TotalScore(richest) > Best()) LetRefereeFinish(opening, richest);
  if (watch_.HasExpired()) LetRefereeFinish(opening, beam.Leader());
}

void Searcher::LetRefereeFinish(const Opening& opening, const Transcript& line) {
  struct TooLate {};
  Transcript whole = opening.rounds;
  const auto add = [&](const Round& round) {
    if (watch_.Overdue()) throw TooLate();
    whole.push_back(round);
  };
  try {
    Game game(opening.board, rules_);
    for (const Round& round : line) add(game.Play(round.move));
    Referee(game.CurrentBoard(), rules_, add);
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
  return watch_.Elapsed() < options_.seconds ? watch_.Elapsed() / options_.seconds : 1;
}

}  // namespace saintly::search
