#include "mend/batch.hpp"

#include <algorithm>
#include <array>

#include "saintly/game.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr std::size_t kLeastNewBoards = 1000;
constexpr std::size_t kLeastIfSlowToStart = 300;
constexpr Seconds kSlowStart{0.03};
constexpr std::size_t kMostNewBoards = 5000;
constexpr std::size_t kNearCopies = 600;
constexpr std::size_t kLeastNearCopies = 40;
constexpr std::size_t kMostCopied = 4;  // Near copies are made of so many boards that failed.
constexpr Seconds kTimeForMore{0.7};  // Each kind of board gets so long, beyond those it requires.
constexpr Seconds kTimeOnMedium{1};
constexpr int kClimbs = 8;
constexpr int kStepsOfClimb = 2500;
constexpr int kMostCoinsInClimb = 48;

// Returns the waves of the game's longest cascade, and its rounds.
std::array<std::size_t, 2> LengthsOf(const Board& board) {
  Game game(board);
  std::size_t waves = 0;
  while (const std::optional<Round> best = game.BestMove()) {
    waves = std::max(waves, game.Record(best->move).waves.size());
    game.Play(best->move);
  }
  return {waves, game.History().size()};
}

// A right program may be slow on a large board. It hangs if the original, at the pace that it
// showed there, would have played the whole game in a quarter of the time.
bool Hangs(const JudgedRun& late, Seconds limit, const Original& original, Judge& judge,
           const Wanted& wanted) {
  const auto before = judge.Run(*original.solution.program, late.board, limit / 4, 0, wanted);
  if (!before || !before->played) return false;
  const double share =
      static_cast<double>(before->played->size() + 1) / static_cast<double>(late.answer.size() + 1);
  return before->run.usage.cpu < share * limit / 4;
}

}  // namespace

std::vector<Board> ExtremeBoards(contest::Bounds bounds, std::uint64_t seed) {
  contest::Bounds small = bounds;
  small.stacks = std::min(bounds.stacks, 6);
  small.rows = std::min(bounds.rows, kMostCoinsInClimb / small.stacks);
  std::vector<Board> boards;
  for (int climb = 0; climb < kClimbs; ++climb) {
    generate::Random random = RandomFor(seed, climb);
    const std::size_t aim = climb % 4 == 3 ? 1 : 0;
    Board best = FullSizeBoard("uniform", small, random.Next());
    std::size_t longest = 0;
    for (int step = 0; step < kStepsOfClimb; ++step) {
      Board next = Mutate(best, random, small);
      const std::size_t length = LengthsOf(next)[aim];
      if (length < longest) continue;
      longest = length;
      best = std::move(next);
    }
    boards.push_back(best);
  }
  small.rows = std::min(bounds.rows, 3 * small.rows);
  for (const std::string_view kind : kSlowestKinds)
    boards.push_back(FullSizeBoard(kind, small, seed));
  return boards;
}

CheckResult CheckEdit(const std::string& text, const Original& original,
                      const std::vector<Board>& failed, const std::vector<Board>& extreme,
                      std::uint64_t seed, Judge& judge, const Wanted& wanted) {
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
  const auto near_copy = [&](std::size_t index) {
    const Board& board = failed[index % std::min(failed.size(), kMostCopied)];
    return NearCopies(IsSmall(board) ? board : failed[0], kNearCopies, bounds, ~seed).board(index);
  };
  const std::vector<std::pair<Series, std::size_t>> steps = {
      {SeriesOf(failed), failed.size()},
      {SeriesOf(extreme), extreme.size()},
      {{kNearCopies, near_copy}, kLeastNearCopies},
      {SeriesOf(CatalogueBoards(bounds)), 0},
      {SmallBoards(kMostNewBoards, bounds, seed), is_slow ? kLeastIfSlowToStart : kLeastNewBoards}};

  int passed = 0;
  const auto is_wrong = [&](const JudgedRun& judged) {
    passed += original.IsRight(judged) ? 1 : 0;
    return !original.IsRight(judged) || !wanted();
  };
  std::optional<JudgedRun> wrong;
  for (const auto& [boards, required] : steps) {
    const Deadline deadline = Clock::now() + kTimeForMore;
    wrong = judge.Try(program, {boards, is_wrong, deadline, required}).found;
    if (wrong) break;
  }
  if (!wrong) {
    const Seconds limit = std::min(kTimeOnMedium + original.patience, judge.conditions.time_limit);
    wrong = judge
                .Try(program, {.boards = MediumBoards(1, bounds, seed),
                               .stop_at = is_wrong,
                               .deadline = Clock::now() + kTimeOnMedium,
                               .finish_runs = true,
                               .time_limit = limit})
                .found;
    if (wrong && wrong->verdict == Verdict::kTimeLimit &&
        !Hangs(*wrong, limit, original, judge, wanted))
      wrong.reset();
  }
  judge.Forget(program);
  if (!wanted()) return {};
  return wrong ? CheckResult{.refutation = wrong->board} : CheckResult{.boards_passed = passed};
}

}  // namespace saintly::mend
