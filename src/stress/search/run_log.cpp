#include "stress/search/run_log.hpp"

#include <algorithm>

#include "stress/findings/faults.hpp"

namespace saintly::stress {

void RunLog::Add(const JudgedRun& judged, bool near_copy) {
  const bool is_small = IsSmall(judged.board);
  (is_small ? small : large)
      .push_back({judged.board, is_small ? judged.played : std::nullopt, judged.ruling,
                  judged.RightRounds(), near_copy});
  if (judged.ruling == Ruling::kOtherReading && !other_reading) other_reading = judged;
  if (!judged.run.Succeeded()) return;

  const os::Usage& usage = judged.run.usage;
  all_fit_other_reading = all_fit_other_reading && judged.fits_other_reading;
  if (usage.cpu >= slowest.time) slowest = {judged.board_name, SizeOf(judged.board), usage.cpu};
  if (is_small) slowest_on_small = std::max(slowest_on_small, usage.cpu);
  peak_memory = std::max(peak_memory, usage.memory);
  if (sanitizer_report.empty() && HasSanitizerReport(judged.run)) {
    sanitizer_report = ErrorsOf(judged.run);
  }
}

int RunLog::CountOf(Ruling ruling) const {
  return static_cast<int>(std::ranges::count(small, ruling, &LoggedRun::ruling) +
                          std::ranges::count(large, ruling, &LoggedRun::ruling));
}

}  // namespace saintly::stress
