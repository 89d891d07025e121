#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mend/language.hpp"

namespace saintly::mend {

// This is what is known of a solution before any edit is tried.
struct Original {
  bool IsRight(const JudgedRun& judged) const {
    return takes_other_side ? judged.fits_other_reading : judged.verdict == Verdict::kAccepted;
  }

  const Solution& solution;
  bool takes_other_side = false;  // The other side of the open reading is no slip.
  Seconds start{0};               // This is the time of its fastest run.
  Seconds usual_play{0};          // It usually takes so much longer on a small board.
  Seconds patience{0};            // After so long on a small board, it is taken to hang.
};

// Neither member is set if the text did not compile, or the time ran out.
struct CheckResult {
  std::optional<int> boards_passed{};
  std::optional<Board> refutation{};
};

// Builds `text` as a judge would, and tries it on the boards that `failed` and on new ones. No two
// checks may share a `seed`, as a refutation helps to choose the next edit.
CheckResult CheckEdit(const std::string& text, const Original& original,
                      const std::vector<Board>& failed, std::uint64_t seed, Judge& judge,
                      const Wanted& wanted);

}  // namespace saintly::mend
