#include "os/temporary.hpp"

#include <atomic>
#include <filesystem>

#include "os/native/file.hpp"
#include "os/system.hpp"
#include "words/say.hpp"

namespace saintly::os {
namespace {

// A program may have taken our rights from a folder that it made.
void Unlock(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_symlink(path, ignored)) return;
  std::filesystem::permissions(path, std::filesystem::perms::owner_all,
                               std::filesystem::perm_options::add, ignored);
  for (const Path& entry : EntriesOrNone(path)) Unlock(entry);
}

}  // namespace

Temporary Temporary::FolderIn(const Path& parent, std::string_view prefix) {
  Path path = NameIn(parent, prefix);
  while (!native::MakeFolder(path, true)) path = NameIn(parent, prefix);
  return Temporary(path);
}

Temporary Temporary::Scratch() {
  const Path parent = TemporaryFolder();
  return Trying(Action::kMakeScratch, parent,
                [&] { return FolderIn(std::filesystem::canonical(parent), "saintly"); });
}

Path Temporary::NameIn(const Path& parent, std::string_view prefix) {
  static std::atomic<int> count = 0;
  return parent / Format("{}-{}-{}", prefix, native::ProcessNumber(), count++);
}

void Temporary::Remove() const {
  std::error_code error;
  std::filesystem::remove_all(path_, error);
  if (!error) return;
  Unlock(path_);
  std::filesystem::remove_all(path_, error);
}

}  // namespace saintly::os
