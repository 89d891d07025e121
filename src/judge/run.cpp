#include "judge/run.hpp"

#include <algorithm>
#include <utility>

#include "check/strict.hpp"
#include "judge/boards.hpp"
#include "judge/tool_messages.hpp"
#include "misreadings/catalogue.hpp"
#include "saintly/game.hpp"

namespace saintly::judge {
namespace {

struct Unwanted {};

// Returns the game that a judge would take `output` for, if any.
std::optional<Transcript> GameIn(std::string_view output) {
  text::PartialTranscript read = check::ReadAsJudge(output, "output");
  if (read.fault || read.count != std::ssize(read.rounds)) return std::nullopt;
  return std::move(read.rounds);
}

Verdict VerdictOn(const JudgedRun& judged) {
  using enum os::Ending;
  const os::Run& run = judged.run;
  if (run.ending == kCpuLimit || run.ending == kClockLimit) return Verdict::kTimeLimit;
  if (run.ending == kMemoryLimit) return Verdict::kMemoryLimit;
  if (run.ending == kOutputLimit || run.ending == kDiskLimit) return Verdict::kOutputLimit;
  if (!run.Succeeded()) {
    // Java's heap ends just below the limit, so it is Java that notices.
    const bool heap_full = run.errors.find("OutOfMemoryError: Java heap") != std::string::npos;
    return heap_full ? Verdict::kMemoryLimit : Verdict::kRuntimeError;
  }
  if (judged.played == judged.answer) return Verdict::kAccepted;
  return judged.fits_other_reading ? Verdict::kOtherReading : Verdict::kWrongAnswer;
}

}  // namespace

Deadline Share(double share, Deadline end) {
  const Deadline now = Clock::now();
  return now + share * (end - now);
}

std::size_t JudgedRun::RightRounds() const {
  return played ? std::ranges::mismatch(answer, *played).in1 - answer.begin() : answer.size();
}

std::optional<JudgedRun> JudgeRun(Board board, os::Run run, Reading reading, const Wanted& wanted) {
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
  judged.verdict = VerdictOn(judged);
  return judged;
}

bool FailAlike(const JudgedRun& a, const JudgedRun& b) {
  if (a.verdict != b.verdict) return false;
  return a.verdict != Verdict::kRuntimeError ||
         (a.run.ending == b.run.ending && a.run.code == b.run.code);
}

void PeakUsage::Add(const JudgedRun& judged) {
  const os::Usage& usage = judged.run.usage;
  memory = std::max(memory, usage.memory);
  if (usage.cpu < time) return;
  slowest_name = judged.board_name;
  slowest_size = SizeOf(judged.board);
  time = usage.cpu;
}

void RunLog::Add(const JudgedRun& judged, bool is_near_copy) {
  const bool is_small = IsSmall(judged.board);
  (is_small ? small : large)
      .push_back({judged.board, is_small ? judged.played : std::nullopt, judged.verdict,
                  judged.RightRounds(), is_near_copy});
  if (judged.verdict == Verdict::kOtherReading) {
    if (!other_reading) other_reading = judged;
    ++lead_of_other_side;
  }
  if (judged.verdict == Verdict::kAccepted && !judged.fits_other_reading) --lead_of_other_side;
  if (!judged.run.Succeeded()) return;

  all_fit_other_reading = all_fit_other_reading && judged.fits_other_reading;
  peak.Add(judged);
  if (is_small) slowest_on_small = std::max(slowest_on_small, judged.run.usage.cpu);
  if (sanitizer_report.empty() && HasSanitizerReport(judged.run.errors)) {
    sanitizer_report = judged.run.errors;
  }
}

int RunLog::CountOf(Verdict verdict) const {
  return static_cast<int>(std::ranges::count(small, verdict, &LoggedRun::verdict) +
                          std::ranges::count(large, verdict, &LoggedRun::verdict));
}

}  // namespace saintly::judge
