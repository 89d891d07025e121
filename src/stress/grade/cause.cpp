#include "stress/grade/cause.hpp"

#include "stress/report/excerpt.hpp"
#include "stress/toolchain/faults.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr std::size_t kLongestError = 160;

std::string OnItsLine(const Finding& finding, const std::string& what) {
  return finding.line ? Say("line {0}: {1}", finding.line->number, what) : what;
}

}  // namespace

const Finding* MainFinding(const GradedProgram& program) {
  for (const Finding& finding : program.findings) {
    if (finding.kind >= FindingKind::kStandard) break;  // These are about the system.
    const bool named =
        finding.kind == FindingKind::kMisreading || finding.kind == FindingKind::kOpenReading;
    if (!named && (program.Misreadings().empty() || finding.kind < FindingKind::kOpenReading))
      return &finding;
  }
  return nullptr;
}

std::string BriefCause(const GradedProgram& program) {
  std::string causes;
  if (const Finding* const finding = MainFinding(program)) {
    const std::string_view title = Title(finding->kind);
    const bool in_full = title.empty() || finding->kind <= FindingKind::kOpensFile;
    causes = OnItsLine(*finding, in_full ? Say(finding->message) : std::string(Translate(title)));
  }
  for (const auto* held : program.Misreadings()) {
    causes += causes.empty() ? "" : "; ";
    causes += held->open ? Say("the open reading ({0})", held->name) : std::string(held->name);
  }
  if (!causes.empty()) return causes;
  if (program.first_failed.empty())
    return Clipped(FirstError(program.compiler_output), kLongestError);
  return Say("first fails on {0}", text::Escape(program.first_failed));
}

std::string Advice(const GradedProgram& program) {
  const Finding* const finding = MainFinding(program);
  if (finding && (finding->kind < FindingKind::kMisreading || finding->kind == FindingKind::kFlaky))
    return OnItsLine(*finding, Say(finding->message));
  if (const misreadings::MisreadingList held = program.Misreadings(); !held.empty())
    return Say("Follow this rule: {0}", Translate(held[0]->rule));
  if (!program.failure) return Clipped(FirstError(program.compiler_output), kLongestError);
  const auto [rows, stacks] = SizeOf(program.failure->shown.board);
  if (finding && finding->kind == FindingKind::kTooSlow)
    return Say("Find a faster method: on a {0}x{1} board, {2}.", rows, stacks, program.reason);
  return Say("Trace the program on the {0}x{1} board that it fails ({2}).", rows, stacks,
             program.reason);
}

std::string NameOrAdvice(const GradedProgram& program) {
  const Finding* const finding = MainFinding(program);
  const bool named = finding != nullptr && !Title(finding->kind).empty();
  return named || !program.Misreadings().empty() ? BriefCause(program) : Advice(program);
}

std::string WhyNoProgram(const Student& student, const StudentMark& mark) {
  if (mark.is_pending) return Say("Not judged yet.");
  if (student.skipped.empty()) return Say("Absent: nothing was handed in.");
  const auto& [file, reason] = student.skipped[0];
  return Format("{}: {}", text::Escape(os::Path(file).filename().string()), Say(reason));
}

std::string NameOf(const SharedMistake& mistake) {
  if (mistake.misreading) return std::string(mistake.misreading->name);
  if (mistake.kind) return std::string(Translate(Title(*mistake.kind)));
  const auto [rows, stacks] = SizeOf(mistake.programs[0]->failure->shown.board);
  return Say("the same wrong answer on a {0}x{1} board", rows, stacks);
}

}  // namespace saintly::stress
