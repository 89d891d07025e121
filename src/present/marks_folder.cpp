#include "present/marks_folder.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "judge/excerpt.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "present/json.hpp"
#include "present/pages.hpp"
#include "present/tables.hpp"
#include "saintly/text.hpp"
#include "saintly/version.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudentRow, name, number, has_mark, subtasks, points, passed,
                                   tests, verdict, slowest, memory, file_path, file_name, cause,
                                   advice, edit, other_files, fingerprints)

namespace {

namespace fs = std::filesystem;

constexpr const char* kRecordName = ".saintly-marks";

// This is all that the folder says of one student, so that a later run can say it again.
struct StoredRow : LinkedRow {
  Json results;  // This is the student's part of results.json.
};

// The record is what the folder knows of itself. Its file has a line of JSON, after that line's
// fingerprint.
struct FolderRecord {
  std::string exam;                              // This is the fingerprint of the tests and limits.
  std::map<std::string, std::string> written{};  // These are the fingerprints of our files.
  std::vector<StoredRow> rows{};
  bool has_shared_mistakes = false;
};

// Returns nothing if the record is missing, was changed, or is for other tests or limits.
std::optional<FolderRecord> ReadRecord(const os::Path& folder, const std::string& exam) try {
  if (!fs::is_regular_file(folder / kRecordName)) return std::nullopt;
  const std::string text = os::ReadFile(folder / kRecordName);
  const std::string line = text.substr(text.find('\n') + 1);
  if (!text.starts_with(os::Fingerprint(line))) return std::nullopt;
  const Json json = Json::parse(line);
  if (json.at("exam") != exam) return std::nullopt;
  FolderRecord record{exam, json.at("written"), {}, json.at("has_shared_mistakes")};
  for (const Json& row : json.at("rows")) {
    const StudentRow printed = nlohmann::json(row.at("row"));
    record.rows.push_back({{printed, row.at("link")}, row.at("results")});
  }
  return record;
} catch (const Json::exception&) {
  return std::nullopt;  // Another release wrote the record, in another form.
}

void WriteRecord(const os::Path& folder, const FolderRecord& record) {
  Json rows = Json::array();
  for (const StoredRow& stored : record.rows) {
    rows.push_back(
        {{"row", nlohmann::json(stored.row)}, {"link", stored.link}, {"results", stored.results}});
  }
  const std::string line = report::Dump({{"exam", record.exam},
                                         {"written", record.written},
                                         {"has_shared_mistakes", record.has_shared_mistakes},
                                         {"rows", rows}});
  os::WriteFile(folder / kRecordName, os::Fingerprint(line) + '\n' + line);
}

bool IsOurPage(const os::Path& file) {
  return file.extension() == ".html" && fs::is_regular_file(file) &&
         IsMarksPage(os::ReadFile(file));
}

// Returns the names of the files that any release may have saved in the folder.
std::vector<os::Path> EarlierResults(const os::Path& folder) {
  std::vector<os::Path> names;
  for (const char* name : {"index.html", "marks.csv", "marks.xlsx", "results.json", kRecordName}) {
    if (fs::exists(folder / name)) names.emplace_back(name);
  }
  if (!fs::is_directory(folder / "students")) return names;
  for (const os::Path& file : os::ContentsOf(folder / "students")) {
    if (IsOurPage(file)) names.push_back("students" / file.filename());
  }
  return names;
}

// Returns a name that every system can hold, and that needs no escape in a link. `taken` has the
// names in use in lower case, as some systems ignore letter case.
std::string NewPageName(const std::string& student, std::set<std::string>& taken) {
  constexpr std::size_t kLongestName = 200;
  std::string stem(FirstBytes(student, kLongestName));
  for (char& c : stem)
    c = std::string_view(R"(/\:*?"<>|#%)").find(c) == std::string::npos ? c : '_';
  if (os::IsDeviceName(stem)) stem.insert(0, "_");
  std::string page = Format("students/{}.html", stem);
  for (int n = 2; !taken.insert(text::LowerCase(page)).second; ++n)
    page = Format("students/{}-{}.html", stem, n);
  return page;
}

// The tests' names and order do not count, so a package equals its archive. The release counts, as
// another may give other points or columns.
std::string ExamFingerprint(const Sheet& sheet) {
  const Exam& exam = sheet.exam;
  std::multiset<std::string> tests;
  for (const NamedBoard& test : exam.tests) tests.insert(os::Fingerprint(ToStacksText(test.board)));
  Json subtasks;
  for (const auto& [bounds, points, numbers] : exam.subtasks) {
    subtasks.push_back({bounds.rows, bounds.stacks, bounds.specials, points, numbers.size()});
  }
  const Conditions& limits = sheet.conditions;
  return os::Fingerprint(Json::array({Version(), tests, subtasks, limits.time_limit.count(),
                                      limits.memory_limit, limits.reading, limits.bounds.rows,
                                      limits.bounds.stacks, limits.bounds.specials})
                             .dump());
}

// Returns a row for each student of the sheet, with no link yet.
std::vector<StoredRow> RowsOf(const Sheet& sheet) {
  std::vector<StoredRow> rows;
  rows.reserve(sheet.students.size());
  for (const Student& student : sheet.students) {
    rows.push_back({{RowOf(sheet, student), ""}, StudentAsJson(sheet, student)});
  }
  return rows;
}

// These are the rows of one run, among those that the folder had.
struct JoinedRows {
  struct Own {
    std::string page;
    bool shows_earlier_mark = false;  // It is true until this run has judged the student again.
    bool changes_mark = false;        // It is true if a finished row gives way to another mark.
  };
  std::vector<StoredRow> rows;
  std::vector<Own> own;  // This says what became of each row of this run.
};

// A student's new row replaces their earlier one once it is finished. The other students keep
// their rows, in the same places.
JoinedRows Join(const std::vector<StoredRow>& earlier, std::vector<StoredRow> fresh) {
  std::set<std::string> pages;
  std::multimap<std::string, const StoredRow*> unmatched;
  for (const StoredRow& stored : earlier) {
    pages.insert(text::LowerCase(stored.link));
    unmatched.emplace(stored.row.Label(), &stored);
  }
  JoinedRows joined{std::move(fresh), {}};
  for (StoredRow& stored : joined.rows) {
    const auto match = unmatched.extract(stored.row.Label());
    const StoredRow* const old = match ? match.mapped() : nullptr;
    const bool had_mark = old != nullptr && old->row.has_mark;
    const bool has_mark = stored.row.has_mark;
    stored.link = old != nullptr ? old->link : NewPageName(stored.row.Label(), pages);
    joined.own.push_back(
        {stored.link, had_mark && !has_mark,
         had_mark && has_mark && stored.results["student"] != old->results["student"]});
    if (had_mark && !has_mark) stored = *old;
  }
  std::set<std::ptrdiff_t> others;
  for (const auto& [name, row] : unmatched) others.insert(row - earlier.data());
  for (const std::ptrdiff_t i : others)
    joined.rows.insert(joined.rows.begin() + std::min(i, std::ssize(joined.rows)), earlier[i]);
  return joined;
}

void ListInResults(const std::vector<StoredRow>& rows, Json& results) {
  results["students"] = results["programs"] = results["skipped"] = Json::array();
  for (const StoredRow& row : rows) {
    results["students"].push_back(row.results["student"]);
    for (const Json& program : row.results["programs"]) results["programs"].push_back(program);
    for (const Json& file : row.results["skipped"]) results["skipped"].push_back(file);
  }
}

// Writes the files of a marks folder, and notes each in its record.
struct RecordingWriter {
  // The old file is first copied aside, if there is a `note` that says why or a person changed it.
  // A file with nothing new to show is left as it is.
  void Write(const std::string& name, const std::string& contents,
             std::string_view note = {}) const {
    const os::Path file = folder / name;
    const std::string fingerprint = os::Fingerprint(contents);
    std::string& written = record.written[name];
    if (os::Trying(os::Action::kWrite, file, [&] { return fs::exists(file); })) {
      if (fingerprint == written) return;
      if (os::Fingerprint(os::ReadFile(file)) != written)
        note = Mark("{1} is not as saintly wrote it, so your version is kept in {0}");
      if (!note.empty()) aside.Copy(name, note);
    }
    os::WriteFile(file, contents);
    written = fingerprint;
  }

  const os::Path& folder;
  FolderRecord& record;
  os::Aside& aside;
};

// Returns the record to go on from. Results that cannot be joined move aside.
FolderRecord OpenRecord(const os::Path& folder, const std::string& exam, os::Aside& aside) {
  os::MakeNewFolder(folder);
  const auto record =
      os::Trying(os::Action::kRead, folder, [&] { return ReadRecord(folder, exam); });
  if (record) return *record;
  aside.Move(os::Trying(os::Action::kRead, folder, [&] { return EarlierResults(folder); }),
             Mark("the earlier marks may be for other tests or limits, so they have moved to {0}"));
  WriteRecord(folder, {exam});  // From now on, the record shows the folder to be ours.
  return {exam};
}

}  // namespace

MarksFolder::MarksFolder(os::Path path)
    : path_(std::move(path)), aside_(path_, {path_ / "earlier"}) {
  os::CheckCanWriteFolder(path_);
  const bool may_write = os::Trying(os::Action::kWrite, path_, [&] {
    return !fs::exists(path_) || os::ContentsOf(path_).empty() || fs::exists(path_ / kRecordName) ||
           IsOurPage(path_ / "index.html");
  });
  if (may_write) return;
  throw std::runtime_error(
      Say("{0} holds files that 'saintly grade' did not write; choose a new folder",
          text::Quote(path_.string(), 256)));
}

void MarksFolder::Save(const Sheet& sheet, const GradedProgram& changed) {
  const bool is_first = exam_.empty();
  if (is_first) exam_ = ExamFingerprint(sheet);
  FolderRecord record = OpenRecord(path_, exam_, aside_);
  const RecordingWriter writer{path_, record, aside_};
  Json results = SheetAsJson(sheet);
  const auto [rows, own] = Join(record.rows, RowsOf(sheet));
  other_students_ = rows.size() - own.size();

  os::MakeNewFolder(path_ / "students");
  const Student& author = sheet.AuthorOf(changed);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto& [page, shows_earlier_mark, changes_mark] = own[i];
    const Student& student = sheet.students[i];
    const bool may_differ = is_first || &student == &author || !record.written.contains(page);
    if (shows_earlier_mark || !may_differ) continue;
    writer.Write(
        page, StudentPage(sheet, student),
        changes_mark ? Mark("{1} showed another mark or file, so that page is kept in {0}") : "");
  }

  std::vector<StudentRow> printed(rows.size());
  std::ranges::transform(rows, printed.begin(), &StoredRow::row);
  if (other_students_ > 0 || std::ranges::any_of(own, &JoinedRows::Own::shows_earlier_mark))
    ListInResults(rows, results);
  const bool drops_mistakes = is_first && other_students_ > 0 && record.has_shared_mistakes;
  const std::string_view note =
      drops_mistakes
          ? Mark("{1} will list only this run's shared mistakes, so the earlier one is kept in {0}")
          : "";
  writer.Write("index.html", ClassPage(sheet, {rows.begin(), rows.end()}), note);
  writer.Write("results.json", report::Dump(results), note);
  writer.Write("marks.csv", StudentsAsCsv(sheet.exam, printed));
  writer.Write("marks.xlsx", StudentsAsXlsx(sheet.exam, printed));
  record.rows = rows;
  record.has_shared_mistakes = !results["shared"].empty();
  WriteRecord(path_, record);
}

}  // namespace saintly::present
