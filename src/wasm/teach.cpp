// Where an answer goes wrong, and what a misreading does.

#include <algorithm>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "check/suspects.hpp"
#include "reference/round.hpp"
#include "replay/recording.hpp"
#include "report/wording.hpp"
#include "saintly/text.hpp"
#include "wasm/calls.hpp"

namespace saintly::wasm {
namespace {

Json Describe(const check::Suspects& suspects, int round) {
  return {
      {"heading", replay::InEveryLanguage([&] { return report::SaySuspects(suspects, round); })},
      {"found", misreadings::NamesOf(suspects.found)},
      {"untried", misreadings::NamesOf(suspects.untried)}};
}

// Every valid move by `rules`, played out, best first.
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

// The engine plays only the true rules, so this game is the reference's alone.
std::string RecordHolding(const misreadings::Misreading& belief, Board board) {
  const reference::Rules rules = misreadings::RulesWith({&belief});
  rules.before_game(board);
  const Json start = report::ToJson(board);
  std::string rounds;
  for (auto outcomes = RankedOutcomes(rules, board); !outcomes.empty();
       outcomes = RankedOutcomes(rules, board)) {
    std::vector<Round> moves(outcomes.size());
    std::transform(outcomes.begin(), outcomes.end(), moves.begin(),
                   std::mem_fn(&reference::Outcome::ToRound));
    board = outcomes.front().board;
    Json round = replay::RecordRound(outcomes.front().record, moves);
    round["board_after"] = report::ToJson(board);
    rounds += replay::Line(round);
  }
  const Json game = {{"stacks", start}, {"end", replay::RecordEnd({})}, {"comparison", nullptr}};
  return replay::Line(game) + rounds;
}

}  // namespace

std::string Check(const Json& request, const OnProgress& on_progress) {
  replay::Replay replay{.name = "", .board = BoardOf(request)};
  std::stringbuf source(request.at("text").get<std::string>());
  const auto transcript =
      text::ReadPartialTranscript(source, request.at("name").get<std::string>());
  FollowTranscript(replay, transcript, "", {});
  const check::Verdict& verdict = replay.comparison->verdict;
  const check::Suspects suspects = check::FindSuspects(replay.board, transcript, verdict, {},
                                                       [&](double done) { on_progress(done / 2); });
  const auto tell = [&](int done) { on_progress(0.5 + 0.5 * done / replay.rounds.size()); };
  // The first line is the game's, and gains a key.
  std::string lines = replay::Record(replay, tell);
  const std::size_t first = lines.find('\n') + 1;
  Json game = Json::parse(lines.substr(0, first));
  game["suspects"] = suspects.sought ? Describe(suspects, *verdict.round) : Json();
  return lines.replace(0, first, replay::Line(game));
}

std::string Misread(const Json& request, const OnProgress& /*on_progress*/) {
  const misreadings::Misreading& belief = misreadings::Catalogue()[request.at("misreading")];
  const Board board = ParseBoard(belief.board);
  if (request.at("held")) return RecordHolding(belief, board);
  return replay::Record({.name = "", .board = board, .rounds = Referee(board)}, [](int) {});
}

}  // namespace saintly::wasm
