#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "saintly/game.hpp"
#include "text/read.hpp"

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
  std::optional<int> round;         // The first wrong round, from 1. None if no round is to blame.
  std::optional<Round> found;       // What the transcript has in that round.
  std::optional<Round> expected;    // The best move in that round.
  std::optional<Score> true_score;  // What `found` scores, if it is valid.
  std::optional<Refusal> refusal;   // Why it is not.
  // The wave after which `found` has the score that is claimed for it, or 0 for before the first.
  std::optional<int> partial_wave;
  std::optional<std::int64_t> count;     // What the first line claims, if all rounds are right.
  std::optional<text::ReadError> fault;  // What makes the text malformed.

  Transcript accepted;  // The transcript's rounds before the first wrong one.
  Board board;          // After those rounds.
};

// "not_best"
std::string_view Name(Verdict::Kind kind);

struct CheckOptions {
  Reading reading = Reading::kStandard;
  bool any = false;  // Accept any valid moves with true scores, however early they stop.
  std::function<void(const Round&)> on_round{};  // Told of each round that is right.
};

// The game after as many of `rounds` as are right.
Game PlayWhileRight(const Board& board, std::span<const Round> rounds, const CheckOptions& options);

// Plays on the engine, and no further than the first wrong round.
Verdict Check(const Board& board, const text::PartialTranscript& transcript,
              const CheckOptions& options = {});
Verdict Check(const Board& board, const Transcript& transcript, const CheckOptions& options = {});

}  // namespace saintly::check
