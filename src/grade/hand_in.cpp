#include "grade/hand_in.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>

#include "judge/boards.hpp"
#include "judge/source.hpp"
#include "os/files.hpp"
#include "package/zip.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::grade {
namespace {

namespace fs = std::filesystem;
using judge::LanguageOf;

// docs/grade.md states these limits.
constexpr int kMostFileMegabytes = 4;
constexpr int kMostMegabytes = 64;  // This bounds a hand-in, and a zip inside a zip.
constexpr std::size_t kMostEntries = 5000;
constexpr int kMostZips = 3;  // So many zips may lie one inside another in a hand-in.
constexpr int kMostDepth = 20;
constexpr std::size_t kLongestName = 255;

constexpr std::string_view kArchives = ".rar .7z .tar .gz .tgz .bz2 .xz .zst .jar";
constexpr std::string_view kOtherLanguages =
    ".pas .pp .dpr .cs .fs .vb .bas .kt .scala .js .ts .rb .pl .php .lua .hs .ml .swift .d .nim "
    ".zig .jl .ipynb .sb3";
constexpr std::string_view kMadeBySystems = "__macosx thumbs.db desktop.ini .ds_store";
constexpr std::string_view kMadeByTools =
    "venv site-packages node_modules __pycache__ cmakefiles cmakelists.txt makefile readme "
    "readme.md readme.txt";

bool IsListed(const os::Path& word, std::string_view list) {
  return judge::IsAmong(text::LowerCase(word.string()), list);
}

bool IsOver(std::uint64_t bytes, int megabytes) { return bytes > std::uint64_t(megabytes) << 20; }

std::vector<Entry> Sorted(std::vector<Entry> entries) {
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return judge::SortingKey(entry.name + (entry.IsFolder() && !entry.is_zip ? "/" : ""));
  });
  return entries;
}

using ZipEntries = std::vector<package::ZipEntry>;
std::vector<Entry> ListZipFolder(const std::string& path, const ZipEntries& zipped);

// A zip is opened only when it is listed.
Entry WithZipOpened(Entry file, std::function<ZipEntries()> open) {
  file.is_zip = IsListed(os::Path(file.name).extension(), ".zip");
  if (file.is_zip) {
    file.list = [path = file.path, open = std::move(open)] { return ListZipFolder(path, open()); };
  }
  return file;
}

Entry ZippedFile(const std::string& folder, const package::ZipEntry& zipped) {
  Entry file{folder + '/' + zipped.name, zipped.name, zipped.size, zipped.read};
  if (zipped.is_link) file.problem = Sentence("It is not a plain file.");
  if (IsOver(zipped.size, kMostMegabytes)) {
    file.problem = Sentence("It is over {0} MB.", kMostMegabytes);
  }
  if (file.problem) return file;
  return WithZipOpened(file, [read = zipped.read] { return package::ReadZip(read()); });
}

// The names of `zipped` lead from the folder at `path`.
std::vector<Entry> ListZipFolder(const std::string& path, const ZipEntries& zipped) {
  std::map<std::string, Entry> entries;
  std::map<std::string, std::shared_ptr<ZipEntries>> folders;
  for (package::ZipEntry one : zipped) {
    const std::size_t slash = one.name.find('/');
    if (slash == std::string::npos) {
      if (!one.name.empty()) entries.insert_or_assign(one.name, ZippedFile(path, one));
      continue;
    }
    std::shared_ptr<ZipEntries>& below = folders[one.name.substr(0, slash)];
    if (!below) below = std::make_shared<ZipEntries>();
    one.name.erase(0, slash + 1);
    below->push_back(std::move(one));
  }
  for (const auto& [name, below] : folders) {
    Entry& folder = entries[name] = {Format("{}/{}", path, name), name};
    folder.list = [inner = folder.path, zips = below] { return ListZipFolder(inner, *zips); };
  }
  std::vector<Entry> listed;
  listed.reserve(entries.size());
  for (auto& [name, entry] : entries) listed.push_back(std::move(entry));
  return Sorted(std::move(listed));
}

// A pipe could keep us waiting, and a device could have no end.
Entry DiskEntry(const os::Path& path, int depth) {
  Entry entry{path.string(), path.filename().string()};
  std::error_code absent;
  // The coach may link to a hand-in, but a link inside one could lead to the tests or a classmate.
  const fs::file_status status =
      depth > 1 ? fs::symlink_status(path, absent) : fs::status(path, absent);
  if (fs::is_directory(status)) {
    entry.list = [path, depth] {
      std::vector<Entry> entries;
      for (const os::Path& one : os::ContentsOf(path)) entries.push_back(DiskEntry(one, depth + 1));
      return Sorted(std::move(entries));
    };
    return entry;
  }
  if (!fs::is_regular_file(status)) {
    entry.problem = Sentence("It is not a plain file.");
    return entry;
  }
  entry.size = fs::file_size(path, absent);
  entry.read = [path] { return os::ReadFile("." / path); };
  return WithZipOpened(entry, [path] { return package::ReadZipFile(path); });
}

