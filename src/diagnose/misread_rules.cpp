#include "diagnose/causes.hpp"

#include <algorithm>
#include <span>

#include "check/matches.hpp"
#include "check/strict.hpp"
#include "generate/random.hpp"
#include "reference/round.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

using Status = MisreadRules::Status;

constexpr int kRandomBoards = 300;
constexpr int kChangedCopies = 40;
// Each misreading must be seen at work on so many boards, as one could be a coincidence.
constexpr int kSupportingBoards = 8;

// A candidate is a set of misreadings that the program may hold, with the rules that result.
struct Candidate {
  Candidate(MisreadingList misreadings, Reading referee)
      : held(std::move(misreadings)), rules(misreadings::RulesWith(held, referee)) {}

  bool Predicts(const LoggedRun& run) const {
    return run.played && check::Predicts(rules, run.board, *run.played);
  }

  MisreadingList held;
  reference::Rules rules;
};

// Returns every misreading alone, and then every pair.
std::vector<Candidate> AllCandidates(Reading referee) {
  const auto catalogue = misreadings::Catalogue(referee);
  std::vector<Candidate> candidates;
  for (const auto& only : catalogue) candidates.emplace_back(MisreadingList{&only}, referee);
  for (std::size_t first = 0; first < catalogue.size(); ++first) {
    for (const auto& second : catalogue.subspan(first + 1)) {
      candidates.emplace_back(MisreadingList{&catalogue[first], &second}, referee);
    }
  }
  return candidates;
}

// Returns up to `wanted` boards on which two candidates disagree. It tries random boards, and
// changed copies of `starts`.
std::vector<Board> TellApart(const Candidate& a, const Candidate& b,
                             const std::vector<Board>& starts, std::size_t wanted,
                             contest::Bounds bounds, std::uint64_t seed, Deadline deadline) {
  constexpr int kTries = 1500;
  generate::Random random(seed);
  std::vector<Board> found;
  for (int tries = 0; tries < kTries && found.size() < wanted && Clock::now() < deadline; ++tries) {
    Board board = random.OneIn(3) ? SmallRandomBoard(bounds, random)
                                  : Mutate(random.Pick(starts), random, bounds);
    if (!IsSmall(board) || !bounds.Allow(board)) continue;
    if (!check::Predicts(a.rules, board, reference::PlayGame(b.rules, board))) {
      found.push_back(std::move(board));
    }
  }
  return found;
}

// Looks for the one or two misreadings that predict the program's output on every small board.
class MisreadingSearch {
 public:
  MisreadingSearch(const Program& program, Judge& judge, Deadline deadline)
      : program_(program), judge_(judge), deadline_(deadline) {}

  MisreadRules Run(const JudgedRun& failure) {
    std::vector<LoggedRun> first_runs = {{failure.board, failure.played}};
    const std::size_t before = runs_.size();
    const bool has_catalogue = RunOn(SeriesOf(CatalogueBoards(bounds_)), deadline_);
    first_runs.insert(first_runs.end(), runs_.begin() + before, runs_.end());
    RunOn(SmallBoards(kRandomBoards, bounds_, seed_), Share(0.4, deadline_));
    RunOn(NearCopies(failure.board, kChangedCopies, bounds_, seed_ + 1), Share(0.2, deadline_),
          /*near_copies=*/true);

    MisreadRules rules;
    if (has_catalogue && AllPlayed()) rules = Choose(CandidatesThatPredict(first_runs));
    rules.boards = static_cast<int>(runs_.size());
    rules.status = rules.held.empty() && OutOfTime() ? Status::kOutOfTime : Status::kFinished;
    return rules;
  }

 private:
  bool OutOfTime() const { return Clock::now() >= deadline_; }

  // No misreading predicts a crash.
  bool AllPlayed() const {
    return std::ranges::all_of(runs_, [](const LoggedRun& run) { return run.played.has_value(); });
  }

  // Returns whether all the boards were tried. It does not wait for a second time limit.
  bool RunOn(const Series& boards, Deadline deadline, bool near_copies = false) {
    if (hung_) return false;
    const auto hangs = [](const JudgedRun& run) { return run.verdict == Verdict::kTimeLimit; };
    const Reached reached = judge_.Try(program_, {.boards = boards,
                                                  .stop_at = hangs,
                                                  .deadline = deadline,
                                                  .near_copies = near_copies,
                                                  .time_limit = judge_.PatienceWith(program_)});
    hung_ = reached.found.has_value();
    return reached.tried == boards.count;
  }

