#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/verdict.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "text/read_transcript.hpp"
#include "text/sentence.hpp"

namespace saintly::replay {

// A game to show. A page may be passed on, so no name in it holds a folder.
struct Replay {
  struct Comparison {
    std::string name;  // The transcript's file, or empty.
    check::Verdict verdict;
    Transcript referee;
  };

  std::string name;  // The board's file, or empty.
  Board board;
  Reading reading = Reading::kStandard;
  Transcript rounds{};             // Valid moves, with the scores that were claimed for them.
  std::optional<Sentence> stop{};  // Why a transcript is followed no further.
  std::optional<Comparison> comparison{};
};

// Fills in the rounds and all that follows them. It goes on past wrong rounds, for as long as the
// moves are valid. Throws InputError if the transcript's first fault is text that cannot be read.
// `on_round` is told of the referee's rounds.
void FollowTranscript(Replay& replay, const text::PartialTranscript& transcript, std::string name,
                      const std::function<void(const Round&)>& on_round);

}  // namespace saintly::replay
