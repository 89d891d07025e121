#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "present/wording.hpp"

namespace saintly::present {

// `stress` saves a failure in a folder of its own.
struct FailureFolder {
  static constexpr std::string_view kBoardFile = "board.txt";
  static constexpr std::string_view kOutputFile = "output.txt";
  static constexpr std::string_view kReplayFile = "game.html";

  // Saves the board and both answers in the first of failure-1, failure-2 and so on that is free.
  // Without a `parent`, a failure that came from such a folder, and is unchanged, stays there.
  static FailureFolder Make(const JudgedRun& failure, const std::optional<os::Path>& parent);
  // Throws now what Make() would throw after the work, and leaves nothing behind.
  static void CheckCanMake(const os::Path& parent);

  void SaveErrors(const Failure& failure);
  void SaveEdit(const Mending& mending);
  // Saves `text` as `name`, with a number if an earlier run left another text. Returns the path.
  std::string Keep(const os::Path& name, const std::string& text) const;

  std::string BoardPath() const { return (path / kBoardFile).string(); }
  std::string OutputPath() const { return (path / kOutputFile).string(); }

  os::Path path;
  bool has_errors = false;
  std::optional<std::string> patch{};   // This is the path of the patch.
  std::optional<std::string> mended{};  // This is the path of the source with the patch applied.
};

// This is how `stress` was called, which its report needs in order to suggest commands.
struct StressCall {
  CommandLine command;  // It is the program and its arguments, or the path of its source.
  bool is_source = false;
  Conditions conditions{};
  bool keeps_language = true;  // If true, the suggested commands speak the reader's language too.
  std::optional<FailureFolder> folder{};  // It is set once a failure has been saved.
};

// These shell commands look further into a saved failure.
struct NextSteps {
  std::string reproduce;
  std::string explain;
  std::string replay;
};

NextSteps NextStepsFor(const Failure& failure, const StressCall& call);

// This is what `stress` prints for a person, part by part.
class StressReport {
 public:
  // Returns what is known of the failure, and has not been told yet.
  std::string News(const Feedback& feedback, const StressCall& call);
  // Returns the rest of what is known before any edit is tried.
  std::string Conclusion(const Feedback& feedback, const StressCall& call);

 private:
  std::set<std::string> told_;
};

// Returns what follows that, which may be nothing.
std::string MendingAsText(const Mending& mending, const StressCall& call);

}  // namespace saintly::present
