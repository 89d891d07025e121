#include <algorithm>
#include <span>

#include "check/matches.hpp"
#include "check/strict.hpp"
#include "generate/random.hpp"
#include "reference/round.hpp"
#include "saintly/text.hpp"
#include "diagnose/misread_rules.hpp"
#include "words/say.hpp"

namespace saintly::stress {

Theory::Theory(MisreadingList held, Reading referee)
    : held_(std::move(held)), rules_(misreadings::RulesWith(held_, referee)) {}

Transcript Theory::Predict(const Board& board) const { return reference::PlayGame(rules_, board); }

bool Theory::Predicts(const LoggedRun& seen) const {
  return seen.played && check::Predicts(rules_, seen.board, *seen.played);
}

std::vector<Theory> AllTheories(Reading referee) {
  const auto catalogue = misreadings::Catalogue(referee);
  std::vector<Theory> theories;
  for (const auto& only : catalogue) theories.emplace_back(MisreadingList{&only}, referee);
  for (std::size_t first = 0; first < catalogue.size(); ++first) {
    for (const auto& second : catalogue.subspan(first + 1)) {
      theories.emplace_back(MisreadingList{&catalogue[first], &second}, referee);
    }
  }
  return theories;
}

std::vector<Board> TellApart(const Theory& a, const Theory& b, const std::vector<Board>& starts,
                             std::size_t wanted, contest::Bounds bounds, std::uint64_t seed,
                             Deadline deadline) {
  constexpr int kTries = 1500;
  generate::Random random(seed);
  std::vector<Board> found;
  for (int tries = 0; tries < kTries && found.size() < wanted && Clock::now() < deadline; ++tries) {
    Board board = random.OneIn(3) ? SmallRandomBoard(bounds, random)
                                  : Mutate(random.Pick(starts), random, bounds);
    if (!IsSmall(board) || !bounds.Allow(board)) continue;
    if (a.Predict(board) != b.Predict(board)) found.push_back(std::move(board));
  }
  return found;
}

namespace {

constexpr int kFewestExplained = 3;
constexpr int kMostCoins = 100;  // These two keep the reference's work to about a second.
constexpr std::size_t kMostBoards = 60;

using Sample = std::vector<const LoggedRun*>;

// Boards that were drawn independently: near copies would repeat any coincidence.
Sample DrawFailures(const RunLog& log) {
  Sample sample;
  for (const LoggedRun& seen : log.small) {
    const auto same = [&](const LoggedRun* drawn) { return drawn->board == seen.board; };
    if (seen.judgement == Judgement::kAccepted || seen.near_copy ||
        seen.board.CoinCount() > kMostCoins)
      continue;
    if (std::ranges::none_of(sample, same)) sample.push_back(&seen);
    if (sample.size() == kMostBoards) break;
  }
  return sample;
}

int CountPredicted(const Theory& theory, const Sample& sample) {
  return static_cast<int>(
      std::ranges::count_if(sample, [&](const auto* seen) { return theory.Predicts(*seen); }));
}

}  // namespace

std::optional<Hint> FindHint(const RunLog& log, Reading referee, Workers& workers) {
  const Sample failures = DrawFailures(log);
  const auto catalogue = misreadings::Catalogue(referee);
  std::vector<Hint> hints(catalogue.size());
  workers.ForEach(hints.size(), [&](const Workers::Task& task) {
    const std::size_t i = task.index;
    hints[i] = {&catalogue[i], CountPredicted(Theory({&catalogue[i]}, referee), failures),
                static_cast<int>(failures.size())};
  });
  const Hint best = *std::ranges::max_element(hints, {}, &Hint::explained);
  if (best.explained < kFewestExplained || 2 * best.explained <= best.failures) return std::nullopt;
  return best;
}


Findings PossibleMisreadings(const JudgedRun& failure, const RunLog& log, Reading referee) {
  const text::PartialTranscript output = check::ReadAsJudge(failure.run.output, "output");
  const check::CheckOptions options{referee};
  const check::MisreadingMatches suspects = check::MatchMisreadings(
      failure.board, output, check::Check(failure.board, output, options), options);
  if (suspects.evidence == check::Evidence::kContradicted) return {};

  constexpr std::size_t kMostWitnesses = 300;
  const auto seen = std::span(log.small).first(std::min(log.small.size(), kMostWitnesses));
  const auto fits = [&](const MisreadingList& held) {
    const Theory theory(held, referee);
    return std::ranges::all_of(
        seen, [&](const LoggedRun& run) { return !run.played || theory.Predicts(run); });
  };
  const auto* const open = misreadings::Find(misreadings::kOpenReading, referee);
  Findings findings;
  for (const misreadings::Misreading* suspect : suspects.found) {
    if (!fits({suspect}) && (suspect == open || !fits({open, suspect}))) continue;
    findings.push_back(
        {FindingKind::kPossibleMisreading,
         Both(Sentence("On this board it goes wrong as the misreading {0} would.", suspect->name),
              Sentence(suspect->belief))});
  }
  return findings;
}

namespace {

constexpr int kRandomBoards = 300;
constexpr int kChangedCopies = 40;
// Boards on which each misreading of a theory must be seen at work. One could be a coincidence.
constexpr int kSupportingBoards = 8;

class Diagnoser {
 public:
  Diagnoser(Tester& tester, Lab& lab, Deadline deadline)
      : tester_(tester),
        workers_(lab.workers),
        referee_(lab.conditions.reading),
        bounds_(lab.conditions.bounds),
        seed_(~lab.conditions.seed),
        deadline_(deadline) {}

