#include "check/verdict.hpp"

#include <array>
#include <iterator>

#include "saintly/game.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::report {
std::string WhyBefore(const Round&, const Round&);
}
namespace saintly::check {
namespace {

using Kind = Verdict::Kind;

// Plays `rounds` for as long as they are right.
void PlayWhileRight(Game& game, const Transcript& rounds, const Transcript& referee, bool any) {
  for (const Round& round : rounds) {
    const std::size_t index = game.History().size();
    const bool playable =
        any ? !game.WhyNot(round.move) : index < referee.size() && round == referee[index];
    if (!playable) return;
    if (game.Play(round.move) != round) {
      game.Undo();
      return;
    }
  }
}

void Blame(Verdict& verdict, Kind kind, std::string_view problem) {
  verdict.kind = kind;
  verdict.round = static_cast<int>(verdict.accepted.size()) + 1;
  verdict.message = Format("round {}: {}", *verdict.round, problem);
}

void JudgeWrongRound(Verdict& verdict, Game& game, const Round& found) {
  verdict.found = found;
  verdict.refusal = game.WhyNot(found.move);
  if (!verdict.expected) {
    return Blame(verdict, Kind::kGoesOn,
                 Format("the game is over, but the transcript goes on with {}", ToText(found)));
  }
  if (verdict.refusal) {
    return Blame(verdict, Kind::kInvalidMove, InvalidMove(found.move, *verdict.refusal).what());
  }
  const Round played = game.Play(found.move);
  verdict.true_score = played.score;
  if (played.score != found.score) {
    return Blame(verdict, Kind::kWrongScore,
                 Format("{} scores {}, not {}", ToText(found.move), played.score, found.score));
  }
  Blame(verdict, Kind::kNotBest,
        Format("{} is valid, but the best move is {} ({})", ToText(found),
               ToText(*verdict.expected), report::WhyBefore(*verdict.expected, found)));
}

// All rounds that could be read are right.
void JudgeEnd(Verdict& verdict, const text::PartialTranscript& transcript, bool any) {
  const std::string rounds = text::Count(std::ssize(verdict.accepted), "round");
  if (transcript.fault) {
    verdict.kind = Kind::kMalformed;
    verdict.message = transcript.fault->what();
    if (transcript.count && verdict.expected) {
      Blame(verdict, Kind::kMalformed, transcript.fault->what());
    }
  } else if (verdict.expected && !any) {
    Blame(verdict, Kind::kStopsEarly,
          Format("the transcript stops, but the game goes on with {}", ToText(*verdict.expected)));
  } else if (transcript.count != std::ssize(verdict.accepted)) {
    verdict.kind = Kind::kWrongCount;
    verdict.message = Format("the count on the first line is {}, but the transcript has {}",
                             transcript.count.value_or(0), rounds);
  } else {
    verdict.message = Format("{}, total score {}", rounds, TotalScore(verdict.accepted));
  }
  if (!verdict.round) verdict.expected.reset();
}

}  // namespace

std::string_view Name(Kind kind) {
  return std::array{
      "correct",     "invalid_move", "wrong_score", "not_best",
      "stops_early", "goes_on",      "wrong_count", "malformed"}[static_cast<int>(kind)];
}

Verdict Check(const Board& board, const text::PartialTranscript& transcript,
              const CheckOptions& options) {
  const Options game_options{.reading = options.reading};
  Verdict verdict;
  verdict.referee = Referee(board, game_options, options.on_round);
  Game game(board, game_options);
  PlayWhileRight(game, transcript.rounds, verdict.referee, options.any);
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
