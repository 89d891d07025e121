// A feature is something in a game that a program may stumble over. This file finds one that all
// the failing boards have.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "diagnose/causes.hpp"
#include "diagnose/feedback.hpp"
#include "generate/random.hpp"
#include "judge/boards.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/sentence.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

// This is a round of the referee's game, before it is played.
struct RoundStart {
  const Game& game;
  const Board& start;
  const std::vector<Round>& moves;          // The best comes first. A finished game has none.
  const std::optional<MoveRecord>& record;  // This is the best move's: see kRecordedScore.
};

// On a large board, only a move that scores more than this is recorded.
inline constexpr int kRecordedScore = 200;

struct Feature {
  // In this sentence, {0} is the round that first has it, and {1} what the amount is above.
  std::string_view sentence;
  std::int64_t (*measure)(const RoundStart&);
  bool is_amount = false;  // Any other feature measures 0 or 1.
  bool needs_record = false;
};

// A peak is the most that a feature reaches, and the first round that has so much.
struct Peak {
  std::int64_t amount = 0;
  int round = 0;
};

using Amount = std::int64_t;

Amount OneIf(bool holds) { return holds ? 1 : 0; }

// Returns how many coins of one type lie on top of a stack.
int TopRun(const Game& game, int stack) {
  const int height = game.Height(stack);
  int run = 0;
  while (run < height &&
         game.CoinAt({height - 1 - run, stack}) == game.CoinAt({height - 1, stack})) {
    ++run;
  }
  return run;
}

template <Coin... kTypes>
Amount CanPlay(const RoundStart& now) {
  return OneIf(std::ranges::any_of(
      now.moves, [](const Round& round) { return ((round.move.type == kTypes) || ...); }));
}

Amount HasEmptyStack(const RoundStart& now) {
  for (int stack = 0; stack < now.game.Width(); ++stack) {
    if (now.game.Height(stack) == 0) return 1;
  }
  return 0;
}

Amount CanPickWholeStack(const RoundStart& now) {
  for (int stack = 0; stack < now.game.Width(); ++stack) {
    if (TopRun(now.game, stack) == now.game.Height(stack)) return 1;
  }
  return 0;
}

Amount BestStack(const RoundStart& now) {
  return now.moves.empty() ? 0 : now.moves[0].move.stack + 1;
}

Amount HasTie(const RoundStart& now) {
  return OneIf(now.moves.size() > 1 && now.moves[0].score == now.moves[1].score &&
               IsSpecial(now.moves[0].move.type) == IsSpecial(now.moves[1].move.type));
}

// Returns the greatest height that a stack has with any pick placed on it. A special move leaves no
// ordinary one to try.
Amount TallestStack(const RoundStart& now) {
  const Game& game = now.game;
  const bool special = !now.moves.empty() && IsSpecial(now.moves[0].move.type);
  std::array<int, kCoins.size()> picked{};
  std::vector<std::pair<int, int>> tops(game.Width());  // Each has the top coin's type and its run.
  for (int stack = 0; stack < game.Width(); ++stack) {
    const Coin top = game.CoinAt({game.Height(stack) - 1, stack}).value_or(Coin::kX);
    tops[stack] = {static_cast<int>(top), TopRun(game, stack)};
    if (!IsSpecial(top) && !special) picked[tops[stack].first] += tops[stack].second;
  }
  int tallest = 0;
  for (int stack = 0; stack < game.Width(); ++stack) {
    for (int type = 0; type < std::ssize(picked); ++type) {
      const int taken = tops[stack].first == type ? tops[stack].second : 0;
      tallest = std::max(tallest, game.Height(stack) - taken + picked[type]);
    }
  }
  return tallest;
}

// Returns the size of the largest group that merges: of one type, or of any.
template <Coin... kTypes>
Amount LargestGroup(const RoundStart& now) {
  std::size_t largest = 0;
  for (const Wave& wave : now.record->waves) {
    for (const Group& group : wave.groups) {
      if (((group.type == kTypes) && ...)) largest = std::max(largest, group.cells.size());
    }
  }
  return static_cast<Amount>(largest);
}

template <Coin kType>
constexpr Feature Merges(std::string_view sentence) {
  return {sentence, [](const RoundStart& now) { return OneIf(LargestGroup<kType>(now) > 0); },
          false, true};
}

