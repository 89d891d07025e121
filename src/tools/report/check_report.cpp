#include <iterator>

#include "report/reports.hpp"
#include "report/wording.hpp"
#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::report {
namespace {

std::string Accusation(const check::Suspects& suspects, int round) {
  const std::string_view subject =
      suspects.found.size() == 1 ? "This misreading" : "Each of these misreadings";
  switch (suspects.evidence) {
    case check::Evidence::kWholeTranscript:
      return Format("{} predicts the whole transcript:", subject);
    case check::Evidence::kWrongRound:
      return Format("{} predicts round {} (the whole transcript would take too long to confirm):",
                    subject, round);
    case check::Evidence::kContradicted:
      break;
  }
  return Format(
      "No known misreading predicts the whole transcript.\n{} predicts round {}, so take it only "
      "as a hint:",
      subject, round);
}

std::string Diagnosis(const check::Suspects& suspects, int round, Style style) {
  std::string text = suspects.found.empty()
                         ? Format("No known misreading{} predicts round {}.\n",
                                  suspects.untried.empty() ? "" : " that was tried", round)
                         : Accusation(suspects, round) + '\n';
  for (const misreadings::Misreading* misreading : suspects.found) {
    text += Format("  {}\n    belief: {}\n    rule:   {}\n", style.Bold(misreading->name),
                   misreading->belief, misreading->rule);
    if (misreading->name == misreadings::kOpenReading &&
        suspects.evidence != check::Evidence::kContradicted) {
      text +=
          "    The contest's statement leaves this open, so the transcript may well be right.\n";
    }
  }
  if (!suspects.untried.empty()) {
    text += Format("Too slow to try on this board: {}.\n",
                   List(misreadings::NamesOf(suspects.untried), 4));
  }
  return text;
}

}  // namespace

std::string TextReport(const CheckResult& result, Style style) {
  const check::Verdict& verdict = result.verdict;
  std::string text =
      verdict.IsCorrect()
          ? Format("{}: {}.\n", style.Paint("1;32", result.any ? "Valid" : "Correct"),
                   verdict.message)
          : Format("{}: {}.\n", style.Paint("1;31", "Wrong"), verdict.message);
  if (verdict.IsCorrect()) {
    if (!result.any) return text;
    return text + Format("The referee's game has {}, total score {}.\n",
                         text::Count(std::ssize(verdict.referee), "round"),
                         TotalScore(verdict.referee));
  }
  if (verdict.found && verdict.expected && !result.any &&
      verdict.kind != check::Verdict::Kind::kNotBest) {
    text += Format("The referee plays {}.\n", ToText(*verdict.expected));
  }
  if (result.suspects.sought) text += '\n' + Diagnosis(result.suspects, *verdict.round, style);
  return text + Format("\nTo see the {}:\n  {}\n", verdict.round ? "round" : "game",
                       result.explain_command);
}

}  // namespace saintly::report
