#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mend/batch_writer.hpp"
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

// Edits are tried on this board.
struct TestCase {
  Board board;
  bool required = true;  // If true, an edit that fails it goes no further.
};

struct Tally {
  const Edit* edit = nullptr;
  std::size_t passed = 0;  // The edit was right on so many boards.
};

// Builds and runs edits of one text in batches, as fast as it can, and so not as a judge would.
class BatchRunner {
 public:
  BatchRunner(const Outline& source, const Original& original, Judge& judge);

  // In C++, the standard headers take longer to compile than all the rest. This makes later
  // compiles faster, and other jobs may try batches meanwhile.
  void Precompile(int job, const Wanted& wanted);

  // Divides edits into batches, in the order in which they are worth trying.
  std::vector<Edits> Plan(const Edits& edits) const;

  // Tries one batch on each board in turn. The first board gets the least time, so it should be a
  // tiny one. Edits that do not compile get no tally.
  std::vector<Tally> Try(Edits edits, const std::vector<TestCase>& cases, int job,
                         const Wanted& wanted) const;

 private:
  std::vector<Tally> Run(const Program& program, const Edits& edits,
                         const std::vector<TestCase>& cases, int job, const Wanted& wanted) const;
  std::vector<bool> RunOnce(Program program, std::span<const std::size_t> numbers,
                            const Board& board, Seconds each, int job, const Wanted& wanted) const;

  const Outline& source_;
  const Original& original_;
  Judge& judge_;
  BatchWriter writer_;
  CommandLine compiler_options_;
  SharedFolder header_folder_;
  std::string header_;
  std::atomic<bool> precompiled_ = false;
};

}  // namespace saintly::mend
