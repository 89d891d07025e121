#include "replay/recording.hpp"

#include <algorithm>
#include <utility>

#include "position/contest.hpp"
#include "report/json.hpp"
#include "report/wording.hpp"
#include "saintly/game.hpp"
#include "text/escape.hpp"

namespace saintly::replay {
namespace {

using report::Json;
using report::ToJson;

// Every move of a contest's board. On wider boards the lists would outweigh all else.
constexpr std::size_t kMostListedMoves = kCoins.size() * contest::kMaxStacks;

Json Index(std::optional<Coin> coin) { return coin ? Json(static_cast<int>(*coin)) : Json(); }

Json Coins() {
  Json coins = Json::array();
  for (const Coin coin : kCoins) {
    coins.push_back({{"letter", ToJson(coin)},
                     {"value", IsSpecial(coin) ? Json() : Json(FaceValue(coin))},
                     {"merge_size", IsSpecial(coin) ? Json() : Json(MergeSize(coin))},
                     {"merges_into", Index(MergesInto(coin))}});
  }
  return coins;
}

// Sorted cells lie close together, so the steps between them take a digit or two each.
Json Pack(const std::vector<Cell>& cells, int width) {
  Json steps = Json::array();
  int previous = 0;
  for (const auto [row, stack] : cells) {
    const int number = row * width + stack;
    steps.push_back(number - std::exchange(previous, number));
  }
  return steps;
}

Json Pack(const Wave& wave, int width) {
  Json falls = Json::array();
  for (const Fall& fall : wave.falls) {
    falls.push_back({fall.from.row, fall.from.stack, fall.count, fall.distance});
  }
  Json groups = Json::array();
  for (const Group& group : wave.groups) {
    groups.push_back({{"type", Index(group.type)},
                      {"cells", Pack(group.cells, width)},
                      {"leaves", Index(group.leaves)}});
  }
  return {{"activated", Pack(wave.activated, width)},
          {"falls", std::move(falls)},
          {"active", Pack(wave.active, width)},
          {"groups", std::move(groups)},
          {"score", wave.score}};
}

Json Pack(const MoveRecord& record, int width) {
  Json json = {{"type", Index(record.move.type)},
               {"stack", record.move.stack},
               {"score", record.score},
               {"picked", Pack(record.picked, width)},
               {"placed", Pack(record.placed, width)},
               {"opening_score", record.opening_score}};
  if (record.swept_type) {
    json["sweep"] = {{"type", Index(record.swept_type)},
                     {"cells", Pack(record.swept, width)},
                     {"refill", Index(record.refill)}};
  }
  for (const Wave& wave : record.waves) json["waves"].push_back(Pack(wave, width));
  return json;
}

Json Ranking(const std::vector<Round>& moves) {
  Json runs = Json::array();
  for (std::size_t rank = 0; rank < std::min(moves.size(), kMostListedMoves); ++rank) {
    const auto [move, score] = moves[rank];
    if (rank == 0 || DecidingRule(moves[rank - 1], moves[rank]) != RankRule::kLowerStack) {
      runs.push_back({Index(move.type), score});
    }
    runs.back().push_back(move.stack);
  }
  return {{"count", moves.size()},
          {"best", std::move(runs)},
          {"reason", moves.size() < 2 ? "" : report::WhyBefore(moves[0], moves[1])}};
}

Json RecordRound(const Game& game, const Round& claimed, int width) {
  const MoveRecord record = game.Record(claimed.move);
  const std::vector<Round> moves = game.ValidMoves();
  Json json = Pack(record, width);
  json["rank"] =
      std::find(moves.begin(), moves.end(), Round{record.move, record.score}) - moves.begin();
  json["ranking"] = Ranking(moves);
  if (claimed.score != record.score) json["claimed"] = std::to_string(claimed.score);
  return json;
}

Json Compare(const Replay::Comparison& comparison) {
  const check::Verdict& verdict = comparison.verdict;
  Json scores = Json::array();
  for (const Round& round : verdict.referee) scores.push_back(round.score);
  return {{"name", text::Escape(comparison.name)},
          {"referee_scores", std::move(scores)},
          {"parting", verdict.round ? Json(*verdict.round - 1) : Json()},
          {"fault", verdict.IsCorrect() ? Json() : Json(verdict.message)}};
}

}  // namespace

std::string Record(const Replay& replay, const std::function<void(int)>& on_round) {
  Game game(replay.board, {.reading = replay.reading});
  // A line at a time, as a whole game's tree would take ten times the memory of its text.
  std::string rounds;
  for (const Round& round : replay.rounds) {
    rounds += report::Dump(RecordRound(game, round, replay.board.Width()));
    game.Play(round.move);
    on_round(static_cast<int>(game.History().size()));
  }
  const Json rest = {{"name", text::Escape(replay.name)},
                     {"other_reading", replay.reading != Reading::kStandard},
                     {"coins", Coins()},
                     {"stacks", ToJson(replay.board)},
                     {"end", {{"ranking", Ranking(game.ValidMoves())}, {"reason", replay.ending}}},
                     {"comparison", replay.comparison ? Compare(*replay.comparison) : Json()}};
  return report::Dump(rest) + rounds;
}

}  // namespace saintly::replay