constexpr auto kFeatures = std::to_array<Feature>({
    {Mark("Every failure has an X move to try, here in round {0}."), CanPlay<Coin::kX>},
    {Mark("Every failure has a Y move to try, here in round {0}."), CanPlay<Coin::kY>},
    {Mark("Every failure has a special move to try, here in round {0}."),
     CanPlay<Coin::kX, Coin::kY>},
    {Mark("Every failure has a stack that runs empty, here before round {0}."), HasEmptyStack},
    {Mark("Every failure has a pick to try that leaves a stack empty, here in round {0}."),
     CanPickWholeStack},
    {Mark("Every failure has a best move on the last stack, here in round {0}."),
     [](const RoundStart& now) { return OneIf(BestStack(now) == now.game.Width()); }},
    {Mark("Every failure has a best move on the first stack, here in round {0}."),
     [](const RoundStart& now) { return OneIf(BestStack(now) == 1); }},
    {Mark("Every failure has a tie for the best move, here in round {0}."), HasTie},
    {Mark("Every failure is a game with no valid move at all."),
     [](const RoundStart& now) { return OneIf(now.moves.empty() && now.game.History().empty()); }},
    Merges<Coin::kA>(Mark("Every failure has a group of A that merges, here in round {0}.")),
    Merges<Coin::kB>(Mark("Every failure has a group of B that merges, here in round {0}.")),
    Merges<Coin::kC>(Mark("Every failure has a group of C that merges, here in round {0}.")),
    Merges<Coin::kD>(Mark("Every failure has a group of D that merges, here in round {0}.")),
    Merges<Coin::kE>(Mark("Every failure has a group of E that merges, here in round {0}.")),
    Merges<Coin::kF>(Mark("Every failure has a group of F that merges, here in round {0}.")),

    {Mark("Every failure has over {1} stacks."),
     [](const RoundStart& now) { return Amount{now.game.Width()}; }, true},
    {Mark("Every failure has over {1} rows."),
     [](const RoundStart& now) { return Amount{now.start.Height(0)}; }, true},
    {Mark("Every failure has a move to try that takes a stack past row {1}, here in round {0}."),
     TallestStack, true},
    {Mark("Every failure is a game of over {1} rounds."),
     [](const RoundStart& now) {
       return std::ssize(now.game.History()) + OneIf(!now.moves.empty());
     },
     true},
    {Mark("Every failure has a move that scores over {1}, here in round {0}."),
     [](const RoundStart& now) { return now.moves.empty() ? 0 : now.moves[0].score; }, true},
    {Mark("Every failure has a best move past stack {1}, here in round {0}."), BestStack, true},
    {Mark("Every failure has a move that merges in over {1} waves, here in round {0}."),
     [](const RoundStart& now) { return Amount{std::ssize(now.record->waves) - 1}; }, true, true},
    {Mark("Every failure has a group of over {1} coins that merges, here in round {0}."),
     LargestGroup<>, true, true},
    {Mark("Every failure has over {1} coins."),
     [](const RoundStart& now) { return Amount{now.start.CoinCount()}; }, true},
});

// Where two features fit equally well, the earlier says more.
std::span<const Feature> Features() { return kFeatures; }

// Returns each feature's peak in the game's first `rounds`. No peak rises past `cap`.
std::vector<Peak> PeaksOf(const Board& board, Reading reading, std::size_t rounds,
                          std::int64_t cap = INT64_MAX) {
  std::vector<Peak> peaks(kFeatures.size());
  Game game(board, {.reading = reading});
  std::vector<Round> moves;
  for (std::size_t round = 1; round <= rounds; ++round) {
    game.ListMoves(moves);
    std::optional<MoveRecord> record;
    if (!moves.empty() && (IsSmall(board) || moves[0].score > kRecordedScore)) {
      record = game.Record(moves[0].move);
    }
    for (std::size_t i = 0; i < peaks.size(); ++i) {
      if (kFeatures[i].needs_record && !record) continue;
      const Amount amount = std::min(kFeatures[i].measure({game, board, moves, record}), cap);
      if (amount > peaks[i].amount) peaks[i] = {amount, static_cast<int>(round)};
    }
    if (moves.empty()) break;
    game.Play(moves[0].move);
  }
  return peaks;
}

// Fewer boards than these could agree by chance.
constexpr int kFewestFailures = 5;
constexpr int kFewestIndependentFailures = 8;
constexpr int kFewestPasses = 20;

constexpr std::size_t kChallenges = 150;

// This board was tried. Of a failure, only the rounds up to the first wrong one are measured.
struct MeasuredBoard {
  Board board;
  bool failed = false;
  bool independent = false;
  std::size_t rounds = 0;
  std::vector<Peak> peaks{};
};
using MeasuredBoards = std::vector<MeasuredBoard>;

// Every failing board has more than `above` of this feature.
struct SharedFeature {
  std::size_t feature = 0;
  std::int64_t above = 0;
  int failures = 0;
  int passes = 0;
  int passes_with_it = 0;
};