  Diagnosis Run(const JudgedRun& failure) {
    std::vector<LoggedRun> screen = {{failure.board, failure.played}};
    const std::size_t before = Seen().size();
    const Series known = SeriesOf(CatalogueBoards(bounds_));
    const bool screened = Observe(known, deadline_);
    screen.insert(screen.end(), Seen().begin() + before, Seen().end());
    ObserveMore(failure.board);

    Diagnosis diagnosis;
    if (screened && AllPredictable()) diagnosis = Choose(TheoriesThatPredict(screen));
    diagnosis.boards = static_cast<int>(Seen().size());
    const bool cut_short = diagnosis.misreadings.empty() && OutOfTime();
    diagnosis.status = cut_short ? Diagnosis::Status::kOutOfTime : Diagnosis::Status::kFinished;
    if (diagnosis.misreadings.empty()) diagnosis.hint = FindHint(tester_.Log(), referee_, workers_);
    return diagnosis;
  }

 private:
  const std::vector<LoggedRun>& Seen() const { return tester_.Log().small; }
  bool OutOfTime() const { return Clock::now() >= deadline_; }

  // No theory predicts a crash.
  bool AllPredictable() const {
    return std::ranges::all_of(Seen(), [](const auto& seen) { return seen.played.has_value(); });
  }

  // Whether all were tried. It does not wait for a second time limit.
  bool Observe(const Series& series, Deadline deadline, bool near_copies = false) {
    const auto hangs = [](const JudgedRun& judged) {
      return judged.judgement == Judgement::kTimeLimit;
    };
    if (hung_) return false;
    const Tester::Reached result = tester_.Try({.series = series,
                                                .stop_at = hangs,
                                                .deadline = deadline,
                                                .near_copies = near_copies,
                                                .time_limit = tester_.Patience()});
    hung_ = result.found.has_value();
    return result.tried == series.count;
  }

  void ObserveMore(const Board& failing) {
    const auto changed_copy = [&](std::size_t index) {
      generate::Random random = RandomFor(seed_ + 1, index);
      return Mutate(failing, random, bounds_);
    };
    Observe(SmallBoards(kRandomBoards, bounds_, seed_), Share(0.4, deadline_));
    Observe({kChangedCopies, changed_copy}, Share(0.2, deadline_), true);
  }

