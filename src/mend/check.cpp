#include "mend/batch_runner.hpp"

#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr std::size_t kLeastNewBoards = 1000;
constexpr std::size_t kLeastIfSlowToStart = 300;
constexpr Seconds kSlowStart{0.03};
constexpr std::size_t kMostNewBoards = 5000;
constexpr std::size_t kNearCopies = 300;
constexpr Seconds kTimeForMore{2};  // Each kind of board gets so long, beyond those it requires.

}  // namespace

CheckResult CheckEdit(const std::string& text, const Original& original,
                      const std::vector<Board>& failed, std::uint64_t seed, Judge& judge,
                      const Wanted& wanted) {
  judge.workers.Announce(Say("checking an edit"), true);
  Compiled built;
  judge.workers.ForEach(1, [&](const Workers::Task& task) {
    built = Rebuild(original.solution, {text}, judge, task.job, wanted);
  });
  if (!built.recipe) return {};
  const Program& program = built.recipe->program;

  const contest::Bounds bounds = judge.conditions.bounds;
  const bool is_slow = original.start >= kSlowStart;
  // An edit that only hides a rare slip fails on boards much like those that showed it.
  const std::vector<std::pair<Series, std::size_t>> steps = {
      {SeriesOf(failed), failed.size()},
      {NearCopies(failed[0], kNearCopies, bounds, ~seed), 0},
      {SeriesOf(CatalogueBoards(bounds)), 0},
      {SmallBoards(kMostNewBoards, bounds, seed), is_slow ? kLeastIfSlowToStart : kLeastNewBoards},
      {MediumBoards(1, bounds, seed), 0}};

  int passed = 0;
  const auto is_wrong = [&](const JudgedRun& judged) {
    passed += original.IsRight(judged) ? 1 : 0;
    const bool only_slow = judged.verdict == Verdict::kTimeLimit && !IsSmall(judged.board);
    return (!original.IsRight(judged) && !only_slow) || !wanted();
  };
  std::optional<JudgedRun> wrong;
  for (const auto& [boards, required] : steps) {
    const Deadline deadline = Clock::now() + kTimeForMore;
    wrong = judge.Try(program, {boards, is_wrong, deadline, required}).found;
    if (wrong) break;
  }
  judge.Forget(program);
  if (!wanted()) return {};
  return wrong ? CheckResult{.refutation = wrong->board} : CheckResult{.boards_passed = passed};
}

}  // namespace saintly::mend
