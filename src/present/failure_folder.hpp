#pragma once

#include <string>

#include "os/error.hpp"
#include "judge/run.hpp"

namespace saintly::stress {

struct SavedFiles {
  os::Path folder;
  bool has_patch = false;

  std::string BoardPath() const { return (folder / "board.txt").string(); }
  std::string ExpectedPath() const { return (folder / "expected.txt").string(); }
  std::string OutputPath() const { return (folder / "output.txt").string(); }
  std::string PatchPath() const { return (folder / "fix.patch").string(); }
};

// Saves a board and both answers in a new folder under `parent`: the first of failure-1, failure-2
// and so on that is free, so that nothing is overwritten. An empty `parent` is the current folder.
SavedFiles Save(const JudgedRun& failure, const os::Path& parent);

// Throws now what Save() would throw after the work, and leaves nothing behind.
void CheckCanSave(const os::Path& parent);

}  // namespace saintly::stress
