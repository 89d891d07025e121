#pragma once

#include <atomic>
#include <span>
#include <string>
#include <vector>

#include "mend/batch_writer.hpp"
#include "judge/solution.hpp"

namespace saintly::stress {

// What is known of a solution before any edit is tried.
struct Original {
  bool IsRight(const JudgedRun& judged) const {
    return takes_other_side ? judged.fits_other_reading : judged.judgement == Judgement::kAccepted;
  }

  Solution solution;
  bool takes_other_side = false;  // Of the open reading, which is no slip.
  Seconds start{0};               // Its fastest run.
  Seconds usual_play{0};          // How much longer it takes on a small board.
  Seconds patience{0};            // After so long on one, it is taken to hang.
};

// A board to try edits on.
struct TestCase {
  Board board;
  bool required = true;  // Whether an edit that fails it goes no further.
};

struct Tally {
  const Edit* edit = nullptr;
  std::size_t passed = 0;  // How many boards it was right on.
};

// Builds and runs edits of one text in batches, as fast as it can, and so not as a judge would.
class BatchRunner {
 public:
  BatchRunner(const Outline& source, const Original& original, Lab& lab, const Wanted& wanted);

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
  Lab& lab_;
  BatchWriter writer_;
  CommandLine options_;  // For the compiler.
  std::string header_;
  std::atomic<bool> precompiled_ = false;
};

}  // namespace saintly::stress
