#include "grade/roster.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>
#include <stdexcept>

#include "judge/source.hpp"
#include "os/system.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::grade {
namespace {

namespace fs = std::filesystem;
using judge::LanguageOf;

[[noreturn]] void RefuseClass(const Sentence& why) { throw text::Worded<std::runtime_error>(why); }

// This is whose an entry at the top of a class is.
struct Owner {
  std::string name;
  std::string number{};
  std::string file_name{};  // The student called the file so, before a site renamed it.
};

// std::regex needs stack for each letter, and no site writes longer names.
bool Matches(const std::string& name, const std::regex& pattern, std::smatch& parts) {
  return name.size() < 256 && std::regex_match(name, parts, pattern);
}

// Reads a name such as "Ann Lee_481201_assignsubmission_file", which a file's own name may follow.
std::optional<Owner> MoodleOwner(const Entry& entry) {
  static const std::regex kPattern("(.+?)_([0-9]+)_assignsubmission_[a-z]+_?(.*)");
  std::smatch parts;
  if (!Matches(entry.name, kPattern, parts)) return std::nullopt;
  return Owner{parts[1], parts[2], parts[3]};
}

// Reads a name such as "leeann_LATE_10231_5567001_main.cpp". Typed text and links have no file
// number.
std::optional<Owner> CanvasOwner(const Entry& entry) {
  static const std::regex kPattern(
      "([^_A-Z ]+)(?:_LATE|_late)?_([0-9]{2,})_(?:[0-9]{2,}_(.+)|((?:text|link)[.]html))");
  std::smatch parts;
  if ((entry.IsFolder() && !entry.is_zip) || !Matches(entry.name, kPattern, parts)) return {};
  return Owner{parts[1], parts[2], parts[parts[3].matched ? 3 : 4]};
}

// ann/, ann.py, ann.py.txt and ann.tar.gz are all ann's, but kim.go.py is kim.go's.
Owner PlainOwner(const Entry& entry) {
  os::Path name = entry.name;
  if (entry.IsFolder() && !entry.is_zip) return {entry.name};
  name.replace_extension();
  const bool has_second = LanguageOf(name.string()) || name.extension() == ".tar";
  if (has_second && !LanguageOf(entry.name)) name.replace_extension();
  return {name.string()};
}

// A student could give a file a name like Canvas's by chance, so most entries must have one.
bool IsCanvas(const std::vector<Entry>& entries) {
  const auto count = std::ranges::count_if(
      entries, [](const Entry& entry) { return CanvasOwner(entry).has_value(); });
  return 2 * count > std::ssize(entries);
}

std::optional<Owner> OwnerAtASite(const Entry& entry, bool is_canvas) {
  const std::optional<Owner> owner = MoodleOwner(entry);
  return owner || !is_canvas ? owner : CanvasOwner(entry);
}

bool IsFromASite(const std::vector<Entry>& entries) {
  return IsCanvas(entries) || std::ranges::any_of(entries, [](const Entry& one) {
           return MoodleOwner(one).has_value();
         });
}

// Canvas calls a file that was handed in again "util-1.h", which other files know as "util.h".
void AddFirstNames(HandIn& hand_in) {
  static const std::regex kPattern("(.+)-([0-9]{1,4})([.][^./]+)");
  std::map<std::string, std::pair<int, Entry>> latest;
  for (const Entry& file : hand_in.files) {
    std::smatch parts;
    if (!Matches(file.name, kPattern, parts)) continue;
    auto& [version, newest] = latest[parts.str(1) + parts.str(3)];
    if (std::stoi(parts[2]) >= version)
      std::tie(version, newest) = std::pair(std::stoi(parts[2]), file);
  }
  for (auto& [name, found] : latest) {
    if (std::ranges::count(hand_in.files, name, &Entry::name) > 0) continue;
    hand_in.files.emplace_back(found.second).name = name;
  }
}

// Returns how many of the entries hold a program that stands alone, as a classmate's would.
int CountPrograms(const std::vector<Entry>& entries) {
  std::set<std::string> names_used;
  std::vector<HandIn> parts(entries.size());
  std::vector<std::pair<std::size_t, std::string>> scripts;
  std::set<std::size_t> programs;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    parts[i].Add(entries[i]);
    for (const Entry& source : parts[i].sources) {
      const judge::SourceLanguage language = *LanguageOf(source.name);
      const bool is_script = language == judge::SourceLanguage::kPython;
      if (is_script) scripts.emplace_back(i, os::Path(source.name).stem().string());
      std::string before;
      for (const judge::Token& token : Tokenise(source.read(), language)) {
        if (!is_script && token.Is("main")) programs.insert(i);
        if (is_script && (before == "import" || before == "from")) names_used.insert(token.text);
        before = token.text;
      }
    }
  }
  for (const auto& [i, name] : scripts) {
    if (!names_used.contains(name)) programs.insert(i);
  }
  return static_cast<int>(programs.size());
}

