#include "present/failure_folder.hpp"

#include <filesystem>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

os::Path MakeFailureFolder(const os::Path& parent) {
  std::error_code reported_below;
  std::filesystem::create_directories(parent, reported_below);
  for (int number = 1;; ++number) {
    os::Path folder = parent / Format("failure-{}", number);
    if (os::MakeNewFolder(folder)) return folder;
  }
}

}  // namespace

SavedFiles Save(const JudgedRun& failure, const os::Path& parent) {
  const bool like_an_option = parent.string().starts_with('-');
  SavedFiles files{MakeFailureFolder(like_an_option ? "." / parent : parent)};
  try {
    os::WriteFile(files.BoardPath(), ToText(failure.board));
    os::WriteFile(files.ExpectedPath(), ToText(failure.answer));
    os::WriteFile(files.OutputPath(), failure.run.output);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove_all(files.folder, ignored);
    throw;
  }
  return files;
}

void CheckCanSave(const os::Path& parent) {
  os::Path nearest = parent;
  std::error_code absent;
  while (nearest.has_relative_path() && !exists(std::filesystem::symlink_status(nearest, absent))) {
    nearest = nearest.parent_path();
  }
  os::Trying(os::Action::kCreate, parent / "failure-1",
             [&] { os::Temporary::FolderIn(nearest, ".saintly"); });
}

}  // namespace saintly::stress
