#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/verdict.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "text/read_transcript.hpp"

namespace saintly::replay {

// A game to show.
struct Replay {
  struct Comparison {
    std::string name;  // The transcript's file.
    check::Verdict verdict;
  };

  std::string name;  // The board's file.
  Board board;
  Reading reading = Reading::kStandard;
  Transcript rounds{};   // Valid moves, with the scores that were claimed for them.
  std::string ending{};  // Why no round follows, as a sentence.
  std::optional<Comparison> comparison{};
};

// These fill in the rounds and all that follows them.
void FollowReferee(Replay& replay, const std::function<void(const Round&)>& on_round);
// Goes on past wrong rounds, for as long as the moves are valid. Throws InputError if the
// transcript's first fault is text that cannot be read.
void FollowTranscript(Replay& replay, const text::PartialTranscript& transcript, std::string name,
                      const std::function<void(const Round&)>& on_round);

}  // namespace saintly::replay
