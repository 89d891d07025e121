#include "check/matches.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

#include "check/explanation.hpp"
#include "misreadings/catalogue.hpp"
#include "position/contest.hpp"
#include "reference/round.hpp"

namespace saintly::check {
namespace {

using reference::Outcome;
using reference::Rules;
using reference::Table;

struct OutOfWork {};

// A WorkBudget counts the work that is left. It throws OutOfWork when that is spent, or when a
// single move takes far more than the right rules ever do, as some misreadings of a long cascade
// will.
class WorkBudget {
 public:
  explicit WorkBudget(std::int64_t work) : left_(work) {}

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
    Spend(coins / 32);  // This pays for copying and reading the board.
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

// Returns whether no move is better than `played`, which is nothing at the end of the game.
bool IsBest(const Rules& rules, const Board& board, const std::optional<Outcome>& played,
            std::optional<Move> rival) {
  const auto beats_it = [&](const std::optional<Outcome>& other) {
    return other && (!played || rules.rank(other->record) > rules.rank(played->record));
  };
  if (rival && beats_it(TryMove(rules, board, *rival))) return false;
  return !beats_it(PlayBestMove(rules, board));
}

// Returns whether `rules` play as the prediction asks, and leaves `index` at the round in which
// they stop.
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
  WorkBudget budget(work);
  budget.Attach(rules);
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

namespace {

using misreadings::Misreading;
using Fit = Prediction::Fit;

// Each misreading gets this for the wrong round.
constexpr std::int64_t kWorkForRound = 16'000'000;
constexpr std::int64_t kWorkForLookBack = 600'000;   // Each gets this too, for earlier rounds.
constexpr std::int64_t kWorkToConfirm = 12'000'000;  // All the matches share this.
constexpr std::size_t kCoinsToLookBack = 1'000'000;  // This bounds the rounds times the coins.
constexpr std::size_t kNever = -1;
constexpr std::size_t kShortGame = 5;

// Past the contest's size, every misreading may use all of its work on one move. So each gets less
// work there.
std::int64_t WorkForRound(const Board& board) {
  const double share =
      std::min(1.0, 1.0 * contest::kMaxRows * contest::kMaxStacks / std::max(board.CoinCount(), 1));
  return static_cast<std::int64_t>(kWorkForRound * share * share);
}

class Matcher {
 public:
  Matcher(const Board& board, const text::PartialTranscript& transcript, const Verdict& verdict,
          const CheckOptions& options)
      : board_(board),
        transcript_(transcript),
        verdict_(verdict),
        options_(options),
        wrong_(verdict.accepted.size()),
        earlier_(wrong_ - std::min(wrong_, 1 + kCoinsToLookBack / (1 + board.CoinCount()))),
        earlier_board_(GameAfter(board, std::span(verdict.accepted).first(earlier_),
                                 {.reading = options.reading})
                           .CurrentBoard()) {}

  // A misreading may leave another board some rounds before that shows in a transcript. So if it
  // does not predict the wrong round from the true board, it is tried from a little earlier.
  Fit TryWrongRound(const Misreading& misreading) const {
    if (misreading.open) return Fit::kPredicts;  // The engine will try it in full.
    const reference::Rules rules = RulesWith(misreading);
    const Fit fit = UpToWrongRound(wrong_, verdict_.board).Run(rules, WorkForRound(board_)).fit;
    if (fit != Fit::kDiffers || earlier_ == wrong_) return fit;
    const Prediction looking_back = UpToWrongRound(earlier_, earlier_board_);
    return looking_back.Run(rules, kWorkForLookBack).fit == Fit::kPredicts ? Fit::kPredicts : fit;
  }

  // Tries the misreading on the whole transcript. Returns nothing if it would have gone wrong where
  // the transcript is still right.
  std::optional<Evidence> Confirm(const Misreading& misreading, std::int64_t work) const {
    const std::optional<Reading> reading = misreadings::AsReading({&misreading}, options_.reading);
    const auto [fit, reached] =
        reading ? TryWholeOnEngine(*reading) : TryWhole(RulesWith(misreading), work);
    if (fit == Fit::kPredicts) return Evidence::kWholeTranscript;
    if (fit == Fit::kOutOfWork) return Evidence::kWrongRound;
    return reached > wrong_ ? std::optional(Evidence::kContradicted) : std::nullopt;
  }

