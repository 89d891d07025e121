#include "stress/tester.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "saintly/text.hpp"

namespace saintly::stress {

Tester::Result Tester::Try(const Search& search) {
  Result result;
  std::mutex mutex;
  std::map<std::size_t, Trial> waiting;  // For the trials before them.
  workers_.FindFirst(search.series.count, [&](const Workers::Task& task) {
    std::optional<Trial> trial = TryOne(search, task);
    if (!trial) return true;
    const bool stop = search.stop_at(*trial);
    if (!stop && !trial->played) std::string().swap(trial->run.output);  // It may be huge.
    const std::lock_guard lock(mutex);
    waiting.emplace(task.index, std::move(*trial));
    while (!result.found && waiting.contains(result.tried)) {
      Trial next = std::move(waiting.extract(result.tried++).mapped());
      Record(next, search.near_copies);
      if (search.stop_at(next)) result.found = std::move(next);
    }
    return stop;
  });
  return result;
}

// Nothing if the time is up, or an earlier board has ended the search.
std::optional<Trial> Tester::TryOne(const Search& search, const Workers::Task& task) {
  const auto in_time = [&] { return Clock::now() < search.deadline; };
  if (!in_time() && !(search.finish_runs && task.index == 0)) return std::nullopt;
  Board board = search.series.board(task.index);
  const Limits limits{search.time_limit.value_or(limits_.time), limits_.memory};
  Run run = runners_[task.job].Execute(program_, ToText(board), limits, Role::kSolution, [&] {
    return task.wanted() && (search.finish_runs || in_time());
  });
  if (run.ending == Ending::kCancelled) return std::nullopt;
  return Judge(std::move(board), std::move(run), reading_);
}

void Tester::Record(const Trial& trial, bool near_copy) {
  Evidence& seen = evidence_;
  if (IsSmall(trial.board)) {
    const bool failed = trial.verdict != Verdict::kAccepted;
    seen.small_boards.push_back({trial.board, trial.played, failed, near_copy});
  } else {
    ++seen.large_boards;
  }
  if (trial.verdict == Verdict::kOtherReading && !seen.other_reading) seen.other_reading = trial;
  seen.all_fit_other_reading = seen.all_fit_other_reading && trial.fits_other_reading;
  if (!trial.run.Succeeded()) return;
  const Usage& usage = trial.run.usage;
  seen.worst = {std::max(seen.worst.time, usage.time), std::max(seen.worst.memory, usage.memory)};
  if (IsSmall(trial.board)) seen.slowest_on_small = std::max(seen.slowest_on_small, usage.time);
}

}  // namespace saintly::stress
