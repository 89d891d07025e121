#include "report/json.hpp"

#include <array>

#include "report/wording.hpp"
#include "words/language.hpp"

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
  return std::array{"special_first", "higher_score", "type_order",
                    "lower_stack"}[static_cast<int>(rule)];
}

Json ToJson(Refusal refusal) {
  return std::array{"no_such_stack", "nothing_to_pick", "one_special_coin", "no_ordinary_target",
                    "scores_nothing"}[static_cast<int>(refusal)];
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

}  // namespace saintly::report
