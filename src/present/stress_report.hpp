#pragma once

#include <optional>
#include <string>

#include "present/wording.hpp"

namespace saintly::present {

// `stress` saves a failure in a folder of its own.
struct FailureFolder {
  // Saves the board and both answers under `parent`, in the first of failure-1, failure-2 and so on
  // that is free. An empty `parent` is the current folder.
  static FailureFolder Make(const JudgedRun& failure, const os::Path& parent);
  // Throws now what Make() would throw after the work, and leaves nothing behind.
  static void CheckCanMake(const os::Path& parent);

  void SaveEdit(const Mending& mending);

  std::string BoardPath() const { return (path / "board.txt").string(); }
  std::string OutputPath() const { return (path / "output.txt").string(); }
  std::string PatchPath() const { return (path / "fix.patch").string(); }

  os::Path path;
  bool has_patch = false;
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

// This is what `stress` prints for a person.

// Returns all that is known before any edit is tried.
std::string ReportAsText(const Feedback& feedback, const StressCall& call);

// Returns what follows that, which may be nothing.
std::string MendingAsText(const Mending& mending, const StressCall& call);

}  // namespace saintly::present
