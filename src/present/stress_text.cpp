#include <algorithm>

#include "report/reports.hpp"
#include "judge/excerpt.hpp"
#include "present/wording.hpp"
#include "present/stress_text.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

std::string Paragraph(const std::string& sentences) { return words::Wrap("", sentences, 100); }

std::string Boards(Stage::Kind kind, std::size_t count) {
  switch (kind) {
    case Stage::Kind::kGiven:
      return SayCounted("{0} given board", "{0} given boards", count);
    case Stage::Kind::kSamples:
      return SayCounted("{0} sample", "{0} samples", count);
    case Stage::Kind::kCatalogue:
      return SayCounted("{0} catalogue board", "{0} catalogue boards", count);
    case Stage::Kind::kSmall:
      return SayCounted("{0} small board", "{0} small boards", count);
    case Stage::Kind::kMedium:
      return SayCounted("{0} medium board", "{0} medium boards", count);
    case Stage::Kind::kPackage:
      return SayCounted("{0} test of the package", "{0} tests of the package", count);
    default:
      return SayCounted("{0} full-size board", "{0} full-size boards", count);
  }
}

// "4 samples and 12 of 3000 small boards"
std::string Tried(const StressReport& report) {
  std::vector<std::string> items;
  for (const StageCount& stage : report.stages) {
    if (stage.tried == 0 && report.failure) continue;
    const std::string planned = Boards(stage.kind, stage.planned);
    // TRANSLATORS: {1} is a count with its noun, as in "12 of 3000 small boards".
    items.push_back(stage.tried < stage.planned ? Say("{0} of {1}", stage.tried, planned)
                                                : planned);
  }
  return SayAll(items);
}

// A line for each stage that was not finished.
std::string Skipped(const StressReport& report) {
  std::string text;
  for (const auto& [kind, tried, planned, names] : report.stages) {
    if (tried == planned) continue;
    const std::string boards = Boards(kind, planned - tried);
    text += Paragraph(names.empty()
                          ? Say("It skipped {0}.", boards)
                          : Say("It skipped {0}: {1}.", boards, text::Escape(SayAll(names, 20))));
  }
  return text;
}

// The diagnosis gives the misreadings at greater length.
std::string Listed(const Findings& findings) {
  std::string text;
  for (const Finding& finding : findings) {
    if (finding.kind != FindingKind::kMisreading) text += Describe(finding);
  }
  return text;
}

std::string Pass(const StressReport& report, const Conditions& conditions) {
  const int boards = report.boards_tried;
  std::string text = report.TriedEveryBoard()
                         ? SayCounted("Accepted on {0} board: {1}.", "Accepted on {0} boards: {1}.",
                                      boards, Tried(report))
                         : SayCounted(
                               "The search was cut short, with no failure on {0} board: {1}. Raise "
                               "--seconds to finish it.",
                               "The search was cut short, with no failure on {0} boards: {1}. "
                               "Raise --seconds to finish it.",
                               boards, Tried(report));
  const auto& [name, size, time] = report.slowest;
  const std::string board =
      Format("{}x{}", size.rows, size.stacks) + (name.empty() ? "" : ", " + text::Escape(name));
  text += '\n' + Skipped(report) +
          Say("Slowest run: {0} s of {1} s allowed ({2}). Peak memory: {3} MB of {4} MB allowed.",
              Format("{:.3f}", time.count()), conditions.time_limit.count(), board,
              Format("{:.1f}", static_cast<double>(report.peak_memory) / kMegabyte),
              conditions.memory_limit / kMegabyte) +
          '\n';
  if (report.findings.empty()) return text;
  return text + '\n' + Say("Warnings, which do not change the verdict:") + '\n' +
         Listed(report.findings);
}

std::string Headline(const Failure& failure) {
  const auto [rows, stacks] = SizeOf(failure.shown.board);
  const auto [first_rows, first_stacks] = failure.first_size;
  const std::string_view title = Translate(Title(failure.shown.judgement));
  std::string text = rows * stacks < first_rows * first_stacks
                         ? Say("{0} on a {1}x{2} board, shrunk from {3}x{4}.", title, rows, stacks,
                               first_rows, first_stacks)
                     : failure.shown.board_name.empty()
                         ? Say("{0} on a {1}x{2} board.", title, rows, stacks)
                         : Say("{0} on a {1}x{2} board ({3}).", title, rows, stacks,
                               text::Escape(failure.shown.board_name));
  if (failure.shrinking == Shrinking::kOutOfTime) {
    text += '\n' +
            Say("A smaller board may fail too: there was no time to finish shrinking (--seconds).");
  }
  return text + '\n';
}

