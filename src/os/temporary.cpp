#include "os/temporary.hpp"

#include <atomic>

#include "os/native/file.hpp"
#include "os/system.hpp"
#include "words/say.hpp"

namespace saintly::os {

Temporary Temporary::FolderIn(const Path& parent, std::string_view prefix) {
  Path path = NameIn(parent, prefix);
  while (!native::MakeFolder(path, true)) path = NameIn(parent, prefix);
  return Temporary(path);
}

Temporary Temporary::Scratch() {
  const Path parent = TemporaryFolder();
  return Trying(Action::kMakeScratch, parent,
                [&] { return FolderIn(std::filesystem::absolute(parent), "saintly"); });
}

Path Temporary::NameIn(const Path& parent, std::string_view prefix) {
  static std::atomic<int> count = 0;
  return parent / Format("{}-{}-{}", prefix, native::ProcessNumber(), count++);
}

void Temporary::Remove() const {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace saintly::os
