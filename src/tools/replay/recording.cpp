#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "position/contest.hpp"
#include "reference/round.hpp"
#include "replay/replay.hpp"
#include "report/reports.hpp"
#include "saintly/game.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::replay {
namespace {

using report::Json;
using report::ToJson;

std::array<int, 2> NumbersOf(Cell cell) { return {cell.row + 1, cell.stack + 1}; }

std::array<int, 4> NumbersOf(const Fall& fall) {
  return {fall.from.row + 1, fall.from.stack + 1, fall.count, fall.distance};
}

// Appends a number at five bits a character, lowest first, with the sign in the lowest bit. A sixth
// bit says that more characters follow.
void AppendStep(std::string& text, int step) {
  constexpr int kMore = 32;
  int bits = step < 0 ? ~(2 * step) : 2 * step;
  for (; bits >= kMore; bits /= kMore) text += static_cast<char>('?' + kMore + bits % kMore);
  text += static_cast<char>('?' + bits);
}

// Packs the items directly: as JSON, each would first take a hundred bytes.
template <class Item>
Json PackedList(const std::vector<Item>& items) {
  if (items.empty()) return Json::array();
  std::string text;
  decltype(NumbersOf(items.front())) before{};
  for (const Item& item : items) {
    const auto numbers = NumbersOf(item);
    for (std::size_t i = 0; i < numbers.size(); ++i) AppendStep(text, numbers[i] - before[i]);
    before = numbers;
  }
  return text;
}

Json PackedWave(const Wave& wave) {
  Json groups = Json::array();
  for (const auto& [type, cells, leaves] : wave.groups) {
    groups.push_back(
        {{"type", ToJson(type)}, {"cells", Packed(cells)}, {"leaves", ToJson(leaves)}});
  }
  return {{"activated", Packed(wave.activated)},
          {"falls", PackedList(wave.falls)},
          {"active", Packed(wave.active)},
          {"groups", std::move(groups)},
          {"score", wave.score}};
}

}  // namespace

Json Packed(const std::vector<Cell>& cells) { return PackedList(cells); }

Json Packed(const MoveRecord& record) {
  Json json = ToJson(Round{record.move, record.score});
  json["picked"] = Packed(record.picked);
  json["placed"] = Packed(record.placed);
  json["swept_type"] = ToJson(record.swept_type);
  json["swept"] = Packed(record.swept);
  json["refill"] = ToJson(record.refill);
  json["opening_score"] = record.opening_score;
  json["waves"] = Json::array();
  for (const Wave& wave : record.waves) json["waves"].push_back(PackedWave(wave));
  return json;
}

namespace {

using report::ToJson;

// This is every move of a contest's board. On wider boards the lists would outweigh all else.
constexpr std::size_t kMostListedMoves = kCoins.size() * contest::kMaxStacks;

Json Ranking(const std::vector<Round>& moves) {
  Json runs = Json::array();
  for (std::size_t rank = 0; rank < std::min(moves.size(), kMostListedMoves); ++rank) {
    const auto [move, score] = moves[rank];
    if (rank == 0 || DecidingRule(moves[rank - 1], moves[rank]) != RankRule::kLowerStack) {
      runs.push_back({ToJson(move.type), score});
    }
    runs.back().push_back(move.stack + 1);
  }
  return {{"count", moves.size()}, {"best", std::move(runs)}};
}

// Says why the best move beats the one that was played, or else the second best.
Json Reason(const std::vector<Round>& moves, std::size_t played) {
  const Round& loser = moves[std::max<std::size_t>(played, 1)];
  Json reason = {{"loser", ToJson(loser.move)},
                 {"why", InEveryLanguage([&] { return report::WhyBefore(moves[0], loser); })}};
  if (report::WhyHigherScoreLost(moves)) {
    reason["higher"] = InEveryLanguage([&] { return *report::WhyHigherScoreLost(moves); });
  }
  return reason;
}

Json RecordPlayed(const Game& game, const Round& claimed) {
  const MoveRecord record = game.Record(claimed.move);
  const std::vector<Round> moves = game.ValidMoves();
  Json json = RecordRound(record, moves);
  if (moves.size() > 1) json["reason"] = Reason(moves, json["rank"]);
  if (claimed.score != record.score) json["claimed"] = std::to_string(claimed.score);
  return json;
}

// Returns every valid move by `rules`, played out, best first.
std::vector<reference::Outcome> RankedOutcomes(const reference::Rules& rules, const Board& board) {
  std::vector<reference::Outcome> outcomes;
  for (const Round& round : reference::ValidMoves(rules, board)) {
    outcomes.push_back(std::get<reference::Outcome>(PlayMove(rules, board, round.move)));
  }
  std::stable_sort(outcomes.begin(), outcomes.end(), [&](const auto& a, const auto& b) {
    return rules.rank(a.record) > rules.rank(b.record);
  });
  return outcomes;
}

Json Compare(const Replay::Comparison& comparison) {
  const check::Verdict& verdict = comparison.verdict;
  Json scores = Json::array();
  for (const Round& round : comparison.referee) scores.push_back(round.score);
  return {{"name", text::Escape(comparison.name)},
          {"referee_scores", std::move(scores)},
          {"parting", verdict.round ? Json(*verdict.round - 1) : Json()},
          {"fault", verdict.IsCorrect() ? Json() : InEveryLanguage([&] {
             return report::SayVerdict(verdict);
           })}};
}

}  // namespace

