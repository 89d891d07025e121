#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "os/aside.hpp"
#include "os/files.hpp"
#include "package/layouts/layout.hpp"
#include "package/stored.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

namespace fs = std::filesystem;

// Says why `path`, which exists, must stay as it is. Returns "" if it may be replaced.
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

// Returns the name of the file that says that we wrote `files`. It is empty if there is none.
std::string HeadingFileOf(const Files& files) {
  const auto read = [&](const std::string& name) {
    return files.contains(name) ? files.at(name) : "";
  };
  return FileWithHeading({std::ssize(files), read});
}

// Judges refuse further files, so the fingerprint of a package is a last comment in its README or
// config.yml. A flat package has neither file, and stays as it is.
Files WithFingerprint(Files files) {
  const std::string heading = HeadingFileOf(files);
  if (heading.empty()) return files;
  std::string listing;
  for (const auto& [name, contents] : files) listing += name + '\0' + os::Fingerprint(contents);
  files[heading] += Format("\n# fingerprint {}\n", os::Fingerprint(listing));
  return files;
}

// The last test of a flat package follows from all of its other files, and IsOurs() has checked it.
// A small board might match by chance, and the last answer is not covered.
bool IsFlatUnchanged(const Files& files) {
  constexpr int kFewestCoins = 20;
  const auto board_file = files.find(Format("{}.in", files.size() / 2));
  const auto answer_file = files.find(Format("{}.out", files.size() / 2));
  if (board_file == files.end() || answer_file == files.end()) return false;
  const Board board = ParseBoard(board_file->second);
  return board.CoinCount() >= kFewestCoins && answer_file->second == ToText(Referee(board));
}

// Returns whether the files of a package of ours are sure to be just as we wrote them.
bool IsUnchanged(const Files& files) {
  const std::string heading = HeadingFileOf(files);
  if (heading.empty()) return IsFlatUnchanged(files);
  Files bare = files;
  std::string& text = bare[heading];
  text = text.substr(0, text.rfind("\n# fingerprint "));
  return WithFingerprint(bare) == files;
}

// Adds `name` and all below it to `files`. Returns false at anything that we would not have
// written: a link, an empty folder, a file that cannot be read, or more bytes than there is `room`
// for.
bool Gather(const fs::path& root, const fs::path& name, Files& files, std::uintmax_t& room) try {
  const fs::file_status status = fs::symlink_status(root / name);
  if (fs::is_directory(status)) {
    const std::vector<fs::path> entries(fs::directory_iterator(root / name), {});
    return !entries.empty() && std::ranges::all_of(entries, [&](const fs::path& entry) {
      return Gather(root, name / entry.filename(), files, room);
    });
  }
  if (!fs::is_regular_file(status) || fs::file_size(root / name) > room) return false;
  room -= (files[name.generic_string()] = os::ReadFile(root / name)).size();
  return true;
} catch (const std::system_error&) {
  return false;
}

bool IsFolderUnchanged(const fs::path& folder, const std::vector<fs::path>& names) {
  Files files;
  std::uintmax_t room = 256 << 20;
  const auto gather = [&](const fs::path& name) { return Gather(folder, name, files, room); };
  return std::ranges::all_of(names, gather) && IsUnchanged(files);
}

// We compress nothing, so the files of an archive of ours are smaller than it is.
bool IsArchiveUnchanged(const fs::path& path) try {
  const std::string bytes = os::ReadFile(path);
  if (bytes.empty()) return true;
  Files files;
  std::uint64_t room = bytes.size();
  for (const ZipEntry& entry : ReadZip(bytes)) {
    if (entry.size > room) return false;
    room -= (files[entry.name] = entry.read()).size();
  }
  return Zip(files) == bytes && IsUnchanged(files);
} catch (const text::Worded<std::runtime_error>&) {
  return false;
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
  CheckMayReplace();  // Seconds have passed since the first check.
  const Files stored = WithFingerprint(files);
  const std::string_view note =
      Mark("the earlier package may hold work of yours, so it is kept in {0}");
  fs::path beside = path_.parent_path() / (zip_ ? path_.stem() : path_.filename());
  beside += "-earlier";
  if (zip_) {
    if (fs::exists(path_) && !IsArchiveUnchanged(path_))
      os::Aside(path_.parent_path(), {beside}).Copy(path_.filename(), note);
    return os::WriteFile(given_, Zip(stored));
  }
  const auto fill = [&](const fs::path& folder) {
    for (const auto& [name, contents] : stored) {
      fs::create_directories((folder / name).parent_path());
      os::WriteFile(folder / name, contents);
    }
  };
  // Nothing can be moved out of a mount point, or into a closed parent. A hidden folder inside then
  // serves, as its files are not taken for tests.
  const auto rescue = [&](const std::vector<fs::path>& names) {
    if (!IsFolderUnchanged(path_, names))
      os::Aside(path_, {beside, path_ / ".earlier"}).Move(names, note);
  };
  os::WriteFolder(given_, fill, rescue);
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
