#include "report/reports.hpp"
#include "report/wording.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::report {
namespace {

std::string OtherSideNote(const check::Suspects& suspects, Style style) {
  const misreadings::Misreading& open = *suspects.found.front();
  std::string text =
      Format("{}\n  {}\n{}", Say("The transcript and the referee differ on one point:"),
             style.Bold(open.name), BeliefAndRule(open, "    "));
  if (suspects.found.size() == 1) return text;
  return text +
         Say("On this board the same transcript would come of {0}.",
             SayAny(misreadings::NamesOf({suspects.found.begin() + 1, suspects.found.end()}))) +
         '\n';
}

std::string Diagnosis(const check::Suspects& suspects, int round, Style style) {
  if (suspects.IsOtherSide()) return OtherSideNote(suspects, style);
  std::string text = SaySuspects(suspects, round) + '\n';
  for (const misreadings::Misreading* misreading : suspects.found) {
    text += Format("  {}\n{}", style.Bold(misreading->name), BeliefAndRule(*misreading, "    "));
  }
  if (suspects.untried.empty()) return text;
  return text +
         Say("Too slow to try on this board: {0}.",
             SayAll(misreadings::NamesOf(suspects.untried), 4)) +
         '\n';
}

std::string Acceptance(const CheckResult& result, Style style) {
  const std::string title = style.Paint("1;32", result.any ? Say("Valid") : Say("Correct"));
  std::string text = Say("{0}: {1}.", title, SayVerdict(result.verdict)) + '\n';
  if (!result.any) return text;
  return text +
         SayCounted("The referee's game has {0} round, total score {1}.",
                    "The referee's game has {0} rounds, total score {1}.", result.referee.size(),
                    TotalScore(result.referee)) +
         '\n';
}

}  // namespace

std::string TextReport(const CheckResult& result, Style style) {
  const check::Verdict& verdict = result.verdict;
  if (verdict.IsCorrect()) return Acceptance(result, style);
  std::string text;
  if (result.suspects.IsOtherSide()) {
    text = style.Bold(SaySuspects(result.suspects, *verdict.round)) + '\n';
  }
  text += Say("{0}: {1}.", style.Paint("1;31", Say("Wrong")), SayVerdict(verdict)) + '\n';
  if (verdict.found && verdict.expected && !result.any &&
      verdict.kind != check::Verdict::Kind::kNotBest) {
    text += Say("The referee plays {0}.", ToText(*verdict.expected)) + '\n';
  }
  if (result.suspects.sought) text += '\n' + Diagnosis(result.suspects, *verdict.round, style);
  if (result.explain_command.empty()) return text;
  return text + Format("\n{}\n  {}\n",
                       verdict.round ? Say("To see the round:") : Say("To see the game:"),
                       result.explain_command);
}

}  // namespace saintly::report
