#pragma once

#include <filesystem>
#include <string>

#include "stress/trial.hpp"

namespace saintly::stress {

struct SavedFiles {
  std::filesystem::path folder;

  std::string BoardPath() const { return folder / "board.txt"; }
  std::string ExpectedPath() const { return folder / "expected.txt"; }
  std::string OutputPath() const { return folder / "output.txt"; }
};

// Saves a board and both answers in a new folder under `parent`: the first of failure-1, failure-2
// and so on that is free, so that nothing is overwritten. An empty `parent` is the current folder.
SavedFiles Save(const Trial& trial, const std::filesystem::path& parent);

}  // namespace saintly::stress
