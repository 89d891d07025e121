#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "saintly/game.hpp"
#include "text/read.hpp"

namespace saintly::check {

// A Verdict names the first thing that is wrong with a transcript, if anything is.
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
  std::optional<int> round;       // This is the first wrong round, from 1, if a round is to blame.
  std::optional<Round> found;     // The transcript has this in that round.
  std::optional<Round> expected;  // This is the best move in that round.
  std::optional<Score> true_score;  // `found` scores this, if it is valid.
  std::optional<Refusal> refusal;   // This says why `found` is not valid.
  // After this wave, `found` has the score that is claimed for it. 0 means before the first wave.
  std::optional<int> partial_wave;
  // The first line claims this count. It is set only if all rounds are right.
  std::optional<std::int64_t> count;
  std::optional<text::ReadError> fault;  // This makes the text malformed.

  Transcript accepted;  // These rounds come before the first wrong one.
  Board board;          // This is the board after the accepted rounds.
};

// Returns the kind's name in JSON, such as "not_best".
std::string_view Name(Verdict::Kind kind);

struct CheckOptions {
  Reading reading = Reading::kStandard;
  bool any = false;  // If true, any valid moves with true scores pass, however early they stop.
  std::function<void(const Round&)> on_round{};  // This hears of each round that is right.
  int threads = 1;
};

// Returns the game after as many of `rounds` as are right.
Game PlayWhileRight(const Board& board, std::span<const Round> rounds, const CheckOptions& options);

// Judges a transcript. It plays on the engine, and no further than the first wrong round.
Verdict Check(const Board& board, const text::PartialTranscript& transcript,
              const CheckOptions& options = {});
Verdict Check(const Board& board, const Transcript& transcript, const CheckOptions& options = {});

}  // namespace saintly::check
