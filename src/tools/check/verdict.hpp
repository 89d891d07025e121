#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "text/read_transcript.hpp"

namespace saintly::check {

// The first thing that is wrong with a transcript, if anything is.
struct Verdict {
  enum class Kind {
    kCorrect,
    kInvalidMove,
    kWrongScore,
    kNotBest,
    kStopsEarly,
    kGoesOn,
    kWrongCount,
    kMalformed,
  };

  bool IsCorrect() const { return kind == Kind::kCorrect; }

  Kind kind = Kind::kCorrect;
  // One sentence, safe to print, with no capital or full stop. It names the round, if there is one:
  // "round 2: D 2 scores 7, not 9".
  std::string message;
  std::optional<int> round;         // The first wrong round, from 1. None if no round is to blame.
  std::optional<Round> found;       // What the transcript has in that round.
  std::optional<Round> expected;    // The best move in that round.
  std::optional<Score> true_score;  // What `found` scores, if it is valid.
  std::optional<Refusal> refusal;   // Why it is not.

  Transcript accepted;  // The transcript's rounds before the first wrong one.
  Board board;          // After those rounds.
  Transcript referee;   // The referee's whole game.
};

// "not_best"
std::string_view Name(Verdict::Kind kind);

struct CheckOptions {
  Reading reading = Reading::kStandard;
  bool any = false;  // Accept any valid moves with true scores, however early they stop.
  std::function<void(const Round&)> on_round{};  // Told of each round of the referee's game.
};

// Plays on the engine.
Verdict Check(const Board& board, const text::PartialTranscript& transcript,
              const CheckOptions& options = {});
Verdict Check(const Board& board, const Transcript& transcript, const CheckOptions& options = {});

}  // namespace saintly::check
