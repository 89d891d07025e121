#include "package/output/destination.hpp"

#include <filesystem>
#include <stdexcept>
#include <utility>

#include "os/files.hpp"
#include "package/output/zip.hpp"
#include "package/stored.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

namespace fs = std::filesystem;

// Why `path`, which exists, must stay as it is. Empty if it need not.
std::string Objection(const fs::path& path, const std::string& name, bool zip, bool force) {
  if (zip && !fs::is_regular_file(path)) {
    return Say("'{0}' exists and is not a file; choose another path", name);
  }
  if (!zip && !fs::is_directory(path)) {
    return Say("'{0}' exists and is not a folder; choose another path", name);
  }
  if (!zip && fs::equivalent(path, ".")) {
    return Say("'{0}' is the current folder; name a new folder inside it", name);
  }
  if (zip ? fs::is_empty(path) : os::ContentsOf(path).empty()) return "";
  if (!IsOurs(path.string())) {
    return Say(
        "'{0}' exists and is not a package that saintly wrote, so even --force leaves it alone",
        name);
  }
  if (!zip && fs::exists(path / ".git")) {
    return Say("'{0}' is a git repository, so even --force leaves it alone", name);
  }
  return force ? "" : Say("'{0}' exists already; --force replaces it", name);
}

}  // namespace

Destination::Destination(std::string path, bool force)
    : given_(std::move(path)),
      path_(os::Trying(os::Action::kWrite, given_, [&] { return os::Resolve(given_); })),
      zip_(given_.ends_with(".zip") || given_.ends_with(".ZIP")),
      force_(force) {
  CheckMayReplace();
  (zip_ ? os::CheckCanWriteFile : os::CheckCanWriteFolder)(given_);
}

void Destination::Write(const Files& files) const {
  CheckMayReplace();  // Seconds have passed.
  if (zip_) return os::WriteFile(given_, Zip(files));
  os::WriteFolder(given_, [&](const fs::path& folder) {
    for (const auto& [name, contents] : files) {
      fs::create_directories((folder / name).parent_path());
      os::WriteFile(folder / name, contents);
    }
  });
}

bool Destination::HasPlainName() const {
  const std::string name = (zip_ ? path_.stem() : path_.filename()).string();
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
}

void Destination::CheckMayReplace() const {
  const std::string objection = os::Trying(os::Action::kWrite, given_, [&] {
    return fs::exists(path_) ? Objection(path_, text::Escape(given_), zip_, force_) : "";
  });
  if (!objection.empty()) throw std::runtime_error(objection);
}

}  // namespace saintly::package
