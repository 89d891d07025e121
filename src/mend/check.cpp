#include "mend/check.hpp"

#include <algorithm>

#include "generate/random.hpp"
#include "judge/judge.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr std::size_t kLeastNewBoards = 1000;
constexpr std::size_t kLeastIfSlowToStart = 300;
constexpr Seconds kSlowStart{0.08};
constexpr std::size_t kMostNewBoards = 5000;
constexpr std::size_t kNearCopies = 300;
constexpr Seconds kTimeForMore{2};  // For each kind of board that is tried only as time allows.

}  // namespace

Checked CheckEdit(const std::string& text, const Original& original,
                  const std::vector<Board>& failed, std::uint64_t seed, Lab& lab,
                  const Wanted& wanted) {
  lab.workers.Announce(Say("checking an edit"), true);
  Compiled built;
  lab.workers.ForEach(1, [&](const Workers::Task& task) {
    built = Rebuild(original.solution, text, lab, task.job, {}, wanted);
  });
  if (!built.recipe) return {};

  const contest::Bounds bounds = lab.conditions.bounds;
  // An edit that only hides a rare slip fails on boards much like those that showed it.
  const auto near_copy = [&](std::size_t index) {
    generate::Random random = RandomFor(~seed, index);
    return Mutate(failed[0], random, bounds);
  };
  const std::vector<Stage> stages = PlanSearch({}, bounds, seed, 1);
  const bool is_slow =
      original.start >= kSlowStart || original.solution.source->WrittenIn() == Dialect::kJava;
  const std::vector<std::pair<Series, std::size_t>> steps = {
      {SeriesOf(failed), failed.size()},
      {{kNearCopies, near_copy}, 0},
      {SeriesOf(CatalogueBoards(bounds)), 0},
      {SmallBoards(kMostNewBoards, bounds, seed), is_slow ? kLeastIfSlowToStart : kLeastNewBoards},
      {std::ranges::find(stages, Stage::Kind::kMedium, &Stage::kind)->series, 0}};

  Tester tester(lab, built.recipe->program);
  const auto is_wrong = [&](const JudgedRun& judged) {
    const bool only_slow = judged.judgement == Judgement::kTimeLimit && !IsSmall(judged.board);
    return !original.IsRight(judged) && !only_slow;
  };
  int passed = 0;
  for (const auto& [series, required] : steps) {
    const auto stop_at = [&](const JudgedRun& judged) {
      passed += original.IsRight(judged) ? 1 : 0;
      return is_wrong(judged) || !wanted();
    };
    const auto reached = tester.Try({.series = series,
                                     .stop_at = stop_at,
                                     .deadline = Clock::now() + kTimeForMore,
                                     .required = required});
    if (!wanted()) return {};
    if (reached.found) return {.refutation = reached.found->board};
  }
  return {.boards_passed = passed};
}

}  // namespace saintly::stress
