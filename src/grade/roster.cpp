#include "grade/roster.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>

#include "judge/boards.hpp"
#include "judge/source.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "text/characters.hpp"

namespace saintly::grade {
namespace {

namespace fs = std::filesystem;
using judge::LanguageOf;

constexpr std::uintmax_t kMostFileBytes = 4 << 20;

constexpr std::string_view kArchives = ".zip .rar .7z .tar .gz .tgz .bz2 .xz .zst .jar";
constexpr std::string_view kOtherLanguages =
    ".pas .pp .dpr .cs .fs .vb .bas .kt .scala .js .ts .rb .pl .php .lua .hs .ml .swift .d .nim "
    ".zig .jl .ipynb .sb3";
constexpr std::string_view kHeaders = ".h .hpp .hh .hxx";
constexpr std::string_view kMadeByTools =
    "venv site-packages node_modules __pycache__ __macosx cmakefiles cmakelists.txt makefile "
    "readme readme.md readme.txt thumbs.db desktop.ini";

bool IsListed(const os::Path& word, std::string_view list) {
  return judge::IsAmong(text::LowerCase(word.string()), list);
}

bool IsFolder(const os::Path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

bool IsClutter(const os::Path& path) {
  const std::string name = path.filename().string();
  std::error_code absent;
  return name.starts_with('.') || name.starts_with("cmake-build-") ||
         IsListed(name, kMadeByTools) || fs::exists(path / "pyvenv.cfg", absent);
}

std::vector<os::Path> EntriesOf(const os::Path& folder) {
  std::vector<os::Path> entries = os::ContentsOf(folder);
  std::erase_if(entries, IsClutter);
  std::ranges::sort(entries, {}, [](const os::Path& entry) {
    return judge::SortingKey((IsFolder(entry) ? entry / "" : entry).string());
  });
  return entries;
}

// A pipe could keep us waiting, and a device could have no end.
std::optional<Sentence> WhyUnreadable(const os::Path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return Sentence("It is not a plain file.");
  if (fs::file_size(file, error) <= kMostFileBytes) return std::nullopt;
  return Sentence("It is over {0} MB.", kMostFileBytes >> 20);
}

// Returns why a file that may be a solution cannot be judged.
std::optional<Sentence> WhySkipped(const os::Path& file) {
  if (LanguageOf(file.string())) return WhyUnreadable(file);
  if (IsListed(file.extension(), kArchives)) return Sentence("It is an archive: unpack it.");
  if (LanguageOf(file.stem().string())) {
    return Sentence("It has a second extension: rename it to {0}.",
                    text::Quote(file.stem().string(), 256));
  }
  if (!IsListed(file.extension(), kOtherLanguages)) return std::nullopt;
  return Sentence("It is in a language that Saintly does not run.");
}

// ann/, ann.py, ann.py.txt and ann.tar.gz are all class/ann.
os::Path WithoutExtensions(os::Path entry) {
  if (IsFolder(entry)) return entry;
  entry.replace_extension();
  if (LanguageOf(entry.string()) || entry.extension() == ".tar") entry.replace_extension();
  return entry;
}

HandedFile FileAt(const os::Path& path, const os::Path& name) {
  return {path.string(), name.generic_string(), [path] { return os::ReadFile("." / path); }};
}

class RosterReader {
 public:
  explicit RosterReader(const std::vector<std::string>& paths) : roster_{paths} {}

  void AddClass(const os::Path& folder, const std::vector<std::string>& not_students) {
    const std::size_t before = roster_.submissions.size();
    for (const os::Path& entry : EntriesOf(folder)) {
      std::error_code absent;
      const auto is_it = [&](const auto& other) { return fs::equivalent(entry, other, absent); };
      if (IsListed(entry.extension(), kHeaders) || std::ranges::any_of(not_students, is_it))
        continue;
      AddHandIn(entry, /*was_named=*/false);
    }
    if (roster_.submissions.size() > before) return;
    throw text::Worded<std::runtime_error>(
        Sentence("found no source file in {0}; unpack any archives first",
                 text::Quote(folder.string(), 256)));
  }

  // Notes and data are passed over in silence, unless a hand-in has nothing else.
  void AddHandIn(const os::Path& entry, bool was_named) {
    Student& student = StudentAt(entry);
    const std::size_t before = student.submissions.size() + student.skipped.size();
    std::vector<HandedFile> found;
    const auto hand_in = std::make_shared<HandIn>();
    if (IsFolder(entry)) {
      Walk(entry, entry, student, found);
    } else {
      found.push_back(FileAt(entry, entry.filename()));
      for (const os::Path& beside : os::EntriesOrNone("." / entry.parent_path())) {
        if (!IsListed(beside.extension(), kHeaders) || WhyUnreadable(beside)) continue;
        hand_in->push_back(FileAt(beside, beside.filename()));
      }
    }
    for (const HandedFile& file : found) {
      if (!WhyUnreadable(file.path)) hand_in->push_back(file);
      const std::optional<Sentence> reason = WhySkipped(file.path);
      if (LanguageOf(file.name) ? !reason : was_named) {
        student.submissions.push_back(roster_.submissions.size());
        roster_.submissions.push_back({file, hand_in});
      } else if (reason) {
        student.skipped.push_back({file, *reason});
      }
    }
    if (student.submissions.size() + student.skipped.size() > before) return;
    for (const HandedFile& file : found) {
      student.skipped.push_back({file, Sentence("It is not a source file.")});
    }
  }

  Roster Finish() {
    std::map<os::Path, int> namesakes;
    for (const auto& [path, student] : students_) ++namesakes[path.filename()];
    for (const auto& [path, student] : students_) {
      const bool is_unique = namesakes[path.filename()] == 1;
      roster_.students[student].name = (is_unique ? path.filename() : path).generic_string();
    }
    return std::move(roster_);
  }

 private:
  Student& StudentAt(const os::Path& entry) {
    const auto [place, is_new] =
        students_.emplace(WithoutExtensions(entry).lexically_normal(), students_.size());
    return is_new ? roster_.students.emplace_back() : roster_.students[place->second];
  }

  // A link inside a hand-in could lead to the tests or to a classmate's work, so none is followed.
  static void Walk(const os::Path& top, const os::Path& folder, Student& student,
                   std::vector<HandedFile>& found) try {
    for (const os::Path& entry : EntriesOf(folder)) {
      const HandedFile file = FileAt(entry, entry.lexically_relative(top));
      std::error_code absent;
      if (fs::is_symlink(entry, absent)) {
        student.skipped.push_back({file, Sentence("It is not a plain file.")});
      } else if (IsFolder(entry)) {
        Walk(top, entry, student, found);
      } else {
        found.push_back(file);
      }
    }
  } catch (const os::Error& error) {
    student.skipped.push_back(
        {FileAt(folder, folder.filename()),
         Sentence("It cannot be read: {0}", static_cast<const Sentence&>(error))});
  }

  Roster roster_;
  std::map<os::Path, std::size_t> students_;  // The key is a hand-in's path, less its extensions.
};

}  // namespace

Roster ReadRoster(const std::vector<std::string>& paths,
                  const std::vector<std::string>& not_students) {
  RosterReader reader(paths);
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = fs::is_directory(fs::status(path, error));
    if (error) throw os::Error(os::Action::kOpen, path, error);
    is_folder ? reader.AddClass(path, not_students) : reader.AddHandIn(path, /*was_named=*/true);
  }
  return reader.Finish();
}

}  // namespace saintly::grade