std::string Named(const misreadings::Misreading& misreading) {
  return Format("  {}\n{}", misreading.name, report::BeliefAndRule(misreading, "    "));
}

std::string Diagnosed(const StressReport& report) {
  const Diagnosis& diagnosis = report.failure->diagnosis;
  std::string text = Paragraph(
      diagnosis.misreadings.size() == 1
          ? Say("Diagnosis: this misreading predicts the program's output on all {0} boards tried.",
                diagnosis.boards)
          : Say("Diagnosis: these two misreadings predict the program's output on all {0} boards "
                "tried.",
                diagnosis.boards));
  for (const auto* held : diagnosis.misreadings) text += Named(*held);
  for (const MisreadingList& alike : diagnosis.look_alikes) {
    text +=
        Paragraph(Say("No board told this apart from {0}.", SayAll(misreadings::NamesOf(alike))));
  }
  if (!report.MayBeRight()) return text;
  return text +
         Paragraph(Say("The program may well be right: the open reading is the only difference."));
}

std::string WhyUndiagnosed(const Failure& failure) {
  if (failure.diagnosis.status == Diagnosis::Status::kFinished) {
    return Say("No known misreading, or pair of them, fits every board.");
  }
  if (failure.diagnosis.status == Diagnosis::Status::kOutOfTime) {
    return Say("There was no time to try every misreading on further boards (--seconds).");
  }
  if (!failure.shown.played) return Say("Misreading the rules does not cause this.");
  return Say("The board is too large to try every misreading on it, or pairs of them.");
}

// What is said of the rules. A fault in the code leaves nothing to say, unless one does fit.
std::string AboutTheRules(const StressReport& report, const Conditions& conditions) {
  const Failure& failure = *report.failure;
  if (failure.shown.played && !failure.diagnosis.misreadings.empty())
    return '\n' + Diagnosed(report);
  if (HasFault(report.findings) || failure.flaky ||
      failure.shown.judgement == Judgement::kTimeLimit ||
      !conditions.bounds.Allow(failure.shown.board)) {
    return "";
  }
  std::string text = '\n' + Paragraph(WhyUndiagnosed(failure));
  if (const auto& hint = failure.diagnosis.hint) {
    text += Paragraph(
        Say("Only a hint: this one explains {0} of {1} failures, so the bug may be like it.",
            hint->explained, hint->failures));
    text += Named(*hint->misreading);
  }
  return text;
}

std::string Fail(const StressReport& report, const StressPlan& plan,
                 const std::optional<SavedFiles>& files) {
  const Failure& failure = *report.failure;
  const JudgedRun& shown = failure.shown;
  const Reason reason = ReasonFor(shown, plan.conditions);
  const std::string findings = Listed(report.findings);
  // A slow program's board is large and its answer is missing, so there is nothing to look at.
  const bool too_slow =
      std::ranges::count(report.findings, FindingKind::kTooSlow, &Finding::kind) > 0;
  std::string text =
      Format("{}\n{}{}{}{}\n", Headline(failure), findings, findings.empty() ? "" : "\n",
             too_slow ? "" : BoardAndAnswers(shown) + '\n', Say("Why: {0}", reason.text));
  if (shown.judgement == Judgement::kRuntimeError && !shown.run.error_tail.empty()) {
    text += Say("Its standard error ends with:") + '\n' + LastLines(shown.run.error_tail, 20, "  ");
  }
  if (!shown.run.Succeeded() || !IsSmall(shown.board) || report.MayBeRight()) {
    text += Paragraph(Say("The search tried {0}.", Tried(report)));
  }
  text += AboutTheRules(report, plan.conditions);
  if (!files) return text;
  const NextSteps steps = NextStepsFor(failure, reason, plan, *files, /*keep_language=*/true);
  std::vector<words::Lines> commands = {{Say("Reproduce:"), steps.reproduce}};
  if (!too_slow) {
    commands.insert(commands.end(),
                    {{Say("Explain:"), steps.explain}, {Say("Replay:"), steps.replay}});
  }
  return text + '\n' +
         Say("Saved in {0}: board.txt, expected.txt and output.txt.",
             text::Escape(files->folder.string())) +
         '\n' + words::Tabulate(commands, "", "  ", 1);
}

}  // namespace

std::string ReportAsText(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files) {
  if (report.judgement == Judgement::kCompileError) {
    return Say("Compile error.") + '\n' + Listed(report.findings) +
           FirstLines(report.compiler_output, 100, "");
  }
  return report.failure ? Fail(report, plan, files) : Pass(report, plan.conditions);
}

}  // namespace saintly::stress
