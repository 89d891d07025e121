#include "present/wording.hpp"

#include <algorithm>
#include <array>

#include "check/strict.hpp"
#include "check/verdict.hpp"
#include "judge/tool_messages.hpp"
#include "report/picture.hpp"
#include "report/reports.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

struct VerdictWords {
  Verdict verdict;
  std::string_view name;
  std::string_view title;
};

constexpr auto kVerdictWords = std::to_array<VerdictWords>({
    {Verdict::kAccepted, "accepted", Mark("Accepted")},
    {Verdict::kOtherReading, "wrong_answer", Mark("Wrong answer")},
    {Verdict::kWrongAnswer, "wrong_answer", Mark("Wrong answer")},
    {Verdict::kRuntimeError, "runtime_error", Mark("Runtime error")},
    {Verdict::kTimeLimit, "time_limit", Mark("Time limit exceeded")},
    {Verdict::kMemoryLimit, "memory_limit", Mark("Memory limit exceeded")},
    {Verdict::kOutputLimit, "output_limit", Mark("Output limit exceeded")},
    {Verdict::kCompileError, "compile_error", Mark("Compile error")},
});

const VerdictWords& WordsFor(Verdict verdict) {
  return *std::ranges::find(kVerdictWords, verdict, &VerdictWords::verdict);
}

Reason WhyWrong(const JudgedRun& failure, Reading reading) {
  const std::string& output = failure.run.output;
  if (JudgeTokens(output).empty()) return {Say("the program printed nothing")};
  const check::Verdict verdict =
      check::Check(failure.board, check::ReadAsJudge(output, "output"), {.reading = reading});
  return {report::SayVerdict(verdict), verdict.round};
}

std::string WhyStopped(const os::Run& run, const Conditions& conditions) {
  switch (run.ending) {
    case os::Ending::kCpuLimit:
      return Say("the program was still running after {0} s of CPU time",
                 conditions.time_limit.count());
    case os::Ending::kClockLimit:
      return Say("the program was still running after {0} s by the clock, mostly asleep or waiting",
                 os::Limits{conditions.time_limit}.clock.count());
    case os::Ending::kOutputLimit:
      return run.error_size > os::kMostErrorOutput
                 ? Say("the program printed more than {0} MB on standard error",
                       os::kMostErrorOutput / kMegabyte)
                 : Say("the program printed more than {0} MB on standard output",
                       os::kMostOutput / kMegabyte);
    case os::Ending::kDiskLimit:
      return Say("the program wrote more than {0} MB of files", kMostFolderBytes / kMegabyte);
    case os::Ending::kCrashed:
      return run.code > 0 && run.code < 128
                 ? Say("the program was killed by signal {0} ({1})", run.code, run.crash)
                 : Say("the program crashed with {0}", run.crash);
    default:
      return Say("the program exited with status {0}", run.code);
  }
}

std::string OnItsLine(const Finding& finding, const std::string& what) {
  return finding.line ? Say("line {0}: {1}", finding.line->number, what) : what;
}

std::string FirstCompilerError(const Feedback& feedback) {
  return Clipped(FirstError(feedback.compiler_output), 160);
}

}  // namespace

std::string_view NameOf(Verdict verdict) { return WordsFor(verdict).name; }

std::string SayVerdict(Verdict verdict) { return std::string(Translate(WordsFor(verdict).title)); }

Reason ReasonFor(const JudgedRun& failure, const Conditions& conditions) {
  if (failure.verdict == Verdict::kMemoryLimit) {
    return {Say("the program used more than {0} MB", conditions.memory_limit / kMegabyte)};
  }
  return failure.run.Succeeded() ? WhyWrong(failure, conditions.reading)
                                 : Reason{WhyStopped(failure.run, conditions)};
}

std::string Describe(const Finding& finding) {
  if (!finding.line) return Say(finding.message) + '\n';
  const auto& [file, number, code] = *finding.line;
  return Format("{}:{}: {}\n  {} | {}\n", text::Escape(file), number, Say(finding.message), number,
                Clipped(code));
}

std::string DrawDifference(const Departure::Boards& boards) {
  const auto panel = [&](const std::string& title, Board board) {
    board.stacks.resize(std::max(boards.right.Width(), boards.own.Width()));
    return report::Panel{
        .title = title, .table = reference::Table(board), .leaving = {boards.cell}};
  };
  const std::vector<report::Panel> panels = {panel(Say("expected"), boards.right),
                                             panel(Say("program"), boards.own)};
  return Draw(panels, ChooseView(panels, {boards.cell}, {16, 20}, {}), {});
}

std::string SayDeparture(const Departure& departure) {
  std::string what = Say(departure.what) + '\n';
  if (!departure.boards) return what;
  return what + Say(departure.boards->where) + "\n\n" + DrawDifference(*departure.boards);
}

bool IsToldApart(const Finding& finding) {
  return finding.kind == FindingKind::kMisreading || finding.Is(Role::kEdit);
}

words::Lines DiffLines(const CheckedEdit& edit) {
  std::size_t indent = std::string::npos;
  for (const DiffLine& line : edit.lines) {
    indent = std::min(indent, line.text.find_first_not_of(" \t\r\n"));
  }
  const DiffLine& last = edit.lines.back();
  const std::size_t width = std::to_string(std::max(last.before, last.after)).size();
  words::Lines lines;
  for (const auto& [sign, text, before, after] : edit.lines) {
    const std::string code = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    lines.push_back(Format("{:>{}} {} {}", sign == '+' ? after : before, width, sign,
                           Clipped(code.substr(std::min(indent, code.size())))));
  }
  return lines;
}

