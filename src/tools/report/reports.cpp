#include "report/reports.hpp"

#include "check/matches.hpp"
#include "report/json.hpp"
#include "saintly/text.hpp"
#include "words/embedded.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::report {
namespace {

std::string OtherSideNote(const check::MisreadingMatches& matches, Style style) {
  const misreadings::Misreading& open = *matches.found.front();
  std::string text =
      Format("{}\n  {}\n{}", Say("The transcript and the referee differ on one point:"),
             style.Bold(open.name), BeliefAndRule(open, "    "));
  if (matches.found.size() == 1) return text;
  return text +
         Say("On this board the same transcript would come of {0}.",
             SayAny(misreadings::NamesOf({matches.found.begin() + 1, matches.found.end()}))) +
         '\n';
}

std::string Diagnosis(const check::MisreadingMatches& matches, int round, Style style) {
  if (matches.IsOtherSide()) return OtherSideNote(matches, style);
  std::string text = SayMatches(matches, round) + '\n';
  for (const misreadings::Misreading* misreading : matches.found) {
    text += Format("  {}\n{}", style.Bold(misreading->name), BeliefAndRule(*misreading, "    "));
  }
  if (matches.may_be_chance) {
    text += Say("'saintly stress' tries the program on many boards, and can tell.") + '\n';
  }
  if (matches.untried.empty()) return text;
  return text +
         Say("Too slow to try on this board: {0}.",
             SayAll(misreadings::NamesOf(matches.untried), 4)) +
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

std::string TextVerdict(const CheckResult& result, Style style) {
  const check::Verdict& verdict = result.verdict;
  if (verdict.IsCorrect()) return Acceptance(result, style);
  std::string text;
  if (result.is_other_side) text = style.Bold(SayOtherSide()) + '\n';
  text += Say("{0}: {1}.", style.Paint("1;31", Say("Wrong")), SayVerdict(verdict)) + '\n';
  if (verdict.found && verdict.expected && !result.any &&
      verdict.kind != check::Verdict::Kind::kNotBest) {
    text += Say("The referee plays {0}.", ToText(*verdict.expected)) + '\n';
  }
  return text;
}

std::string TextDiagnosis(const CheckResult& result, Style style) {
  const check::Verdict& verdict = result.verdict;
  std::string text;
  if (result.matches.sought) text += '\n' + Diagnosis(result.matches, *verdict.round, style);
  if (result.explain_command.empty()) return text;
  return text + Format("\n{}\n  {}\n",
                       verdict.round ? Say("To see the round:") : Say("To see the game:"),
                       result.explain_command);
}

namespace {

using misreadings::Misreading;

std::vector<std::string> SamplesThatCatch(const reference::Rules& rules) {
  constexpr int kSamples = 4;
  std::vector<std::string> samples;
  for (int sample = 1; sample <= kSamples; ++sample) {
    const Board board = ParseBoard(Contents(SampleFiles(), Format("{}.in", sample)));
    if (!check::Predicts(rules, board, Referee(board))) samples.push_back(std::to_string(sample));
  }
  return samples;
}

words::Lines Column(const std::string& title, const std::string& text) {
  return words::SplitLines(title + '\n' + text);
}

}  // namespace

std::string BeliefAndRule(const Misreading& misreading, std::string_view indent) {
  return words::Tabulate({{Say("belief:"), std::string(Translate(misreading.belief))},
                          {Say("rule:"), std::string(Translate(misreading.rule))}},
                         "", indent, 1);
}

std::string CatalogueReport(Style style) {
  std::string text =
      Say("These beliefs about the rules are false, except perhaps the open reading.") + '\n';
  std::string_view topic;
  for (const Misreading& entry : misreadings::Catalogue()) {
    if (entry.topic != topic) {
      text += Format("\n{}\n", style.Bold(Translate(entry.topic)));
    }
    topic = entry.topic;
    const std::string belief(Translate(entry.belief));
    text += words::Wrap(Format("  {:<26}", entry.name),
                        entry.open ? Say("{0} This is the open reading.", belief) : belief, 100);
  }
  return Format("{}\n{}\n", text,
                Say("'saintly readings NAME' shows one, with a board on which it goes wrong."));
}

std::string TextReport(const Misreading& misreading, Style style) {
  const Board board = ParseBoard(misreading.board);
  const std::vector<std::string> samples = SamplesThatCatch(misreadings::RulesWith({&misreading}));
  std::string text =
      Format("{}\n{}\n", style.Bold(misreading.name), BeliefAndRule(misreading, "  "));
  text += words::SideBySide(
      {Column(Say("input"), ToText(board)), Column(Say("right answer"), ToText(Referee(board))),
       Column(Say("with this belief"), ToText(misreadings::PlayWith({&misreading}, board)))},
      "  ");
  if (samples.empty()) text += Format("\n{}\n", Say("It passes all four samples."));
  if (samples.size() == 1) text += Format("\n{}\n", Say("It fails sample {0}.", samples[0]));
  if (samples.size() > 1) text += Format("\n{}\n", Say("It fails samples {0}.", SayAll(samples)));
  if (misreading.open) {
    text +=
        Say("This is the open reading: the contest's statement allows it, so it may be right.") +
        '\n';
  }
  return text + Format("\n{}\n  echo '{}' | saintly explain - --round 1\n",
                       Say("To see the board played rightly:"), misreading.board);
}

std::string TextReport(const SearchResult& result) {
  const Score total = TotalScore(result.rounds);
  return words::Wrap(
      "", result.proved_best
              ? Say("Total {0}, proved best. The referee scores {1}. The upper bound is {2}.",
                    total, result.referee_total, result.upper_bound)
              : Say("Total {0}. The referee scores {1}. The upper bound is {2}.", total,
                    result.referee_total, result.upper_bound));
}

std::string JsonReport(const SearchResult& result) {
  return Dump({{"rounds", ToJson(result.rounds)},
               {"total_score", TotalScore(result.rounds)},
               {"referee_total_score", result.referee_total},
               {"upper_bound", result.upper_bound},
               {"proved_best", result.proved_best}});
}

}  // namespace saintly::report