  std::vector<Candidate> CandidatesThatPredict(const std::vector<LoggedRun>& runs) {
    const std::vector<Candidate> all = AllCandidates(referee_);
    std::vector<char> passes(all.size());
    judge_.workers.ForEach(all.size(), [&](const Workers::Task& task) {
      const auto predicted = [&](const LoggedRun& run) {
        return !OutOfTime() && all[task.index].Predicts(run);
      };
      passes[task.index] = static_cast<char>(std::ranges::all_of(runs, predicted));
    });
    std::vector<Candidate> passing;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (passes[i] != 0) passing.push_back(all[i]);
    }
    return passing;
  }

  // Returns the first run from `from` on that the candidate gets wrong, or that there is no time
  // for.
  const LoggedRun* Refutation(const Candidate& candidate, std::size_t from = 0) {
    const auto index = judge_.workers.FindFirst(runs_.size() - from, [&](const auto& task) {
      return OutOfTime() || !candidate.Predicts(runs_[from + task.index]);
    });
    return index ? &runs_[from + *index] : nullptr;
  }

  // Returns the first candidate that predicts every board, even those chosen to catch it out.
  MisreadRules Choose(const std::vector<Candidate>& candidates) {
    for (auto leader = candidates.begin(); leader != candidates.end(); ++leader) {
      if (Refutation(*leader)) continue;
      const std::size_t checked = runs_.size();
      const std::span<const Candidate> rivals(leader + 1, candidates.end());
      const bool tested = RunOn(SeriesOf(Challenges(*leader, rivals)), deadline_, true);
      if (!tested || !AllPlayed()) break;
      if (Refutation(*leader, checked)) continue;
      MisreadRules rules{leader->held};
      for (const Candidate& rival : rivals) {
        if (rival.held.size() > leader->held.size() || Refutation(rival)) continue;
        rules.look_alikes.push_back(rival.held);
      }
      return OutOfTime() ? MisreadRules() : rules;
    }
    return {};
  }

  // Returns boards that tell `leader` from each rival, and from itself less each of its
  // misreadings.
  std::vector<Board> Challenges(const Candidate& leader, std::span<const Candidate> rivals) {
    const Deadline deadline = Share(0.5, deadline_);
    std::vector<std::vector<Board>> found(rivals.size());
    for (const auto* misreading : leader.held) {
      MisreadingList rest = leader.held;
      std::erase(rest, misreading);
      const Candidate lesser(rest, referee_);
      std::vector<Board> starts = {ParseBoard(misreading->board)};
      if (const LoggedRun* run = Refutation(lesser)) starts.push_back(run->board);
      found.push_back(
          TellApart(leader, lesser, starts, kSupportingBoards, bounds_, seed_, deadline));
    }
    judge_.workers.ForEach(rivals.size(), [&](const Workers::Task& task) {
      const std::size_t i = task.index;
      std::vector<Board> starts;
      for (const Candidate* candidate : {&leader, &rivals[i]}) {
        for (const auto* held : candidate->held) starts.push_back(ParseBoard(held->board));
      }
      found[i] = TellApart(leader, rivals[i], starts, 1, bounds_, seed_ + i, deadline);
    });
    std::vector<Board> all;
    for (const auto& boards : found) all.insert(all.end(), boards.begin(), boards.end());
    return all;
  }

  const Program& program_;
  Judge& judge_;
  Deadline deadline_;
  const std::vector<LoggedRun>& runs_ = judge_.LogOf(program_).small;
  Reading referee_ = judge_.conditions.reading;
  contest::Bounds bounds_ = judge_.conditions.bounds;
  std::uint64_t seed_ = ~judge_.conditions.seed;  // The search has tried its own seed's boards.
  bool hung_ = false;
};