// Returns the number from `least` to `most` that a programmer is likeliest to have written.
std::int64_t Roundest(std::int64_t least, std::int64_t most) {
  for (const std::int64_t limit : {65535, 32767, 255, 127}) {
    if (least <= limit && limit <= most) return limit;
  }
  std::int64_t unit = 1'000'000;
  while (most / unit * unit < least) unit /= 10;
  return most / unit * unit;
}

// An amount must part the failures from the independent passes, with boards close on both sides.
std::optional<std::int64_t> Threshold(const MeasuredBoards& boards, std::size_t feature) {
  std::int64_t least_failing = INT64_MAX;
  for (const MeasuredBoard& one : boards) {
    if (one.failed) least_failing = std::min(least_failing, one.peaks[feature].amount);
  }
  std::int64_t below = 0;
  for (const MeasuredBoard& one : boards) {
    const std::int64_t amount = one.peaks[feature].amount;
    if (!one.failed && one.independent && amount >= least_failing) return std::nullopt;
    if (amount < least_failing) below = std::max(below, amount);
  }
  if (below < 2 || least_failing - below > 1 + least_failing / 10) return std::nullopt;
  return Roundest(below, least_failing - 1);
}

// `small` is whether the failure to explain is on a small board.
std::optional<SharedFeature> IfShared(const MeasuredBoards& boards, bool small, std::size_t index) {
  const Feature& feature = Features()[index];
  const std::optional<std::int64_t> above = feature.is_amount ? Threshold(boards, index) : 0;
  if (!above || (!small && feature.needs_record && *above < kRecordedScore)) return std::nullopt;
  SharedFeature shared{index, *above};
  int independent_failures = 0;
  int independent_with_it = 0;
  for (const MeasuredBoard& one : boards) {
    const bool has_it = one.peaks[index].amount > shared.above;
    if (one.failed && !has_it) return std::nullopt;
    ++(one.failed ? shared.failures : shared.passes);
    shared.passes_with_it += !one.failed && has_it ? 1 : 0;
    independent_failures += one.independent && one.failed ? 1 : 0;
    independent_with_it += one.independent && has_it ? 1 : 0;
  }
  const bool telling = independent_failures >= kFewestIndependentFailures &&
                       5 * independent_failures >= independent_with_it &&
                       3 * shared.passes_with_it <= shared.passes;
  const bool sharp = 3 * shared.passes_with_it <= shared.failures;
  const bool enough = shared.failures >= kFewestFailures && shared.passes >= kFewestPasses;
  return enough && (feature.is_amount ? sharp : small && telling) ? std::optional(shared)
                                                                  : std::nullopt;
}

// Returns the feature that every failing board has, and the fewest passing boards have.
std::optional<SharedFeature> BestShared(const MeasuredBoards& boards, bool small) {
  std::optional<SharedFeature> best;
  for (std::size_t feature = 0; feature < Features().size(); ++feature) {
    const std::optional<SharedFeature> shared = IfShared(boards, small, feature);
    if (shared && (!best || shared->passes_with_it < best->passes_with_it)) best = shared;
  }
  return best;
}

// Returns the first round of a run in which its board has the feature, if it does.
Peak PeakIn(const JudgedRun& judged, const SharedFeature& shared, Reading reading) {
  return PeaksOf(judged.board, reading, judged.RightRounds() + 1, shared.above + 1)[shared.feature];
}

class FeatureSearch {
 public:
  FeatureSearch(bool small, const Program& program, Judge& judge, Deadline deadline)
      : small_(small), program_(program), judge_(judge), deadline_(deadline) {}

  std::optional<SharedFeature> Run() {
    if (!TryOtherBoards()) return std::nullopt;
    std::optional<SharedFeature> tested;
    while (MeasureNewBoards()) {
      const std::optional<SharedFeature> shared = BestShared(boards_, small_);
      if (!shared) break;
      if (!small_ || (tested && tested->feature == shared->feature)) return shared;
      if (!Challenge(*shared)) break;
      tested = shared;
    }
    return std::nullopt;
  }

 private:
  Reached Try(const Series& boards, const std::function<bool(const JudgedRun&)>& stop_at,
              double time_share, bool near_copies) {
    return judge_.Try(
        program_, {.boards = boards,
                   .stop_at = stop_at,
                   .deadline = Share(time_share, deadline_),
                   .near_copies = near_copies,
                   .time_limit = small_ ? judge_.PatienceWith(program_) : conditions_.time_limit});
  }