std::string SayWhyNoEdit(const Mending& mending) {
  if (mending.status == Mending::Status::kPending) return Say("An edit is still being sought.");
  return mending.why_none ? Say(*mending.why_none) : "";
}

std::string SayMending(const Mending& mending, const std::string& file) {
  std::string text = mending.why_none ? Say(*mending.why_none) + '\n' : "";
  for (const CheckedEdit& edit : mending.edits) {
    text += Format("{}:{}: {}\n{}", text::Escape(file), edit.first_line, Say(edit.claim),
                   words::SideBySide({DiffLines(edit)}, "  "));
  }
  return text;
}

// A fault in the code leaves nothing to say of the rules.
std::optional<std::string> SayNoMisreading(const Feedback& feedback, const Conditions& conditions) {
  const Failure& failure = *feedback.failure;
  if (BlamesTheCode(feedback.findings) || failure.flaky ||
      failure.shown.verdict == Verdict::kTimeLimit ||
      !conditions.bounds.Allow(failure.shown.board)) {
    return std::nullopt;
  }
  if (!failure.shown.played) return Say("Misreading the rules does not cause this.");
  if (failure.rules.status == MisreadRules::Status::kFinished) {
    return Say("No known misreading, or pair of them, fits every board.");
  }
  if (failure.rules.status == MisreadRules::Status::kOutOfTime) {
    return Say("There was no time to try every misreading on further boards (--seconds).");
  }
  return Say("The board is too large to try every misreading on it, or pairs of them.");
}

std::string SayHint(const Hint& hint) {
  return Say("Only a hint: this one explains {0} of {1} failures, so the bug may be like it.",
             hint.explained, hint.failures);
}

std::string Megabytes(const Feedback& feedback) {
  return Format("{:.1f}", static_cast<double>(feedback.peak.memory) / kMegabyte);
}

std::string BriefCause(const GradedProgram& program) {
  const Feedback& feedback = program.feedback;
  std::string causes;
  if (const Finding* const finding = feedback.MainFinding()) {
    const std::string_view title = FactsOf(finding->kind).title;
    const bool in_full = title.empty() || finding->Is(Role::kObstacle);
    causes = OnItsLine(*finding, in_full ? Say(finding->message) : std::string(Translate(title)));
  }
  for (const auto* held : feedback.Misreadings()) {
    causes += causes.empty() ? "" : "; ";
    causes += held->open ? Say("the open reading ({0})", held->name) : std::string(held->name);
  }
  if (!causes.empty()) return causes;
  if (program.first_failed.empty()) return FirstCompilerError(feedback);
  return Say("first fails on {0}", text::Escape(ShortPath(program.first_failed)));
}

std::string Advice(const Feedback& feedback, const Conditions& conditions) {
  const Finding* const finding = feedback.MainFinding();
  if (finding &&
      (!finding->Is(Role::kClue) || finding->kind == FindingKind::kFlaky ||
       finding->kind == FindingKind::kNeverEnds || finding->kind == FindingKind::kTrace)) {
    return OnItsLine(*finding, Say(finding->message));
  }
  if (const MisreadingList held = feedback.Misreadings(); !held.empty()) {
    return Say(
        Both(Sentence(held[0]->about), Sentence("Follow this rule: {0}", Sentence(held[0]->rule))));
  }
  if (!feedback.failure) return FirstCompilerError(feedback);
  const auto [rows, stacks] = SizeOf(feedback.failure->shown.board);
  const std::string reason = ReasonFor(feedback.failure->shown, conditions).text;
  if (finding && finding->kind == FindingKind::kTooSlow) {
    return Say("Find a faster method: on a {0}x{1} board, {2}.", rows, stacks, reason);
  }
  return Say("Trace the program on the {0}x{1} board that it fails ({2}).", rows, stacks, reason);
}

std::string NameOrAdvice(const GradedProgram& program, const Conditions& conditions) {
  const Finding* const finding = program.feedback.MainFinding();
  const bool named = finding != nullptr && !FactsOf(finding->kind).title.empty();
  return named || !program.feedback.Misreadings().empty() ? BriefCause(program)
                                                          : Advice(program.feedback, conditions);
}

std::string BriefEdit(const Mending& mending) {
  if (mending.edits.empty()) return SayWhyNoEdit(mending);
  std::string text;
  for (const std::string& line : DiffLines(mending.edits[0])) {
    text.append(text.empty() ? "" : " | ").append(line);
  }
  return text;
}

std::string SayLimits(const Conditions& conditions) {
  const auto [rows, stacks, specials] = conditions.bounds;
  std::string limits = Say(
      "{0} s and {1} MB for each test, on boards of up to {2}x{3} with {4} special coins",
      conditions.time_limit.count(), conditions.memory_limit / kMegabyte, rows, stacks, specials);
  if (conditions.reading == Reading::kStandard) return limits;
  return Say("{0}, under the reading {1}", limits, misreadings::kOpenReading);
}

}  // namespace saintly::present
