#include "stress/diagnosis/diagnose.hpp"

#include <algorithm>

#include "saintly/text.hpp"

namespace saintly::stress {
namespace {

constexpr int kRandomBoards = 300;
constexpr int kChangedCopies = 40;
// Boards on which each misreading of a theory must be seen at work. One could be a coincidence.
constexpr int kSupportingBoards = 8;

class Diagnoser {
 public:
  Diagnoser(Tester& tester, Workers& workers, Reading referee, std::uint64_t seed,
            Deadline deadline)
      : tester_(tester), workers_(workers), referee_(referee), seed_(~seed), deadline_(deadline) {}

  Diagnosis Run(const Trial& failure) {
    std::vector<Observation> screen = {{failure.board, failure.played}};
    const std::size_t before = Seen().size();
    const Series known = CatalogueStage().series;
    const bool screened = Observe(known, deadline_);
    screen.insert(screen.end(), Seen().begin() + before, Seen().end());
    ObserveMore(failure.board);

    Diagnosis diagnosis;
    if (screened && AllPredictable()) diagnosis = Choose(TheoriesThatPredict(screen));
    if (!diagnosis.misreadings.empty()) return diagnosis;
    return {{}, {}, FindHint(tester_.Seen(), referee_, workers_), OutOfTime()};
  }

 private:
  const std::vector<Observation>& Seen() const { return tester_.Seen().small_boards; }
  bool OutOfTime() const { return Clock::now() >= deadline_; }

  // No theory predicts a crash, and the reference is too slow to tell about a large board.
  bool AllPredictable() const {
    return tester_.Seen().large_boards == 0 &&
           std::ranges::all_of(Seen(), [](const auto& seen) { return seen.played.has_value(); });
  }

  // Whether all were tried. It does not wait for a second time limit.
  bool Observe(const Series& series, Deadline deadline, bool near_copies = false) {
    const auto hangs = [](const Trial& trial) { return trial.verdict == Verdict::kTimeLimit; };
    if (hung_) return false;
    const Tester::Result result = tester_.Try(
        {.series = series, .stop_at = hangs, .deadline = deadline, .near_copies = near_copies});
    hung_ = result.found.has_value();
    return result.tried == series.count;
  }

  void ObserveMore(const Board& failing) {
    const auto random_board = [&](std::size_t index) {
      generate::Random random = RandomFor(seed_, index);
      return SmallRandomBoard(random);
    };
    const auto changed_copy = [&](std::size_t index) {
      generate::Random random = RandomFor(seed_ + 1, index);
      return Mutate(failing, random);
    };
    Observe({kRandomBoards, random_board}, Share(0.4, deadline_));
    if (IsSmall(failing)) Observe({kChangedCopies, changed_copy}, Share(0.2, deadline_), true);
  }

  std::vector<Theory> TheoriesThatPredict(const std::vector<Observation>& screen) {
    const std::vector<Theory> all = AllTheories(referee_);
    std::vector<char> passes(all.size());
    workers_.ForEach(all.size(), [&](std::size_t i) {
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
  const Observation* Refutation(const Theory& theory, std::size_t from = 0) {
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
      Beliefs rest = leader.Held();
      std::erase(rest, misreading);
      const Theory lesser(rest, referee_);
      std::vector<Board> starts = {ParseBoard(misreading->board)};
      if (const Observation* seen = Refutation(lesser)) starts.push_back(seen->board);
      found.push_back(TellApart(leader, lesser, starts, kSupportingBoards, seed_, deadline));
    }
    workers_.ForEach(rivals.size(), [&](std::size_t i) {
      std::vector<Board> starts;
      for (const Theory* theory : {&leader, &rivals[i]}) {
        for (const auto* held : theory->Held()) starts.push_back(ParseBoard(held->board));
      }
      found[i] = TellApart(leader, rivals[i], starts, 1, seed_ + i, deadline);
    });
    std::vector<Board> all;
    for (const auto& boards : found) all.insert(all.end(), boards.begin(), boards.end());
    return all;
  }

  Tester& tester_;
  Workers& workers_;
  Reading referee_;
  std::uint64_t seed_;  // Not the search's, whose boards have been tried.
  Deadline deadline_;
  bool hung_ = false;
};

}  // namespace

Diagnosis Diagnose(const Trial& failure, Tester& tester, Workers& workers, Reading referee,
                   std::uint64_t seed, Deadline deadline) {
  workers.Announce("diagnosing");
  return Diagnoser(tester, workers, referee, seed, deadline).Run(failure);
}

}  // namespace saintly::stress
