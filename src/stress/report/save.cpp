#include "stress/report/save.hpp"

#include <sys/stat.h>

#include <cerrno>

#include "os/files.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

namespace fs = std::filesystem;

fs::path MakeNewFolder(const fs::path& parent) {
  std::error_code reported_below;
  fs::create_directories(parent, reported_below);
  for (int number = 1;; ++number) {
    fs::path folder = parent / Format("failure-{}", number);
    if (mkdir(folder.c_str(), 0777) == 0) return folder;
    if (errno != EEXIST) FailOnFile("create", folder.string());
  }
}

}  // namespace

SavedFiles Save(const Trial& trial, const fs::path& parent) {
  const bool like_an_option = parent.string().starts_with('-');
  SavedFiles files{MakeNewFolder(like_an_option ? "." / parent : parent)};
  try {
    WriteFile(files.BoardPath(), ToText(trial.board));
    WriteFile(files.ExpectedPath(), ToText(trial.answer));
    WriteFile(files.OutputPath(), trial.run.output);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(files.folder, ignored);
    throw;
  }
  return files;
}

}  // namespace saintly::stress
