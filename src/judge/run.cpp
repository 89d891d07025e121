#include <algorithm>
#include <utility>

#include "check/strict.hpp"
#include "misreadings/catalogue.hpp"
#include "position/contest.hpp"
#include "saintly/game.hpp"
#include "judge/run.hpp"
#include "judge/tool_messages.hpp"

namespace saintly::stress {
namespace {

struct Unwanted {};

// The game that a judge would take `output` for, if any.
std::optional<Transcript> GameIn(std::string_view output) {
  text::PartialTranscript read = check::ReadAsJudge(output, "output");
  if (read.fault || read.count != std::ssize(read.rounds)) return std::nullopt;
  return std::move(read.rounds);
}

Judgement JudgementOn(const JudgedRun& judged) {
  const os::Run& run = judged.run;
  if (run.ending == os::Ending::kCpuLimit || run.ending == os::Ending::kClockLimit) {
    return Judgement::kTimeLimit;
  }
  if (run.ending == os::Ending::kMemoryLimit) return Judgement::kMemoryLimit;
  if (run.ending == os::Ending::kOutputLimit) return Judgement::kOutputLimit;
  if (!run.Succeeded()) {
    // Java's heap ends just below the limit, so it is Java that notices.
    const bool heap_full = run.error_tail.find("OutOfMemoryError: Java heap") != std::string::npos;
    return heap_full ? Judgement::kMemoryLimit : Judgement::kRuntimeError;
  }
  if (judged.played == judged.answer) return Judgement::kAccepted;
  return judged.fits_other_reading ? Judgement::kOtherReading : Judgement::kWrongAnswer;
}

}  // namespace

std::size_t JudgedRun::RightRounds() const {
  return played ? std::ranges::mismatch(answer, *played).in1 - answer.begin() : answer.size();
}

std::optional<JudgedRun> Judge(Board board, os::Run run, Reading reading,
                               const std::function<bool()>& wanted) {
  const auto referee = [&](Reading side) {
    return Referee(board, {.reading = side}, [&](const Round&) {
      if (!wanted()) throw Unwanted();
    });
  };
  JudgedRun judged;
  try {
    judged.answer = referee(reading);
    if (run.Succeeded()) judged.played = GameIn(run.output);
    const bool may_differ = judged.played && contest::CountSpecials(board) > 0;
    judged.fits_other_reading =
        judged.played == (may_differ ? referee(misreadings::OtherSide(reading)) : judged.answer);
  } catch (const Unwanted&) {
    return std::nullopt;
  }
  judged.board = std::move(board);
  judged.run = std::move(run);
  judged.judgement = JudgementOn(judged);
  return judged;
}

bool FailAlike(const JudgedRun& a, const JudgedRun& b) {
  if (a.judgement != b.judgement) return false;
  return a.judgement != Judgement::kRuntimeError ||
         (a.run.ending == b.run.ending && a.run.code == b.run.code);
}


void RunLog::Add(const JudgedRun& judged, bool near_copy) {
  const bool is_small = IsSmall(judged.board);
  (is_small ? small : large)
      .push_back({judged.board, is_small ? judged.played : std::nullopt, judged.judgement,
                  judged.RightRounds(), near_copy});
  if (judged.judgement == Judgement::kOtherReading && !other_reading) other_reading = judged;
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

int RunLog::CountOf(Judgement judgement) const {
  return static_cast<int>(std::ranges::count(small, judgement, &LoggedRun::judgement) +
                          std::ranges::count(large, judgement, &LoggedRun::judgement));
}

}  // namespace saintly::stress
