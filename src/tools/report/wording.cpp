#include <algorithm>

#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/sentence.hpp"
#include "words/say.hpp"

namespace saintly::report {

std::string WhyBefore(const Round& better, const Round& worse) {
  switch (DecidingRule(better, worse)) {
    case RankRule::kSpecialFirst:
      return Say("a special type comes before an ordinary one, whatever the scores");
    case RankRule::kHigherScore:
      return Say("the higher score wins: {0} against {1}", better.score, worse.score);
    case RankRule::kTypeOrder:
      return Say("equal scores: {0} comes before {1}", Letter(better.move.type),
                 Letter(worse.move.type));
    case RankRule::kLowerStack:
      break;
  }
  return Say("equal scores and types: stack {0} comes before stack {1}", better.move.stack + 1,
             worse.move.stack + 1);
}

std::optional<std::string> WhyHigherScoreLost(const std::vector<Round>& moves) {
  const auto higher = std::find_if(moves.begin(), moves.end(), [&](const Round& round) {
    return round.score > moves.front().score;
  });
  if (higher == moves.end()) return std::nullopt;
  return Say(
      "{0} scores more, {1} against {2}, but a special type comes before an ordinary one, whatever "
      "the scores.",
      ToText(higher->move), higher->score, moves.front().score);
}

std::string SayRefusal(Move move, Refusal reason) {
  return Say(text::RefusalSentence(move, reason));
}

std::string SayVerdict(const check::Verdict& verdict) {
  using enum check::Verdict::Kind;
  const int round = verdict.round.value_or(0);
  const Round found = verdict.found.value_or(Round());
  const Round best = verdict.expected.value_or(Round());
  switch (verdict.kind) {
    case kInvalidMove:
      return Say("round {0}: {1}", round, SayRefusal(found.move, *verdict.refusal));
    case kWrongScore:
      return Say(Sentence(
          !verdict.partial_wave ? Mark("round {0}: {1} scores {2}, not {3}")
          : verdict.partial_wave == 0
              ? Mark("round {0}: {1} scores {2}, not {3} ({3} is its score before the first wave)")
              : Mark("round {0}: {1} scores {2}, not {3} ({3} is its score after wave {4})"),
          round, ToText(found.move), *verdict.true_score, found.score,
          verdict.partial_wave.value_or(0)));
    case kNotBest:
      return Say("round {0}: {1} is valid, but the best move is {2} ({3})", round, ToText(found),
                 ToText(best), WhyBefore(best, found));
    case kStopsEarly:
      return Say("round {0}: the transcript stops, but the game goes on with {1}", round,
                 ToText(best));
    case kGoesOn:
      return Say("round {0}: the game is over, but the transcript goes on with {1}", round,
                 ToText(found));
    case kWrongCount:
      return SayCounted("the count on the first line is {1}, but the transcript has {0} round",
                        "the count on the first line is {1}, but the transcript has {0} rounds",
                        verdict.accepted.size(), verdict.count.value_or(0));
    case kMalformed:
      return verdict.round ? Say("round {0}: {1}", round, SayWhat(*verdict.fault))
                           : SayWhat(*verdict.fault);
    case kCorrect:
      break;
  }
  return SayCounted("{0} round, total score {1}", "{0} rounds, total score {1}",
                    verdict.accepted.size(), TotalScore(verdict.accepted));
}

std::string SayOtherSide() {
  return Say("This is the other side of the open reading, so it may well be right.");
}

std::string SayMatches(const check::MisreadingMatches& matches, int round) {
  const std::size_t count = matches.found.size();
  if (matches.IsOtherSide()) return SayOtherSide();
  if (count == 0) {
    return matches.untried.empty()
               ? Say("No known misreading predicts round {0}.", round)
               : Say("No known misreading that was tried predicts round {0}.", round);
  }
  if (matches.may_be_chance) {
    return count == 1 ? Say("One small board cannot tell the cause. It may be this misreading, or "
                            "another bug:")
                      : Say("One small board cannot tell the cause. It may be one of these "
                            "misreadings, or another bug:");
  }
  switch (matches.evidence) {
    case check::Evidence::kWholeTranscript:
      return count == 1 ? Say("This misreading predicts the whole transcript:")
                        : Say("Each of these misreadings predicts the whole transcript:");
    case check::Evidence::kWrongRound:
      return count == 1 ? Say("This misreading predicts round {0} (the whole transcript would take "
                              "too long to confirm):",
                              round)
                        : Say("Each of these misreadings predicts round {0} (the whole transcript "
                              "would take too long to confirm):",
                              round);
    case check::Evidence::kContradicted:
      break;
  }
  return Say("No known misreading predicts the whole transcript.") + '\n' +
         (count == 1
              ? Say("This misreading predicts round {0}, so take it only as a hint:", round)
              : Say("Each of these misreadings predicts round {0}, so take it only as a hint:",
                    round));
}

}  // namespace saintly::report
