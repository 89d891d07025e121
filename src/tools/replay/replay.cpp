#include "replay/replay.hpp"

#include <utility>

#include "saintly/game.hpp"
#include "words/format.hpp"

namespace saintly::replay {
namespace {

constexpr std::string_view kGameOver = "No valid move is left.";

}  // namespace

void FollowReferee(Replay& replay, const std::function<void(const Round&)>& on_round) {
  replay.rounds = Referee(replay.board, {.reading = replay.reading}, on_round);
  replay.ending = kGameOver;
}

void FollowTranscript(Replay& replay, const text::PartialTranscript& transcript, std::string name,
                      const std::function<void(const Round&)>& on_round) {
  check::Verdict verdict =
      check::Check(replay.board, transcript, {.reading = replay.reading, .on_round = on_round});
  if (verdict.kind == check::Verdict::Kind::kMalformed) throw InputError(*transcript.fault);
  replay.comparison = {std::move(name), std::move(verdict)};

  Game game(replay.board, {.reading = replay.reading});
  for (const Round& round : transcript.rounds) {
    if (const auto refusal = game.WhyNot(round.move)) {
      replay.ending = Format("The replay stops at round {}, where {}.", replay.rounds.size() + 1,
                             InvalidMove(round.move, *refusal).what());
      return;
    }
    game.Play(round.move);
    replay.rounds.push_back(round);
  }
  if (transcript.fault) {
    replay.ending = Format("The rest cannot be read: {}.", transcript.fault->what());
  } else {
    replay.ending = game.BestMove() ? "The transcript stops, with valid moves left." : kGameOver;
  }
}

}  // namespace saintly::replay
