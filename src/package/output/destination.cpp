#include "package/output/destination.hpp"

#include <filesystem>
#include <stdexcept>
#include <utility>

#include "os/files.hpp"
#include "package/layouts/layout.hpp"
#include "package/output/zip.hpp"
#include "text/escape.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

namespace fs = std::filesystem;

bool IsOurFolder(const fs::path& folder) {
  constexpr std::uintmax_t kLargestOfOurs = 64 << 20;
  Existing existing{{}, [&](const std::string& name) {
                      const fs::path path = folder / name;
                      const bool plain = fs::is_regular_file(path);
                      return plain && fs::file_size(path) < kLargestOfOurs ? os::ReadFile(path)
                                                                           : "";
                    }};
  for (const auto& entry : fs::directory_iterator(folder)) {
    existing.names.push_back(entry.path().filename().string());
  }
  return IsOurs(existing);
}

bool IsOurArchive(const fs::path& path) {
  os::InputFile archive(path);
  std::optional<Files> files = Unzip(archive);
  if (!files) return false;
  Existing existing{{}, [&](const std::string& name) { return (*files)[name]; }};
  for (const auto& file : *files) existing.names.push_back(file.first);
  return IsOurs(existing);
}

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
  if (fs::is_empty(path)) return "";
  if (!(zip ? IsOurArchive(path) : IsOurFolder(path))) {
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
