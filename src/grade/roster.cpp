#include "grade/roster.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>

#include "os/error.hpp"
#include "judge/boards.hpp"
#include "judge/source.hpp"
#include "text/characters.hpp"

namespace saintly::stress {
namespace {

namespace fs = std::filesystem;

// Each list has a space on both sides of every word.
constexpr std::string_view kArchives = " .zip .rar .7z .tar .gz .tgz .bz2 .xz .zst .jar ";
constexpr std::string_view kOtherLanguages =
    " .pas .pp .dpr .cs .fs .vb .bas .kt .scala .js .ts .rb .pl .php .lua .hs .ml .swift .d .nim "
    ".zig .jl .ipynb .sb3 ";
constexpr std::string_view kHeaders = " .h .hpp .hh .hxx ";
constexpr std::string_view kMadeByTools =
    " venv site-packages node_modules __pycache__ __macosx cmakefiles cmakelists.txt makefile "
    "readme readme.md readme.txt thumbs.db desktop.ini ";

bool IsListed(std::string_view list, const os::Path& word) {
  const std::string lower = LowerCase(word.string());
  return lower.find(' ') == std::string::npos && list.find(' ' + lower + ' ') != std::string::npos;
}

bool IsFolder(const os::Path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

bool IsNoSolution(const os::Path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with("cmake-build-") ||
         IsListed(kMadeByTools, name) || IsListed(kHeaders, path.extension());
}

// In the order of the whole paths of the files below them.
std::vector<os::Path> EntriesOf(const os::Path& folder) {
  std::vector<os::Path> entries;
  os::Trying(os::Action::kRead, folder, [&] {
    for (const auto& entry : fs::directory_iterator(folder)) entries.push_back(entry.path());
  });
  std::erase_if(entries, IsNoSolution);
  std::ranges::sort(entries, {}, [](const os::Path& entry) {
    return SortingKey((IsFolder(entry) ? entry / "" : entry).string());
  });
  return entries;
}

// Of a file that may be a solution, though we cannot judge it.
std::optional<Sentence> WhySkipped(const os::Path& file) {
  if (IsListed(kArchives, file.extension())) return Sentence("It is an archive: unpack it.");
  if (DialectOf(file.stem().string())) {
    return Sentence("It has a second extension: rename it to {0}.",
                    text::Quote(file.stem().string(), 256));
  }
  if (!IsListed(kOtherLanguages, file.extension())) return std::nullopt;
  return Sentence("It is in a language that Saintly does not run.");
}

// ann/, ann.py, ann.py.txt and ann.tar.gz are all class/ann.
os::Path WithoutExtensions(os::Path entry) {
  if (IsFolder(entry)) return entry;
  entry.replace_extension();
  if (DialectOf(entry.string()) || entry.extension() == ".tar") entry.replace_extension();
  return entry;
}

class RosterReader {
 public:
  void AddFile(const os::Path& file) { AddSource(file, StudentAt(file)); }

  void AddClass(const os::Path& folder, const std::vector<std::string>& not_students) {
    const std::size_t before = roster_.sources.size();
    for (const os::Path& entry : EntriesOf(folder)) {
      std::error_code absent;
      const auto is_it = [&](const auto& other) { return fs::equivalent(entry, other, absent); };
      if (std::ranges::none_of(not_students, is_it)) AddHandIn(entry, StudentAt(entry));
    }
    if (roster_.sources.size() > before) return;
    throw text::Worded<std::runtime_error>(
        Sentence("found no source file in {0}; unpack any archives first",
                 text::Quote(folder.string(), 256)));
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

  void AddSource(const os::Path& file, Student& student) {
    student.sources.push_back(roster_.sources.size());
    roster_.sources.push_back(file.string());
  }

  // Notes and data are passed over in silence, unless a hand-in has nothing else.
  void AddHandIn(const os::Path& entry, Student& student) {
    const std::size_t before = student.sources.size() + student.skipped.size();
    std::vector<os::Path> others;
    Walk(entry, student, others);
    if (student.sources.size() + student.skipped.size() > before) return;
    for (const os::Path& file : others) {
      student.skipped.push_back({file.string(), Sentence("It is not a source file.")});
    }
  }

  void Walk(const os::Path& path, Student& student, std::vector<os::Path>& others) try {
    if (IsFolder(path)) {
      for (const os::Path& entry : EntriesOf(path)) {
        std::error_code absent;
        const bool may_loop = IsFolder(entry) && fs::is_symlink(entry, absent);
        if (!may_loop && !fs::exists(entry / "pyvenv.cfg", absent)) Walk(entry, student, others);
      }
    } else if (DialectOf(path.string())) {
      AddSource(path, student);
    } else if (const std::optional<Sentence> reason = WhySkipped(path)) {
      student.skipped.push_back({path.string(), *reason});
    } else {
      others.push_back(path);
    }
  } catch (const os::Error& error) {
    const Sentence& cause = error;
    student.skipped.push_back({path.string(), Sentence("It cannot be read: {0}", cause)});
  }

  Roster roster_;
  std::map<os::Path, std::size_t> students_;  // By their path, without its extensions.
};

}  // namespace

std::string LowerCase(std::string name) {
  for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return name;
}

const Student& Roster::AuthorOf(const std::string& source) const {
  const std::size_t place = std::ranges::find(sources, source) - sources.begin();
  return *std::ranges::find_if(
      students, [&](const Student& one) { return std::ranges::count(one.sources, place) > 0; });
}

Roster ReadRoster(const std::vector<std::string>& paths,
                  const std::vector<std::string>& not_students) {
  RosterReader reader;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = fs::is_directory(fs::status(path, error));
    if (error) throw os::Error(os::Action::kOpen, path, error);
    is_folder ? reader.AddClass(path, not_students) : reader.AddFile(path);
  }
  return reader.Finish();
}

}  // namespace saintly::stress
