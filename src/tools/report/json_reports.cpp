#include <array>

#include "report/json.hpp"
#include "report/reports.hpp"

namespace saintly::report {
namespace {

Json EndingJson(const std::vector<explain::Obstacle>& ending) {
  Json json;
  for (const auto [type, refusal] : ending) json[std::string(1, Letter(type))] = ToJson(refusal);
  return json;
}

Json Rounds(const Transcript& game) {
  return {{"rounds", ToJson(game)}, {"total_score", TotalScore(game)}};
}

}  // namespace

std::string JsonReport(const Transcript& game) { return Dump(Rounds(game)); }

std::string JsonReport(const explain::GameSummary& summary) {
  Json json = Rounds(summary.rounds);
  json["board"] = ToJson(summary.board);
  json["board_after"] = ToJson(summary.board_after);
  json["ending"] = EndingJson(summary.ending);
  return Dump(json);
}

std::string JsonReport(const explain::RoundExplanation& facts) {
  const std::vector<Round>& moves = facts.valid_moves;
  Json json;
  json["round"] = facts.round;
  json["board"] = ToJson(facts.board);
  json["valid_moves"] = ToJson(moves);
  json["rule"] = moves.size() < 2 ? Json() : ToJson(DecidingRule(moves[0], moves[1]));
  json["ending"] = EndingJson(facts.ending);
  json["move"] = facts.record ? ToJson(facts.record) : ToJson(facts.move);
  json["refusal"] = ToJson(facts.refusal);
  json["board_after"] = ToJson(facts.board_after);
  return Dump(json);
}

std::string JsonReport(const CheckResult& result) {
  constexpr std::array kEvidence = {"whole_transcript", "wrong_round", "contradicted"};
  const check::Suspects& suspects = result.suspects;
  Json json = ToJson(result.verdict);
  json["referee_total_score"] = TotalScore(result.referee);
  json["misreadings"] = misreadings::NamesOf(suspects.found);
  json["evidence"] =
      suspects.found.empty() ? Json() : Json(kEvidence[static_cast<int>(suspects.evidence)]);
  json["untried"] = misreadings::NamesOf(suspects.untried);
  json["explain_command"] = result.explain_command.empty() ? Json() : Json(result.explain_command);
  return Dump(json);
}

}  // namespace saintly::report