class RosterReader {
 public:
  RosterReader(const std::vector<std::string>& paths, const RosterOptions& options)
      : options_(options), roster_{paths} {}

  void AddClass(const Entry& folder) {
    const std::size_t before = roster_.submissions.size();
    std::vector<Entry> entries = StudentsEntries(folder);
    if (const std::optional<Entry> inner = ClassInside(folder, entries)) return AddClass(*inner);
    std::vector<Entry> headers;
    std::ranges::copy_if(entries, std::back_inserter(headers), IsHeader);
    const bool is_from_a_site = IsFromASite(entries);
    const bool is_canvas = IsCanvas(entries);
    for (const Entry& entry : entries) {
      const std::optional<Owner> owner = OwnerAtASite(entry, is_canvas);
      // Among a site's files, one that is no student's is the coach's own, such as a list of marks.
      const bool is_stray = is_from_a_site && !entry.IsFolder() && !LanguageOf(entry.name);
      if (!owner && (IsHeader(entry) || is_stray)) continue;
      AddEntry(entry, owner, headers);
    }
    FinishHandIns();
    if (roster_.submissions.size() > before) return;
    RefuseClass(Sentence("found no source file in {0}", text::Quote(folder.path, 256)));
  }

  // The headers beside a loose file belong to it, but not if a site gave them to a student.
  void AddNamed(const Entry& entry, bool is_canvas) {
    std::vector<Entry> headers;
    for (const os::Path& beside : os::EntriesOrNone("." / os::Path(entry.path).parent_path())) {
      if (IsHeader({"", beside.filename().string()})) headers.push_back(EntryAt(beside));
    }
    const std::optional<Owner> owner = OwnerAtASite(entry, is_canvas);
    if (owner || entry.IsFolder() || LanguageOf(entry.name)) return AddEntry(entry, owner, headers);
    FinishHandIns();
    roster_.students[StudentAt(entry, PlainOwner(entry))].submissions.push_back(
        roster_.submissions.size());
    roster_.submissions.push_back({entry});
  }

  Roster Finish() {
    FinishHandIns();
    std::map<std::string, int> namesakes;
    for (Student& student : roster_.students)
      namesakes[student.name] += student.number.empty() ? 1 : 0;
    for (const auto& [key, place] : students_) {
      Student& student = roster_.students[place];
      if (student.number.empty() && namesakes[student.name] > 1) student.name = key;
      const auto has_other = !student.submissions.empty() || !student.skipped.empty();
      if (!has_other) student.skipped = others_[place];
    }
    return std::move(roster_);
  }

 private:
  struct Open {
    std::size_t student;
    std::shared_ptr<HandIn> hand_in;
    bool is_from_a_site;
  };

  std::vector<Entry> StudentsEntries(const Entry& folder) const {
    std::vector<Entry> entries = folder.list();
    std::erase_if(entries, [&](const Entry& entry) {
      std::error_code absent;
      const auto is_it = [&](const auto& other) {
        return fs::equivalent(entry.path, other, absent);
      };
      return IsClutter(entry) || std::ranges::any_of(options_.not_students, is_it) ||
             fs::exists(os::Path(entry.path) / "pyvenv.cfg", absent);
    });
    return entries;
  }