Json RecordEnd(const std::vector<Round>& moves, std::optional<Sentence> stop) {
  if (!stop && moves.empty()) stop = Sentence("No valid move is left.");
  return {{"ranking", Ranking(moves)},
          {"reason", stop ? InEveryLanguage([&] { return Say(*stop); }) : Json()}};
}

Json RecordRound(const MoveRecord& record, const std::vector<Round>& moves) {
  Json json = Packed(record);
  json["rank"] =
      std::find(moves.begin(), moves.end(), Round{record.move, record.score}) - moves.begin();
  json["ranking"] = Ranking(moves);
  return json;
}

std::string Record(const Replay& replay, const std::function<void(int)>& on_round,
                   std::size_t skipped) {
  Game game(replay.board, {.reading = replay.reading, .threads = replay.threads});
  // The text grows a line at a time, as a whole game's JSON tree would take ten times the memory of
  // its text.
  std::string rounds;
  for (const Round& round : replay.rounds) {
    if (game.History().size() >= skipped) {
      rounds += Line(RecordPlayed(game, round));
      on_round(static_cast<int>(game.History().size()) + 1);
    }
    game.Play(round.move);
    game.ForgetUndo();
  }
  const Json rest = {{"name", text::Escape(replay.name)},
                     {"other_reading", replay.reading != Reading::kStandard},
                     {"stacks", ToJson(replay.board)},
                     {"end", RecordEnd(game.ValidMoves(), replay.stop)},
                     {"comparison", replay.comparison ? Compare(*replay.comparison) : Json()}};
  return Line(rest) + rounds;
}

// The engine plays only the true rules, so this game is the reference's alone.
std::string RecordMisread(const misreadings::MisreadingList& held, Board board, Reading referee,
                          const std::string& name) {
  const reference::Rules rules = misreadings::RulesWith(held, referee);
  rules.before_game(board);
  const Json start = ToJson(board);
  std::string rounds;
  for (auto outcomes = RankedOutcomes(rules, board); !outcomes.empty();
       outcomes = RankedOutcomes(rules, board)) {
    std::vector<Round> moves(outcomes.size());
    std::transform(outcomes.begin(), outcomes.end(), moves.begin(),
                   std::mem_fn(&reference::Outcome::ToRound));
    board = outcomes.front().board;
    Json round = RecordRound(outcomes.front().record, moves);
    round["board_after"] = ToJson(board);
    rounds += Line(round);
  }
  const Json game = {{"name", text::Escape(name)},
                     {"misread", true},
                     {"stacks", start},
                     {"end", RecordEnd({})},
                     {"comparison", nullptr}};
  return Line(game) + rounds;
}

}  // namespace saintly::replay