 private:
  Prediction::Result TryWholeOnEngine(Reading reading) const {
    const Verdict verdict =
        Check(board_, transcript_.rounds, {reading, options_.any, {}, options_.threads});
    return {verdict.IsCorrect() ? Fit::kPredicts : Fit::kDiffers, verdict.accepted.size()};
  }

  // The scores alone are far cheaper to follow than the ranking, and rule out most look-alikes.
  Prediction::Result TryWhole(const reference::Rules& rules, std::int64_t work) const {
    const Transcript& rounds = transcript_.rounds;
    const Prediction::Result scores =
        Prediction{rounds, 0, rounds.size(), kNever, board_}.Run(rules, work / 2);
    const bool stopped_short = scores.fit != Fit::kPredicts && scores.reached <= wrong_;
    if (options_.any || stopped_short) return scores;
    const Prediction::Result ranks =
        Prediction{rounds, 0, rounds.size() + 1, 0, board_}.Run(rules, work);
    if (ranks.fit == Fit::kOutOfWork && scores.fit == Fit::kDiffers) return scores;
    return ranks;
  }

  reference::Rules RulesWith(const Misreading& misreading) const {
    return misreadings::RulesWith({&misreading}, options_.reading);
  }

  Prediction UpToWrongRound(std::size_t first, const Board& board) const {
    Prediction prediction{transcript_.rounds, first, wrong_ + 1, options_.any ? kNever : wrong_,
                          board};
    if (verdict_.expected) prediction.rival = verdict_.expected->move;
    return prediction;
  }

  const Board& board_;
  const text::PartialTranscript& transcript_;
  const Verdict& verdict_;
  const CheckOptions& options_;
  std::size_t wrong_;    // This is the first wrong round, from 0.
  std::size_t earlier_;  // A second try starts at this round.
  Board earlier_board_;
};

bool IsStronger(Evidence a, Evidence b) {
  return a != b && (a == Evidence::kWholeTranscript || b == Evidence::kContradicted);
}

// A program that stops short of its own count has not misread anything.
bool MayBeMisread(const text::PartialTranscript& transcript, const Verdict& verdict) {
  if (verdict.kind != Verdict::Kind::kStopsEarly) return verdict.found.has_value();
  return transcript.count == std::ssize(transcript.rounds);
}

}  // namespace

bool TakesOtherSide(const Board& board, const text::PartialTranscript& transcript,
                    const Verdict& verdict, CheckOptions options) {
  if (contest::CountSpecials(board) == 0) return false;  // The readings differ only on those.
  options.reading = misreadings::OtherSide(options.reading);
  return MayBeMisread(transcript, verdict) && Check(board, transcript.rounds, options).IsCorrect();
}

MisreadingMatches MatchMisreadings(const Board& board, const text::PartialTranscript& transcript,
                                   const Verdict& verdict, const CheckOptions& options,
                                   const std::function<void(double)>& on_progress) {
  MisreadingMatches matches;
  matches.sought = MayBeMisread(transcript, verdict);
  if (!matches.sought) return matches;

  const Matcher matcher(board, transcript, verdict, options);
  const std::span<const Misreading> catalogue = misreadings::Catalogue(options.reading);
  std::vector<const Misreading*> fitting;
  for (std::size_t index = 0; index < catalogue.size(); ++index) {
    if (on_progress) on_progress(static_cast<double>(index) / catalogue.size());
    const Fit fit = matcher.TryWrongRound(catalogue[index]);
    if (fit == Fit::kPredicts) fitting.push_back(&catalogue[index]);
    if (fit == Fit::kOutOfWork) matches.untried.push_back(&catalogue[index]);
  }
  for (const Misreading* misreading : fitting) {
    const auto evidence = matcher.Confirm(*misreading, kWorkToConfirm / std::ssize(fitting));
    if (!evidence || IsStronger(matches.evidence, *evidence)) continue;
    if (IsStronger(*evidence, matches.evidence)) matches.found.clear();
    matches.evidence = *evidence;
    matches.found.insert(misreading->open ? matches.found.begin() : matches.found.end(),
                         misreading);
  }
  const bool says_little = transcript.rounds.size() <= (matches.found.size() > 1 ? kShortGame : 1);
  matches.may_be_chance = says_little && !matches.found.empty() && !matches.IsOtherSide() &&
                          matches.evidence == Evidence::kWholeTranscript;
  return matches;
}

}  // namespace saintly::check
