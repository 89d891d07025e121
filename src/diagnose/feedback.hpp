#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/solution.hpp"
#include "misreadings/catalogue.hpp"

// Feedback is all that is known of one program. `stress` and `grade` both fill it in, and every
// report only prints it.
namespace saintly::diagnose {

using namespace judge;
using misreadings::MisreadingList;

// The search for a failing board goes through these stages.
enum class Stage { kGiven, kSamples, kCatalogue, kSmall, kMedium, kFullSize, kPackage };

struct StageCount {
  Stage stage;
  std::size_t tried = 0;
  std::size_t planned = 0;
  std::vector<std::string> skipped{};  // These are the untried boards that have names.
};

enum class Shrinking {
  kMinimal,   // No row or stack can go, even if one letter changes first.
  kTooLarge,  // There are too many rows to try cutting each, and too many letters to change.
  kOutOfTime,
  kNotTried,
};

// A hint is a misreading that is like the program's mistake, but does not predict every board.
struct Hint {
  const misreadings::Misreading* misreading = nullptr;
  int explained = 0;  // It gives the program's very output on so many failing boards.
  int failures = 0;   // So many failing boards were examined.
};

// This says which misreadings predict the program's output.
struct MisreadRules {
  enum class Status { kNotSought, kOutOfTime, kFinished };

  MisreadingList held{};  // These are the fewest that predict every board tried.
  int boards = 0;         // So many boards were tried.
  std::vector<MisreadingList> look_alikes{};  // No board told these from the ones that are held.
  std::optional<Hint> hint{};                 // There is a hint only if none is held.
  Status status = Status::kNotSought;
};

// A trace is followed on a board of up to so many coins.
inline constexpr int kMostTracedCoins = 4000;

// This is the first place where a program's trace leaves the rules, or cannot be read.
struct Departure {
  struct Boards {
    Sentence where;
    Board right;
    Board own;
    Cell cell;  // This is the least cell in which they differ.
  };

  Sentence what;
  std::optional<Boards> boards{};
};

// This is what one more run on the shrunk board showed, in which a trace was asked for.
struct TracedRun {
  std::string errors{};
  bool has_trace = false;
  std::optional<Departure> departure{};
};

struct Failure {
  JudgedRun shown;            // This is the run on the shrunk board.
  generate::Size first_size;  // The failure was found on a board of this size.
  Shrinking shrinking = Shrinking::kNotTried;
  bool flaky = false;  // If true, the program did something else when it was run again.
  TracedRun traced{};
  MisreadRules rules{};
  std::optional<int> round_to_explain{};  // This round has what all failures have in common.
};

// This is one line of the difference between a source and its edited text.
struct DiffLine {
  char sign;  // It is ' ', '-' or '+'.
  std::string text;
  int before;  // These are its number in each text, or that of the next line that is there.
  int after;
};

// This edit has passed the check, on so many boards.
struct CheckedEdit {
  std::vector<DiffLine> lines;  // These are the changed lines, and the one before each new line.
  int first_line = 0;
  Sentence claim;
};

struct Mending {
  enum class Status { kNotTried, kPending, kMended, kNoneFound, kOutOfTime, kInterrupted };

  static Mending Stopped() {
    return {Status::kInterrupted, Sentence("The search for an edit was stopped.")};
  }

  Status status = Status::kNotTried;
  std::optional<Sentence> why_none{};  // This says why there is no edit, if that needs saying.
  std::vector<CheckedEdit> edits{};    // The second, if any, is on other lines than the first.
  std::string patch{};                 // This makes the first edit in the file as it was read.
  std::string text{};                  // This is the file with that edit made.
  std::string extension{};             // The file's name ends so.
};

struct Feedback {
  // Starts from what building the solution showed.
  static Feedback OnBuild(const Solution& solution) {
    if (solution.program) return {.findings = solution.findings};
    return {Verdict::kCompileError, solution.compiler_output, solution.findings};
  }

  // Returns the misreadings that the program is shown to hold.
  MisreadingList Misreadings() const { return failure ? failure->rules.held : MisreadingList(); }
  // Returns the most useful finding that is no misreading, or null. Where a misreading is held,
  // only a mistake with a name of its own is worth telling beside it.
  const Finding* MainFinding() const {
    for (const Finding& finding : findings) {
      if (finding.Is(Role::kSetting) || finding.Is(Role::kRule)) continue;
      if (Misreadings().empty() || !FactsOf(finding.kind).title.empty()) return &finding;
    }
    return nullptr;
  }
  // Returns whether the open reading is the only difference.
  bool MayBeRight() const {
    const MisreadingList held = Misreadings();
    return verdict == Verdict::kOtherReading && held.size() == 1 && held[0]->open;
  }
  bool TriedEveryBoard() const {
    const auto complete = [](const StageCount& count) { return count.tried == count.planned; };
    return !IsMistake(verdict) && std::ranges::all_of(stages, complete);
  }

  Verdict verdict = Verdict::kAccepted;
  std::string compiler_output{};  // This is kept only after a compile error.
  Findings findings{};
  std::optional<Failure> failure{};
  Mending mending{};
  PeakUsage peak{};
  std::vector<StageCount> stages{};  // Only `stress` searches in stages.
  int boards_tried = 0;              // This includes the runs for shrinking and diagnosing.
};

}  // namespace saintly::diagnose
