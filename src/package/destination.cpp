#include "package/destination.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "os/deferred_signals.hpp"
#include "os/files.hpp"
#include "package/zip.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void ThrowErrno() { throw std::system_error(errno, std::generic_category()); }

// Reports a failure by the name that the user gave, not by that of a temporary file.
template <class Work>
void Writing(const std::string& name, Work work) {
  try {
    work();
  } catch (const std::system_error& error) {
    errno = error.code().value();
    FailOnFile("write", name);
  }
}

bool HoldsOurPackage(const fs::path& folder) {
  std::string title(kReadmeTitle.size(), '\0');
  if (!fs::is_regular_file(folder / kReadmeName)) return false;
  std::ifstream(folder / kReadmeName).read(title.data(), std::ssize(title));
  return title == kReadmeTitle;
}

// A scratch folder beside the destination, so that a rename can move things between them.
class Stage {
 public:
  explicit Stage(const fs::path& parent) : path_(parent / ".saintly-XXXXXX") {
    if (!mkdtemp(path_.data())) ThrowErrno();
  }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path Path(std::string_view name) const { return fs::path(path_) / name; }

 private:
  DeferredSignals deferred_;  // Ctrl-C waits until the stage is gone.
  std::string path_;
};

void WriteFolder(const fs::path& folder, const Files& files) {
  for (const auto& [name, contents] : files) {
    fs::create_directories((folder / name).parent_path());
    WriteFile(folder / name, contents);
  }
}

// A rename cannot replace a folder that has contents, so the old one first moves to `aside`.
void Replace(const fs::path& target, const fs::path& fresh, const fs::path& aside) {
  const bool displaced = fs::is_directory(target);
  if (displaced) fs::rename(target, aside);
  try {
    fs::rename(fresh, target);
  } catch (const fs::filesystem_error&) {
    if (displaced) fs::rename(aside, target);
    throw;
  }
}

}  // namespace

Destination::Destination(std::string path, bool force)
    : given_(std::move(path)),
      zip_(given_.ends_with(".zip") || given_.ends_with(".ZIP")),
      force_(force) {
  Writing(given_, [&] {
    path_ = fs::weakly_canonical(fs::absolute(given_));
    if (!path_.has_filename()) path_ = path_.parent_path();  // It ended in a slash.
    CheckMayWrite();
    if (access(path_.parent_path().c_str(), W_OK) != 0) ThrowErrno();
  });
}

void Destination::Write(const Files& files) const {
  Writing(given_, [&] {
    const Stage stage(path_.parent_path());
    const fs::path fresh = stage.Path("new");
    if (!zip_) WriteFolder(fresh, files);
    if (zip_) WriteFile(fresh, Zip(files));
    CheckMayWrite();  // Seconds have passed.
    Replace(path_, fresh, stage.Path("old"));
  });
}

bool Destination::HasValidName() const {
  const std::string name = zip_ ? path_.stem() : path_.filename();
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

void Destination::CheckMayWrite() const {
  const auto refuse = [&](std::string_view reason) {
    throw std::runtime_error(Format("'{}' {}", text::Escape(given_), reason));
  };
  if (!fs::exists(fs::symlink_status(path_))) return;
  if (zip_) {
    if (!fs::is_regular_file(path_)) refuse("exists and is not a file; choose another path");
  } else {
    if (!fs::is_directory(path_)) refuse("exists and is not a folder; choose another path");
    if (fs::equivalent(path_, ".")) refuse("is the current folder; name a new folder inside it");
    if (fs::is_empty(path_)) return;
    if (!HoldsOurPackage(path_)) {
      refuse("exists and is not a package that saintly wrote, so even --force leaves it alone");
    }
    if (fs::exists(path_ / ".git")) refuse("is a git repository, so even --force leaves it alone");
  }
  if (!force_) refuse("exists already; --force replaces it");
}

}  // namespace saintly::package