// Returns the misreading that gives the program's output on most failing boards, if one does.
std::optional<Hint> FindHint(const RunLog& log, Judge& judge) {
  constexpr int kFewestExplained = 3;
  constexpr int kMostCoins = 100;  // This and the next keep the reference's work to about a second.
  constexpr std::size_t kMostBoards = 60;

  // Near copies would repeat any coincidence.
  std::vector<LoggedRun> failures;
  for (const LoggedRun& run : log.small) {
    if (run.verdict == Verdict::kAccepted || run.is_near_copy) continue;
    if (run.board.CoinCount() > kMostCoins || failures.size() == kMostBoards) continue;
    if (std::ranges::count(failures, run.board, &LoggedRun::board) == 0) failures.push_back(run);
  }
  const auto catalogue = misreadings::Catalogue(judge.conditions.reading);
  std::vector<Hint> hints(catalogue.size());
  judge.workers.ForEach(hints.size(), [&](const Workers::Task& task) {
    const Candidate candidate({&catalogue[task.index]}, judge.conditions.reading);
    const auto explained =
        std::ranges::count_if(failures, [&](const auto& run) { return candidate.Predicts(run); });
    hints[task.index] = {candidate.held[0], static_cast<int>(explained),
                         static_cast<int>(failures.size())};
  });
  const Hint best = std::ranges::max(hints, {}, &Hint::explained);
  if (best.explained < kFewestExplained || 2 * best.explained <= best.failures) return std::nullopt;
  return best;
}

// Returns what `saintly check` finds in a wrong answer, less what other runs have ruled out. It
// starts no run and looks at no clock, so a slow program or a busy machine changes nothing.
Findings PossibleMisreadings(const JudgedRun& failure, const RunLog& log, Reading referee) {
  const text::PartialTranscript output = check::ReadAsJudge(failure.run.output, "output");
  const check::CheckOptions options{referee};
  const check::MisreadingMatches matches = check::MatchMisreadings(
      failure.board, output, check::Check(failure.board, output, options), options);
  if (matches.evidence == check::Evidence::kContradicted) return {};

  constexpr std::size_t kMostRuns = 300;
  const auto runs = std::span(log.small).first(std::min(log.small.size(), kMostRuns));
  const auto fits = [&](const MisreadingList& held) {
    const Candidate candidate(held, referee);
    return std::ranges::all_of(
        runs, [&](const LoggedRun& run) { return !run.played || candidate.Predicts(run); });
  };
  const auto* const open = misreadings::Find(misreadings::kOpenReading, referee);
  Findings findings;
  for (const misreadings::Misreading* one : matches.found) {
    if (!fits({one}) && (one == open || !fits({open, one}))) continue;
    findings.push_back(
        {FindingKind::kPossibleMisreading,
         Both(Sentence("On this board it goes wrong as the misreading {0} would.", one->name),
              Sentence(one->belief))});
  }
  return findings;
}

Finding FindingFor(const misreadings::Misreading& held, Reading referee) {
  if (!held.open) {
    return {FindingKind::kMisreading,
            Both(Sentence("It holds the misreading {0}.", held.name), Sentence(held.belief))};
  }
  const auto rule = Sentence(
      "The statement leaves one rule open: whether the cells that X or Y were picked from activate "
      "their neighbours.");
  const Sentence sides =
      referee == Reading::kStandard
          ? Sentence(
                "They do in this program, but not for us, as the statement's notes (which some "
                "copies lack) say that picking is no removal. Run again with --reading {0} to "
                "allow that.",
                held.name)
          : Sentence(
                "They do not in this program, which follows the statement's notes, but they do "
                "under --reading {0}. Run again without --reading to allow that.",
                held.name);
  return {FindingKind::kOpenReading, Both(rule, sides)};
}

}  // namespace

Findings FindMisreadRules(Failure& failure, const Program& program, Judge& judge,
                          Deadline deadline) {
  const RunLog& log = judge.LogOf(program);
  const Reading referee = judge.conditions.reading;
  const JudgedRun& shown = failure.shown;
  MisreadRules& rules = failure.rules;
  if (log.other_reading && log.all_fit_other_reading) {
    rules = {.held = {misreadings::Find(misreadings::kOpenReading, referee)},
             .boards = log.BoardCount(),
             .status = Status::kFinished};
  } else if (shown.played && IsSmall(shown.board)) {
    judge.workers.Announce(Say("diagnosing"));
    rules = MisreadingSearch(program, judge, deadline).Run(shown);
    if (rules.held.empty()) rules.hint = FindHint(log, judge);
  }
  const bool is_unsettled = shown.played && rules.status != Status::kFinished;
  Findings findings = is_unsettled ? PossibleMisreadings(shown, log, referee) : Findings();
  for (const auto* held : rules.held) findings.push_back(FindingFor(*held, referee));
  return findings;
}

}  // namespace saintly::diagnose
