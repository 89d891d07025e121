#include "stress/diagnosis/diagnose.hpp"

#include <algorithm>

#include "generate/random.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::stress {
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