  // Boards of other kinds tell apart what goes together on copies of one. A large failure is rare,
  // so it needs one board of every kind, and changed copies of its own.
  bool TryOtherBoards() {
    int hangs = 0;
    int failures_in_a_row = 0;  // A program that fails everywhere has no passes to compare with.
    const auto enough = [&](const JudgedRun& judged) {
      failures_in_a_row = IsMistake(judged.verdict) ? failures_in_a_row + 1 : 0;
      if (small_ && failures_in_a_row == 2 * kFewestPasses) return true;
      return judged.verdict == Verdict::kTimeLimit && ++hangs > (small_ ? 12 : 0);
    };
    if (small_) {
      Try(SmallBoards(300, conditions_.bounds, conditions_.seed + 1), enough, 0.5, false);
      return true;
    }
    std::vector<Board> copies;
    generate::Random random(conditions_.seed);
    for (const LoggedRun& run : log_.large) {
      for (int i = 0; i < 3 && IsMistake(run.verdict) && copies.size() < 12; ++i) {
        copies.push_back(Mutate(run.board, random, conditions_.bounds));
      }
    }
    const Series kinds = FullSizeBoards(1, conditions_.bounds, conditions_.seed + 1);
    return Try(kinds, enough, 0.7, false).tried == kinds.count &&
           Try(SeriesOf(copies), enough, 0.7, true).tried == copies.size();
  }

  // Returns false if the time runs out.
  bool MeasureNewBoards() {
    const std::size_t known = boards_.size();
    const auto gather = [&](const std::vector<LoggedRun>& runs) {
      for (const LoggedRun& run : runs) {
        const bool failed = IsMistake(run.verdict);
        const std::size_t hash = std::hash<std::string>()(ToText(run.board)) + (failed ? 1 : 0);
        if (run.verdict == Verdict::kOtherReading || !seen_.insert(hash).second) continue;
        boards_.push_back({run.board, failed, !run.is_near_copy, run.right_rounds + 1});
      }
    };
    gather(log_.small);
    if (!small_) gather(log_.large);
    return !judge_.workers.FindFirst(boards_.size() - known, [&](const Workers::Task& task) {
      MeasuredBoard& one = boards_[known + task.index];
      one.peaks = PeaksOf(one.board, conditions_.reading, one.rounds);
      return Clock::now() >= deadline_;
    });
  }

  // Tries boards that are much like the failures. Those that lack the feature must all pass.
  // Returns false if there is no time for a third of them.
  bool Challenge(const SharedFeature& shared) {
    std::vector<const Board*> failing;
    for (const MeasuredBoard& one : boards_) {
      if (one.failed) failing.push_back(&one.board);
    }
    generate::Random random = RandomFor(conditions_.seed, boards_.size());
    std::vector<Board> copies;
    for (std::size_t tries = 0; tries < 20 * kChallenges && copies.size() < kChallenges; ++tries) {
      Board board = Mutate(*random.Pick(failing), random, conditions_.bounds);
      if (!IsSmall(board)) continue;
      const Peak peak = PeaksOf(board, conditions_.reading, SIZE_MAX)[shared.feature];
      // A few copies have the feature too, as an amount must be seen to matter by itself.
      if (peak.amount <= shared.above || tries < kChallenges / 10)
        copies.push_back(std::move(board));
    }
    const auto refutes = [&](const JudgedRun& judged) {
      return IsMistake(judged.verdict) &&
             PeakIn(judged, shared, conditions_.reading).amount <= shared.above;
    };
    const Reached reached = Try(SeriesOf(copies), refutes, 0.85, true);
    return reached.found || reached.tried >= std::min(copies.size(), kChallenges / 3);
  }

  bool small_;
  const Program& program_;
  Judge& judge_;
  Deadline deadline_;
  const Conditions& conditions_ = judge_.conditions;
  const RunLog& log_ = judge_.LogOf(program_);
  MeasuredBoards boards_;
  std::unordered_set<std::size_t> seen_;
};

}  // namespace

Findings FindCommonFeature(Failure& failure, const Program& program, Judge& judge,
                           Deadline deadline) {
  judge.workers.Announce(Say("comparing the failures with the passes"));
  const auto shared = FeatureSearch(IsSmall(failure.shown.board), program, judge, deadline).Run();
  if (!shared) return {};
  const int round = PeakIn(failure.shown, *shared, judge.conditions.reading).round;
  failure.round_to_explain = round;
  const Sentence what(Features()[shared->feature].sentence, round, WithCommas(shared->above));
  const auto count =
      Sentence("That is true of all {0} boards that failed, and of {1} of the {2} that passed.",
               shared->failures, shared->passes_with_it, shared->passes);
  return {{FindingKind::kCommonFeature, Both(what, count)}};
}

}  // namespace saintly::diagnose
