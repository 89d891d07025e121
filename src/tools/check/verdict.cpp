#include "check/verdict.hpp"

#include <array>
#include <iterator>

namespace saintly::check {
namespace {

using Kind = Verdict::Kind;

void Blame(Verdict& verdict, Kind kind) {
  verdict.kind = kind;
  verdict.round = static_cast<int>(verdict.accepted.size()) + 1;
}

void JudgeWrongRound(Verdict& verdict, Game& game, const Round& found) {
  verdict.found = found;
  verdict.refusal = game.WhyNot(found.move);
  if (!verdict.expected) return Blame(verdict, Kind::kGoesOn);
  if (verdict.refusal) return Blame(verdict, Kind::kInvalidMove);
  verdict.true_score = game.Play(found.move).score;
  Blame(verdict, verdict.true_score == found.score ? Kind::kNotBest : Kind::kWrongScore);
}

// All rounds that could be read are right.
void JudgeEnd(Verdict& verdict, const text::PartialTranscript& transcript, bool any) {
  verdict.count = transcript.count;
  verdict.fault = transcript.fault;
  if (transcript.fault) {
    verdict.kind = Kind::kMalformed;
    if (transcript.count && verdict.expected) Blame(verdict, Kind::kMalformed);
  } else if (verdict.expected && !any) {
    Blame(verdict, Kind::kStopsEarly);
  } else if (transcript.count != std::ssize(verdict.accepted)) {
    verdict.kind = Kind::kWrongCount;
  }
  if (!verdict.round) verdict.expected.reset();
}

}  // namespace

std::string_view Name(Kind kind) {
  return std::array{
      "correct",     "invalid_move", "wrong_score", "not_best",
      "stops_early", "goes_on",      "wrong_count", "malformed"}[static_cast<int>(kind)];
}

Game PlayWhileRight(const Board& board, std::span<const Round> rounds,
                    const CheckOptions& options) {
  Game game(board, {.reading = options.reading});
  for (const Round& round : rounds) {
    if (!options.any && game.BestMove() != round) break;
    const std::optional<Round> played = game.TryPlay(round.move);
    if (played != round) {
      if (played) game.Undo();
      break;
    }
    if (options.on_round) options.on_round(round);
  }
  return game;
}

Verdict Check(const Board& board, const text::PartialTranscript& transcript,
              const CheckOptions& options) {
  Game game = PlayWhileRight(board, transcript.rounds, options);
  Verdict verdict;
  verdict.accepted = game.History();
  verdict.board = game.CurrentBoard();
  verdict.expected = game.BestMove();
  if (verdict.accepted.size() < transcript.rounds.size()) {
    JudgeWrongRound(verdict, game, transcript.rounds[verdict.accepted.size()]);
  } else {
    JudgeEnd(verdict, transcript, options.any);
  }
  return verdict;
}

Verdict Check(const Board& board, const Transcript& transcript, const CheckOptions& options) {
  return Check(board, text::PartialTranscript{std::ssize(transcript), {}, transcript, {}}, options);
}

}  // namespace saintly::check
