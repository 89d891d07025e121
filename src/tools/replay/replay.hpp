#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/verdict.hpp"
#include "misreadings/catalogue.hpp"
#include "report/json.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "text/read.hpp"
#include "text/sentence.hpp"

namespace saintly::replay {

// A Replay is a game to show. A page may be passed on, so no name in it holds a folder.
struct Replay {
  struct Comparison {
    std::string name;  // This names the transcript's file, or is empty.
    check::Verdict verdict;
    Transcript referee;
  };

  std::string name;  // This names the board's file, or is empty.
  Board board;
  Reading reading = Reading::kStandard;
  Transcript rounds{};  // These are valid moves, with the scores that were claimed for them.
  std::optional<Sentence> stop{};  // This says why a transcript is followed no further.
  std::optional<Comparison> comparison{};
  int threads = 1;  // The engine may use so many to play the game.
};

// Fills in the `rounds`, `stop` and `comparison` of a replay. It goes on past wrong rounds, for as
// long as the moves are valid. Throws InputError if the transcript's first fault is text that
// cannot be read. `on_round` is told of the referee's rounds.
void FollowTranscript(Replay& replay, const text::PartialTranscript& transcript, std::string name,
                      const std::function<void(const Round&)>& on_round);

// The following functions tell both pages what they need. The pages know no rules, and can change
// language at any time.

using report::Json;

// Returns the coins, and each language's catalogue.
Json Setup();

// Returns what `say` gives, under the code of each language.
Json InEveryLanguage(const std::function<std::string()>& say);

// Returns `json` as one line of UTF-8, with its newline.
std::string Line(const Json& json);

// Packed() turns a list of cells or of falls into a string, unless the list is empty. Each number
// becomes its step from the same number of the item before, in the digits of an "encoded polyline".
// web/shared/game/data.js unpacks them.

report::Json Packed(const std::vector<Cell>& cells);
// Returns ToJson(record), with each of its lists packed.
report::Json Packed(const MoveRecord& record);

// The following functions record all that a page draws, in the form that web/shared/game/data.js
// describes.

// Returns a line for the game, and one for each round after the first `skipped`. `on_round` is told
// how many rounds are done.
std::string Record(const Replay& replay, const std::function<void(int)>& on_round,
                   std::size_t skipped = 0);

// Returns the same for the game that someone plays who holds these misreadings.
std::string RecordMisread(const misreadings::MisreadingList& held, Board board, Reading referee,
                          const std::string& name = "");

// Records one round, with no reason for its ranking. `moves` are all that were valid, best first.
Json RecordRound(const MoveRecord& record, const std::vector<Round>& moves);
// Records the position after the last round.
Json RecordEnd(const std::vector<Round>& moves, std::optional<Sentence> stop = {});

// Returns one self-contained HTML page that plays what Record() gave.
std::string MakePage(std::string_view recording);

}  // namespace saintly::replay