// Returns why a file that may be a solution is none that we can judge.
std::optional<Sentence> WhyNoSource(const os::Path& name) {
  if (IsListed(name.extension(), kArchives)) {
    return Sentence("It is an archive, but no zip: unpack it.");
  }
  if (LanguageOf(name.stem().string())) {
    return Sentence("It has a second extension: rename it to {0}.",
                    text::Quote(name.stem().string(), 256));
  }
  if (!IsListed(name.extension(), kOtherLanguages)) return std::nullopt;
  return Sentence("It is in a language that Saintly does not run.");
}

}  // namespace

Entry EntryAt(const os::Path& path) {
  Entry entry = DiskEntry(path, 0);
  const os::Path whole = fs::absolute(path).lexically_normal();
  entry.name = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
  return entry;
}

bool IsClutter(const Entry& entry) {
  return entry.name.starts_with('.') || entry.name.starts_with("cmake-build-") ||
         IsListed(entry.name, kMadeBySystems) || IsListed(entry.name, kMadeByTools);
}

bool IsHeader(const Entry& entry) {
  return !entry.IsFolder() && IsListed(os::Path(entry.name).extension(), ".h .hpp .hh .hxx");
}

void HandIn::Add(const Entry& entry, const std::string& within) {
  if (entry.IsFolder()) return Walk(entry, within, entry.is_zip ? 1 : 0, 0);
  Entry file = entry;
  file.name.insert(0, within);
  AddFile(std::move(file));
}

void HandIn::AddFile(Entry file) {
  const bool is_source = LanguageOf(file.name).has_value();
  if (!file.problem && IsOver(file.size, kMostFileMegabytes)) {
    file.problem = Sentence("It is over {0} MB.", kMostFileMegabytes);
  }
  // Data may fill only half of the room, so that it leaves some for a source that comes later.
  if (!file.problem && IsOver(bytes_ + file.size, kMostMegabytes / (is_source ? 1 : 2))) {
    file.problem = Sentence("The hand-in is over {0} MB.", kMostMegabytes);
  }
  // A zip's entry may be damaged or need a password, which only reading it shows.
  if (!file.problem) {
    try {
      file.read();
    } catch (const Sentence& error) {
      file.problem = Sentence("It cannot be read: {0}", error);
    }
  }
  if (!file.problem) {
    bytes_ += file.size;
    files.push_back(file);
    if (is_source) return sources.push_back(file);
  }
  const bool is_zip = IsListed(os::Path(file.name).extension(), ".zip");
  const std::optional<Sentence> reason =
      is_source || is_zip ? file.problem : WhyNoSource(file.name);
  (reason ? skipped : others)
      .push_back({file, reason.value_or(Sentence("It is not a source file."))});
}

void HandIn::Walk(const Entry& folder, const std::string& within, int zips, int depth) try {
  if (zips > kMostZips || depth > kMostDepth) {
    return skipped.push_back({folder, Sentence("It lies too deep in folders or zips.")});
  }
  const std::vector<Entry> entries = folder.list();
  if (folder.is_zip && entries.empty()) others.push_back({folder, Sentence("It is empty.")});
  if (std::ranges::count(entries, "pyvenv.cfg", &Entry::name) > 0 && depth > 0) return;
  for (Entry entry : entries) {
    if (++entries_ > kMostEntries) {
      if (entries_ > kMostEntries + 1) return;
      return skipped.push_back({folder, Sentence("The hand-in has over {0} files.", kMostEntries)});
    }
    if (IsListed(entry.name, kMadeBySystems)) continue;
    const bool is_left_out = IsClutter(entry);
    if (entry.name.size() > kLongestName) entry.problem = Sentence("Its name is too long.");
    entry.name.insert(0, within);
    if (is_left_out) {
      others.push_back({entry, Sentence("It is not a source file.")});
    } else if (entry.IsFolder() && !entry.problem) {
      Walk(entry, entry.name + '/', zips + (entry.is_zip ? 1 : 0), depth + 1);
    } else {
      AddFile(std::move(entry));
    }
  }
} catch (const Sentence& error) {
  skipped.push_back({folder, Sentence("It cannot be read: {0}", error)});
}

}  // namespace saintly::grade
