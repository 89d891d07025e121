#include "check/verdict.hpp"

#include <iterator>

#include "check/explanation.hpp"

namespace saintly::check {
namespace {

using Kind = Verdict::Kind;

void Blame(Verdict& verdict, Kind kind) {
  verdict.kind = kind;
  verdict.round = static_cast<int>(verdict.accepted.size()) + 1;
}

// A program that ends a cascade too soon claims the score of one of its first waves.
std::optional<int> WaveThatReaches(const Board& board, const Round& claimed, Reading reading) {
  constexpr int kMostWaves = 10'000;  // These take the reference a second on the tallest board.
  std::optional<int> found;
  RecordMove(board, claimed.move, reading, [&](const MoveRecord& so_far) {
    const int waves = static_cast<int>(so_far.waves.size()) - 1;
    if (so_far.score == claimed.score && so_far.score > 0) found = waves;
    return so_far.score < claimed.score && waves < kMostWaves;
  });
  return found;
}

void JudgeWrongRound(Verdict& verdict, Game& game, const Round& found, Reading reading) {
  verdict.found = found;
  verdict.refusal = game.WhyNot(found.move);
  if (!verdict.expected) return Blame(verdict, Kind::kGoesOn);
  if (verdict.refusal) return Blame(verdict, Kind::kInvalidMove);
  verdict.true_score = game.Play(found.move).score;
  Blame(verdict, verdict.true_score == found.score ? Kind::kNotBest : Kind::kWrongScore);
  if (found.score < *verdict.true_score) {
    verdict.partial_wave = WaveThatReaches(verdict.board, found, reading);
  }
}

// Judges the end of a transcript in which all rounds that could be read are right.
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
  switch (kind) {
    case Kind::kCorrect:
      return "correct";
    case Kind::kInvalidMove:
      return "invalid_move";
    case Kind::kWrongScore:
      return "wrong_score";
    case Kind::kNotBest:
      return "not_best";
    case Kind::kStopsEarly:
      return "stops_early";
    case Kind::kGoesOn:
      return "goes_on";
    case Kind::kWrongCount:
      return "wrong_count";
    case Kind::kMalformed:
      break;
  }
  return "malformed";
}

Game PlayWhileRight(const Board& board, std::span<const Round> rounds,
                    const CheckOptions& options) {
  Game game(board, {.reading = options.reading, .threads = options.threads});
  for (const Round& round : rounds) {
    if (!options.any && game.BestMove() != round) break;
    const std::optional<Round> played = game.TryPlay(round.move);
    if (played != round) {
      if (played) game.Undo();
      break;
    }
    game.ForgetUndo();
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
    JudgeWrongRound(verdict, game, transcript.rounds[verdict.accepted.size()], options.reading);
  } else {
    JudgeEnd(verdict, transcript, options.any);
  }
  return verdict;
}

Verdict Check(const Board& board, const Transcript& transcript, const CheckOptions& options) {
  return Check(board, text::PartialTranscript{std::ssize(transcript), {}, transcript, {}}, options);
}

}  // namespace saintly::check