  std::vector<Theory> TheoriesThatPredict(const std::vector<LoggedRun>& screen) {
    const std::vector<Theory> all = AllTheories(referee_);
    std::vector<char> passes(all.size());
    workers_.ForEach(all.size(), [&](const Workers::Task& task) {
      const std::size_t i = task.index;
      const auto predicted = [&](const auto& seen) {
        return !OutOfTime() && all[i].Predicts(seen);
      };
      passes[i] = static_cast<char>(std::ranges::all_of(screen, predicted));
    });
    std::vector<Theory> passing;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (passes[i] != 0) passing.push_back(all[i]);
    }
    return passing;
  }

  // The first observation from `from` on that `theory` gets wrong, or that there is no time for.
  const LoggedRun* Refutation(const Theory& theory, std::size_t from = 0) {
    const auto index = workers_.FindFirst(Seen().size() - from, [&](const Workers::Task& task) {
      return OutOfTime() || !theory.Predicts(Seen()[from + task.index]);
    });
    return index ? &Seen()[from + *index] : nullptr;
  }

  // The first of `theories` that predicts every board, even those chosen to catch it out.
  Diagnosis Choose(const std::vector<Theory>& theories) {
    for (auto leader = theories.begin(); leader != theories.end(); ++leader) {
      if (Refutation(*leader)) continue;
      const std::size_t checked = Seen().size();
      const std::span<const Theory> rivals(leader + 1, theories.end());
      const bool tested = Observe(SeriesOf(Challenges(*leader, rivals)), deadline_, true);
      if (!tested || !AllPredictable()) break;
      if (Refutation(*leader, checked)) continue;
      Diagnosis diagnosis{leader->Held()};
      for (const Theory& rival : rivals) {
        if (rival.Held().size() > leader->Held().size() || Refutation(rival)) continue;
        diagnosis.look_alikes.push_back(rival.Held());
      }
      return OutOfTime() ? Diagnosis() : diagnosis;
    }
    return {};
  }

  // Boards that tell `leader` from each rival, and from itself without each of its misreadings.
  std::vector<Board> Challenges(const Theory& leader, std::span<const Theory> rivals) {
    const Deadline deadline = Share(0.5, deadline_);
    std::vector<std::vector<Board>> found(rivals.size());
    for (const auto* misreading : leader.Held()) {
      MisreadingList rest = leader.Held();
      std::erase(rest, misreading);
      const Theory lesser(rest, referee_);
      std::vector<Board> starts = {ParseBoard(misreading->board)};
      if (const LoggedRun* seen = Refutation(lesser)) starts.push_back(seen->board);
      found.push_back(
          TellApart(leader, lesser, starts, kSupportingBoards, bounds_, seed_, deadline));
    }
    workers_.ForEach(rivals.size(), [&](const Workers::Task& task) {
      const std::size_t i = task.index;
      std::vector<Board> starts;
      for (const Theory* theory : {&leader, &rivals[i]}) {
        for (const auto* held : theory->Held()) starts.push_back(ParseBoard(held->board));
      }
      found[i] = TellApart(leader, rivals[i], starts, 1, bounds_, seed_ + i, deadline);
    });
    std::vector<Board> all;
    for (const auto& boards : found) all.insert(all.end(), boards.begin(), boards.end());
    return all;
  }

  Tester& tester_;
  Workers& workers_;
  Reading referee_;
  contest::Bounds bounds_;
  std::uint64_t seed_;  // Not the search's, whose boards have been tried.
  Deadline deadline_;
  bool hung_ = false;
};

}  // namespace

Diagnosis Diagnose(const JudgedRun& failure, Tester& tester, Lab& lab, Deadline deadline) {
  lab.workers.Announce(Say("diagnosing"));
  return Diagnoser(tester, lab, deadline).Run(failure);
}

}  // namespace saintly::stress
