#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::mend {

using Edits = std::vector<const Edit*>;

// Writes many edits into one source, so that they cost one compile. The variable SAINTLY_EDITS
// switches them on by their numbers, as the program runs. See hosts/.
class BatchWriter {
 public:
  explicit BatchWriter(const Outline& source);

  // Returns false for an edit of what must be known while compiling, such as a macro or a
  // signature.
  bool CanHold(const Edit& edit) const;
  // Edits that differ only in their clause share one branch, if they stand together.
  std::string Write(const Edits& edits) const;
  // Returns the numbers of the edits in `written` whose lines a compiler's `messages` name.
  static std::set<std::size_t> Blamed(std::string_view written, std::string_view messages);

 private:
  // A site is tokens in whose place a choice can stand.
  struct Site {
    enum class Kind { kStatement, kValue, kCondition };
    auto operator<=>(const Site&) const = default;

    Span span;
    Kind kind = Kind::kStatement;
  };

  void AddHead(Span head);
  void AddDeclaration(Span statement, bool runs);
  void AddValue(Span value);
  std::optional<Site> SiteOf(const Splice& splice) const;
  std::string Choice(const Site& site, const Edit& edit, std::size_t first, std::size_t last) const;
  Edit WithAllClauses(const Edits& edits, std::size_t first, std::size_t last) const;
  std::string WritePython(const Edits& edits) const;

  const Outline& source_;
  std::vector<Site> sites_;
  std::vector<std::string> words_;  // These are the tokens as the batch has them.
};

// This is what is known of a solution before any edit is tried.
struct Original {
  bool IsRight(const JudgedRun& judged) const {
    return takes_other_side ? judged.fits_other_reading : judged.verdict == Verdict::kAccepted;
  }

  // Returns how far a run got: its right rounds, kAllRounds if it is right, or -1 if it is no game.
  int Reach(const JudgedRun& judged) const {
    if (IsRight(judged)) return kAllRounds;
    return judged.played ? static_cast<int>(judged.RightRounds()) : -1;
  }

  static constexpr int kAllRounds = std::numeric_limits<int>::max();

  const Solution& solution;
  bool takes_other_side = false;  // The other side of the open reading is no slip.
  Seconds start{0};               // This is the time of its fastest run.
  Seconds usual_play{0};          // It usually takes so much longer on a small board.
  double usual_coins = 1;         // Such a board has so many coins.
  Seconds patience{0};            // After so long on a small board, it is taken to hang.
};

// Neither member is set if the text did not compile, or the time ran out.
struct CheckResult {
  std::optional<int> boards_passed{};
  std::optional<Board> refutation{};
};

// Returns boards within the limits that have long cascades and long games, which few random ones
// do.
std::vector<Board> ExtremeBoards(contest::Bounds bounds, std::uint64_t seed);

// Builds `text` as a judge would, and tries it on the boards that `failed`, on the `extreme` ones
// and on new ones. No two checks may share a `seed`, as a refutation helps to choose the next edit.
CheckResult CheckEdit(const std::string& text, const Original& original,
                      const std::vector<Board>& failed, const std::vector<Board>& extreme,
                      std::uint64_t seed, Judge& judge, const Wanted& wanted);

// Edits are tried on this board.
struct TestCase {
  Board board;
  int reach = Original::kAllRounds;  // An edit that gets less far does harm.
};

// A tally says how far an edit got on each board.
struct Tally {
  bool PassesAll() const {
    return !reaches.empty() && std::ranges::min(reaches) == Original::kAllRounds;
  }

  const Edit* edit = nullptr;
  std::vector<int> reaches{};  // This is empty if the edit did harm.
};

// Builds a solution's edited texts quickly, and so not as a judge would.
class QuickBuilder {
 public:
  QuickBuilder(const Solution& solution, Judge& judge);

  // In C++, the standard headers take longer to compile than all the rest. This makes later builds
  // faster, and other jobs may build meanwhile. Once it has finished, it does nothing.
  void Precompile(const Outline& source, int job, const Wanted& wanted);
  Compiled Build(const std::string& text, int job, const Wanted& wanted) const;

  // From then on, an index outside an array stops a program in C or C++.
  void TrapIndices() const { traps_indices_ = solution_.source->IsCFamily(); }
  bool TrapsIndices() const { return traps_indices_; }

 private:
  const Solution& solution_;
  Judge& judge_;
  CommandLine options_;
  SharedFolder header_folder_;
  std::string header_;
  std::atomic<bool> precompiled_ = false;
  mutable std::atomic<bool> traps_indices_ = false;
};

struct Batch {
  double cost = 0;  // This is how unlikely its edits are, for the time that they take.
  Edits edits;
};

// A survey says which parts of a source have no bearing on one board.
struct Survey {
  std::vector<bool> idle;  // These tokens are in statements that never run.
  std::set<int> inert;     // In these frames, a clause that always acts leaves the output as it is.
};

// Runs edits of one text in batches.
class BatchRunner {
 public:
  BatchRunner(const Outline& source, const Original& original, const QuickBuilder& builder,
              Judge& judge);

  // Divides edits into batches, in the order in which they are worth trying.
  std::vector<Batch> Plan(const Edits& edits, std::size_t batch_size) const;

  // Tries one batch on each board in turn. The first board gets the least time, so it should be a
  // tiny one. Edits that do not compile get no tally.
  std::vector<Tally> Try(Edits edits, const std::vector<TestCase>& cases, int job,
                         const Wanted& wanted) const;

  // Finds out where none of the `edits` is likely to change what happens on the board.
  Survey Probe(const std::vector<Edit>& edits, const Board& board, int job,
               const Wanted& wanted) const;

 private:
  struct Outcome {
    int reach = -1;
    bool met_probe = false;
    std::size_t output = 0;  // This is its hash.
  };

  std::optional<Program> Build(Edits& edits, int job, const Wanted& wanted) const;
  Seconds HasteOn(const Board& board) const;
  std::optional<std::vector<Tally>> Run(const Program& program, bool traps_indices,
                                        const Edits& edits, const std::vector<TestCase>& cases,
                                        int job, const Wanted& wanted) const;
  void Sift(const Program& program, std::vector<std::size_t>& left, std::size_t most,
            const std::vector<TestCase>& cases, int job, const Wanted& wanted) const;
  std::vector<Outcome> RunEach(const Program& program, std::span<const std::size_t> numbers,
                               const Board& board, Seconds each, int job,
                               const Wanted& wanted) const;
  std::vector<Outcome> RunOnce(Program program, std::span<const std::size_t> numbers,
                               const Board& board, Seconds each, int job,
                               const Wanted& wanted) const;

  const Outline& source_;
  const Original& original_;
  const QuickBuilder& builder_;
  Judge& judge_;
  BatchWriter writer_;
  mutable std::atomic<bool> is_hosted_;  // If true, one process runs many edits.
};

}  // namespace saintly::mend
