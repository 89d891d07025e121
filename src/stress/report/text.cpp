#include <array>

#include "report/wording.hpp"
#include "stress/report/excerpt.hpp"
#include "stress/report/reason.hpp"
#include "stress/report/report.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

using misreadings::kOpenReading;
using text::Count;

std::string_view Title(Verdict verdict) {
  return std::array{"Accepted",
                    "Wrong answer",
                    "Wrong answer",
                    "Runtime error",
                    "Time limit exceeded",
                    "Memory limit exceeded",
                    "Output limit exceeded",
                    "Compile error"}[static_cast<int>(verdict)];
}

// "4 samples, 12 of 3000 small boards"
std::string Tried(const std::vector<Coverage>& coverage) {
  std::string list;
  for (const auto& [noun, tried, planned] : coverage) {
    list += Format("{}{}{}", list.empty() ? "" : ", ",
                   tried < planned ? Format("{} of ", tried) : "", Count(planned, noun));
  }
  return list;
}

std::string Pass(const Report& report, const Settings& settings) {
  std::string text =
      Format("Accepted on {}: {}.\n", Count(report.boards_tried, "board"), Tried(report.coverage));
  text += Format(
      "Slowest run: {:.3f} s of {} s allowed. Peak memory: {:.1f} MB of {} MB allowed.\n",
      report.worst.time.count(), settings.limits.time.count(),
      static_cast<double>(report.worst.memory) / kMegabyte, settings.limits.memory / kMegabyte);
  if (!report.TriedEveryBoard()) {
    text += "There was no time for every board. Raise --seconds to try more.\n";
  }
  return text;
}

std::string Headline(const Failure& failure) {
  const Board& board = failure.trial.board;
  const auto [rows, stacks] = failure.first_size;
  std::string text =
      Format("{} on a {}x{} board", Title(failure.trial.verdict), board.Height(0), board.Width());
  if (board.CoinCount() < rows * stacks) text += Format(", shrunk from {}x{}", rows, stacks);
  text += ".\n";
  if (failure.shrinking == Shrinking::kOutOfTime) {
    text += "A smaller board may fail too: there was no time to finish shrinking (--seconds).\n";
  }
  return text;
}

std::string Describe(const misreadings::Misreading& misreading, Reading referee) {
  const bool other_side = misreading.name == kOpenReading && referee != Reading::kStandard;
  return Format("  {}{}\n    The belief: {}\n    The rule:   {}\n", other_side ? "not " : "",
                misreading.name, other_side ? misreading.rule : misreading.belief,
                other_side ? misreading.belief : misreading.rule);
}

std::string OpenReadingOnly(Reading referee) {
  return Format(
      "The program may well be right. The contest's statement leaves one rule open, and taking\n"
      "the other side of it is the only difference. Run again {} --reading {}.\n",
      referee == Reading::kStandard ? "with" : "without", kOpenReading);
}

std::string Diagnosed(const Report& report, Reading referee) {
  const Diagnosis& diagnosis = report.failure->diagnosis;
  const bool one = diagnosis.misreadings.size() == 1;
  std::string text = Format("Diagnosis: {} the program's output on all {} boards tried.\n",
                            one ? "this misreading predicts" : "these two misreadings predict",
                            report.boards_tried);
  for (const auto* held : diagnosis.misreadings) text += Describe(*held, referee);
  for (const Beliefs& alike : diagnosis.look_alikes) {
    text +=
        Format("No board told this apart from {}.\n", report::List(misreadings::NamesOf(alike)));
  }
  return report.MayBeRight() ? text + OpenReadingOnly(referee) : text;
}

std::string Undiagnosed(const Failure& failure, Reading referee) {
  if (failure.flaky) {
    return "No diagnosis: the program does not do the same each time on this board. Look for\n"
           "memory that is uninitialised or out of bounds, or a use of the clock or of chance.\n";
  }
  if (failure.trial.verdict == Verdict::kTimeLimit && !IsSmall(failure.trial.board)) {
    return "No diagnosis: the search saw no wrong answer, so the program may only be too slow.\n"
           "Raise --time-limit to go on checking its answers.\n";
  }
  if (!failure.trial.played) return "No diagnosis: misreading the rules does not cause this.\n";
  const Diagnosis& diagnosis = failure.diagnosis;
  std::string text =
      diagnosis.out_of_time
          ? "No diagnosis: there was no time to finish one (--seconds).\n"
          : "No diagnosis: no known misreading, or pair of them, fits every board.\n";
  if (const auto& hint = diagnosis.hint) {
    text += Format("Only a hint: this one explains {} of {} failures, so the bug may be like it.\n",
                   hint->explained, hint->failures);
    text += Describe(*hint->misreading, referee);
  }
  return text;
}

std::string Fail(const Report& report, const Settings& settings,
                 const std::optional<SavedFiles>& files) {
  const Failure& failure = *report.failure;
  const Trial& trial = failure.trial;
  const Reason reason = ReasonFor(trial, settings);
  std::string text = Format("{}\n{}\nWhy: {}\n", Headline(failure), SideBySide(trial), reason.text);
  if (trial.verdict == Verdict::kRuntimeError && !trial.run.error_tail.empty()) {
    text += "Its standard error ends with:\n" + LastLines(trial.run.error_tail, 20, "  ");
  }
  if (!trial.run.Succeeded() || !IsSmall(trial.board) || report.MayBeRight()) {
    text += Format("The search tried {}.\n", Tried(report.coverage));
  }
  text += '\n';
  text += failure.diagnosis.misreadings.empty() ? Undiagnosed(failure, settings.reading)
                                                : Diagnosed(report, settings.reading);
  if (!files) return text;
  const NextSteps steps = NextStepsFor(trial, reason, settings, *files);
  return text + Format(
                    "\nSaved in {}: board.txt, expected.txt and output.txt.\n"
                    "  Reproduce: {}\n  Explain:   {}\n  Replay:    {}\n",
                    text::Escape(files->folder.string()), steps.reproduce, steps.explain,
                    steps.replay);
}

}  // namespace

std::string ReportAsText(const Report& report, const Settings& settings,
                         const std::optional<SavedFiles>& files) {
  if (report.verdict == Verdict::kCompileError) {
    return Format("{}.\n{}", Title(report.verdict), FirstLines(report.compiler_output, 100, ""));
  }
  return report.failure ? Fail(report, settings, files) : Pass(report, settings);
}

}  // namespace saintly::stress