  // Returns the folder that is the real class, if there is one folder too many.
  std::optional<Entry> ClassInside(const Entry& folder, const std::vector<Entry>& entries) const {
    std::optional<Entry> only;
    for (const Entry& entry : entries) {
      if (!entry.IsFolder() && !LanguageOf(entry.name)) continue;
      if (!entry.IsFolder() || MoodleOwner(entry) || CanvasOwner(entry)) return std::nullopt;
      // A zip may lie beside the folder that it was unpacked to.
      if (only && PlainOwner(*only).name != PlainOwner(entry).name) return std::nullopt;
      if (!only || only->is_zip) only = entry;
    }
    if (!only || IsFromASite(entries)) return std::nullopt;
    std::vector<Entry> inside;
    try {
      inside = StudentsEntries(*only);
    } catch (const Sentence&) {
      return std::nullopt;  // The student's row will say why it cannot be read.
    }
    const bool is_wrapper = folder.is_zip || PlainOwner(folder).name == PlainOwner(*only).name;
    const bool has_several = CountPrograms(inside) > 1;
    if (IsFromASite(inside) || (is_wrapper && has_several) || ClassInside(*only, inside))
      return only;
    if (!has_several) return std::nullopt;
    RefuseClass(
        Sentence("{0} holds only {1}, which has several programs; if that is the class, grade it "
                 "itself, and "
                 "if it is one student's, grade it with --students",
                 text::Quote(folder.path, 256), text::Quote(only->path, 256)));
  }

  // A site's number tells two people with one name apart. Without one, the entry's folder does.
  std::size_t StudentAt(const Entry& entry, const Owner& owner) {
    const os::Path folder = os::Path(entry.path).lexically_normal().parent_path();
    const std::string key = owner.number.empty() ? (folder / owner.name).generic_string()
                                                 : owner.name + '\n' + owner.number;
    const auto [place, is_new] = students_.emplace(key, roster_.students.size());
    if (is_new) roster_.students.push_back({owner.name, owner.number});
    return place->second;
  }

  // All that a site kept for one student is one hand-in. Any other entry is a hand-in of its own.
  void AddEntry(Entry entry, const std::optional<Owner>& owner, const std::vector<Entry>& headers) {
    const std::size_t student = StudentAt(entry, owner.value_or(PlainOwner(entry)));
    auto open = std::ranges::find_if(open_, [&](const Open& one) {
      return owner && one.is_from_a_site && one.student == student;
    });
    if (open == open_.end()) {
      open = open_.insert(open, {student, std::make_shared<HandIn>(), owner.has_value()});
    }
    HandIn& hand_in = *open->hand_in;
    const auto is_taken = [&](const std::string& name) {
      return std::ranges::any_of(hand_in.files,
                                 [&](const Entry& file) { return os::IsWithin(file.name, name); });
    };
    const bool is_renamed = owner && !owner->file_name.empty();
    if (is_renamed && !is_taken(owner->file_name)) entry.name = owner->file_name;
    const bool shares_the_top = owner && entry.IsFolder() && (is_renamed || !hand_in.files.empty());
    hand_in.Add(entry, shares_the_top ? entry.name + '/' : "");
    if (owner || entry.IsFolder() || hand_in.sources.empty()) return;
    for (const Entry& header : headers) hand_in.Add(header);
  }

  void FinishHandIns() {
    for (const auto& [place, hand_in, is_from_a_site] : std::exchange(open_, {})) {
      if (is_from_a_site) AddFirstNames(*hand_in);
      Student& student = roster_.students[place];
      for (const Entry& source : hand_in->sources) {
        student.submissions.push_back(roster_.submissions.size());
        roster_.submissions.push_back({source, hand_in});
      }
      std::ranges::copy(hand_in->skipped, std::back_inserter(student.skipped));
      std::ranges::copy(hand_in->others, std::back_inserter(others_[place]));
    }
  }

  const RosterOptions& options_;
  Roster roster_;
  std::map<std::string, std::size_t>
      students_;            // This has each student's place, by StudentAt()'s key.
  std::vector<Open> open_;  // These hand-ins may still get more files.
  std::map<std::size_t, std::vector<SkippedFile>> others_;
};

}  // namespace

Roster ReadRoster(const std::vector<std::string>& paths, const RosterOptions& options) {
  std::vector<Entry> entries;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::exists(fs::status(path, error))) throw os::Error(os::Action::kOpen, path, error);
    entries.push_back(EntryAt(path));
  }
  const bool is_canvas = IsCanvas(entries);
  RosterReader reader(paths, options);
  for (const Entry& entry : entries) {
    const bool is_class =
        entry.IsFolder() && !options.paths_are_students && !OwnerAtASite(entry, is_canvas);
    is_class ? reader.AddClass(entry) : reader.AddNamed(entry, is_canvas);
  }
  return reader.Finish();
}

}  // namespace saintly::grade
