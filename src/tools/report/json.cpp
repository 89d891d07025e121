#include "report/json.hpp"

#include "report/reports.hpp"
#include "words/say.hpp"

namespace saintly::report {
namespace {

template <class Number>
Json OrNull(const std::optional<Number>& number) {
  return number ? Json(*number) : Json();
}

}  // namespace

Json ToJson(Coin coin) { return std::string(1, Letter(coin)); }

Json ToJson(Cell cell) { return Json::array({cell.row + 1, cell.stack + 1}); }

Json ToJson(Move move) { return {{"type", ToJson(move.type)}, {"stack", move.stack + 1LL}}; }

Json ToJson(const Round& round) {
  Json json = ToJson(round.move);
  json["score"] = round.score;
  return json;
}

Json ToJson(const Board& board) {
  Json stacks = Json::array();
  for (const Stack& stack : board.stacks) {
    std::string letters;
    for (const Coin coin : stack) letters += Letter(coin);
    stacks.push_back(letters);
  }
  return stacks;
}

Json ToJson(RankRule rule) {
  switch (rule) {
    case RankRule::kSpecialFirst:
      return "special_first";
    case RankRule::kHigherScore:
      return "higher_score";
    case RankRule::kTypeOrder:
      return "type_order";
    case RankRule::kLowerStack:
      break;
  }
  return "lower_stack";
}

Json ToJson(Refusal refusal) {
  switch (refusal) {
    case Refusal::kNoSuchStack:
      return "no_such_stack";
    case Refusal::kNothingToPick:
      return "nothing_to_pick";
    case Refusal::kOneSpecialCoin:
      return "one_special_coin";
    case Refusal::kNoOrdinaryTarget:
      return "no_ordinary_target";
    case Refusal::kScoresNothing:
      break;
  }
  return "scores_nothing";
}

Json ToJson(const Fall& fall) {
  return {{"from", ToJson(fall.from)}, {"count", fall.count}, {"distance", fall.distance}};
}

Json ToJson(const Group& group) {
  return {{"type", ToJson(group.type)},
          {"cells", ToJson(group.cells)},
          {"leaves", ToJson(group.leaves)}};
}

Json ToJson(const Wave& wave) {
  return {{"activated", ToJson(wave.activated)},
          {"falls", ToJson(wave.falls)},
          {"active", ToJson(wave.active)},
          {"groups", ToJson(wave.groups)},
          {"score", wave.score}};
}

Json ToJson(const MoveRecord& record) {
  Json json = ToJson(Round{record.move, record.score});
  json["picked"] = ToJson(record.picked);
  json["placed"] = ToJson(record.placed);
  json["swept_type"] = ToJson(record.swept_type);
  json["swept"] = ToJson(record.swept);
  json["refill"] = ToJson(record.refill);
  json["opening_score"] = record.opening_score;
  json["waves"] = ToJson(record.waves);
  return json;
}

Json ToJson(const check::Verdict& verdict) {
  const words::LanguageScope english(words::English());
  const bool outranked = verdict.kind == check::Verdict::Kind::kNotBest;
  return {{"verdict", Name(verdict.kind)},
          {"message", SayVerdict(verdict)},
          {"round", OrNull(verdict.round)},
          {"found", ToJson(verdict.found)},
          {"expected", ToJson(verdict.expected)},
          {"true_score", OrNull(verdict.true_score)},
          {"refusal", ToJson(verdict.refusal)},
          {"rule", outranked ? ToJson(DecidingRule(*verdict.expected, *verdict.found)) : Json()},
          {"rounds_accepted", verdict.accepted.size()},
          {"total_score", TotalScore(verdict.accepted)}};
}

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

namespace {

Json EvidenceJson(check::Evidence evidence) {
  switch (evidence) {
    case check::Evidence::kWholeTranscript:
      return "whole_transcript";
    case check::Evidence::kWrongRound:
      return "wrong_round";
    case check::Evidence::kContradicted:
      break;
  }
  return "contradicted";
}

Json EndingJson(const std::vector<check::Obstacle>& ending) {
  Json json;
  for (const auto [type, refusal] : ending) json[std::string(1, Letter(type))] = ToJson(refusal);
  return json;
}

Json Rounds(const Transcript& game) {
  return {{"rounds", ToJson(game)}, {"total_score", TotalScore(game)}};
}

}  // namespace

std::string JsonReport(const Transcript& game) { return Dump(Rounds(game)); }

std::string JsonReport(const check::GameSummary& summary) {
  Json json = Rounds(summary.rounds);
  json["board"] = ToJson(summary.board);
  json["board_after"] = ToJson(summary.board_after);
  json["ending"] = EndingJson(summary.ending);
  return Dump(json);
}

std::string JsonReport(const check::RoundExplanation& facts) {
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
  const check::MisreadingMatches& matches = result.matches;
  Json json = ToJson(result.verdict);
  json["referee_total_score"] = TotalScore(result.referee);
  json["misreadings"] = misreadings::NamesOf(matches.found);
  json["evidence"] = matches.found.empty() ? Json() : EvidenceJson(matches.evidence);
  json["untried"] = misreadings::NamesOf(matches.untried);
  json["explain_command"] = result.explain_command.empty() ? Json() : Json(result.explain_command);
  return Dump(json);
}

}  // namespace saintly::report
