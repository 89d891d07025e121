#include "stress/grade/marks_folder.hpp"

#include <filesystem>
#include <set>
#include <stdexcept>
#include <utility>

#include "os/files.hpp"
#include "stress/grade/pages.hpp"
#include "stress/grade/tables.hpp"
#include "stress/report/excerpt.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

namespace fs = std::filesystem;

bool IsOurPage(const os::Path& file) {
  return file.extension() == ".html" && fs::is_regular_file(file) &&
         IsMarksPage(os::ReadFile(file));
}

// Names that every system can hold and that need no escape in a link. Some ignore letter case.
std::vector<std::string> PageNames(const Roster& roster) {
  constexpr std::size_t kLongestName = 200;
  std::vector<std::string> pages;
  std::set<std::string> taken;
  for (const Student& student : roster.students) {
    std::string stem(FirstBytes(text::Escape(student.name), kLongestName));
    for (char& c : stem)
      c = std::string_view(R"(/\:*?"<>|#%)").find(c) == std::string::npos ? c : '_';
    std::string name = stem;
    for (int n = 2; !taken.insert(LowerCase(name)).second; ++n) name = Format("{}-{}", stem, n);
    pages.push_back(Format("students/{}.html", name));
  }
  return pages;
}

}  // namespace

MarksFolder::MarksFolder(os::Path path) : path_(std::move(path)) {
  os::CheckCanWriteFolder(path_);
  const bool may_write = os::Trying(os::Action::kWrite, path_, [&] {
    return !fs::exists(path_) || fs::is_empty(path_) || IsOurPage(path_ / "index.html");
  });
  if (may_write) return;
  throw std::runtime_error(
      Say("{0} holds files that 'saintly grade' did not write; choose a new folder",
          text::Quote(path_.string(), 256)));
}

void MarksFolder::Save(const GradeSheet& sheet, const GradedProgram& changed) {
  const bool is_first = pages_.empty();
  if (is_first) {
    pages_ = PageNames(sheet.roster);
    os::MakeNewFolder(path_);
  }
  os::WriteFile(path_ / "index.html", ClassPage(sheet, pages_));  // It shows the folder to be ours.
  os::WriteFile(path_ / "marks.csv", StudentsAsCsv(sheet));
  os::WriteFile(path_ / "results.json", SheetAsJson(sheet));
  if (is_first && !os::MakeNewFolder(path_ / "students")) {
    os::Trying(os::Action::kWrite, path_ / "students", [&] {
      for (const auto& old : fs::directory_iterator(path_ / "students")) {
        if (IsOurPage(old)) fs::remove(old);
      }
    });
  }
  const Student& author = sheet.roster.AuthorOf(changed.file);
  for (std::size_t i = 0; i < pages_.size(); ++i) {
    const Student& student = sheet.roster.students[i];
    if (is_first || &student == &author)
      os::WriteFile(path_ / pages_[i], StudentPage(sheet, student));
  }
}

}  // namespace saintly::stress
