#pragma once

#include <cstddef>
#include <string>

#include "os/aside.hpp"
#include "present/wording.hpp"

namespace saintly::present {

// `grade -o` keeps its results in this folder. They are saved again as each becomes known, a whole
// file at a time, so that a run may be stopped at any moment.
class MarksFolder {
 public:
  // Throws unless `path` is new, empty or ours, and can be written. It changes nothing.
  explicit MarksFolder(os::Path path);

  // Joins the sheet's rows to those of earlier runs with the same tests and limits. Other results,
  // and any file in the way that a person wrote or changed, go to the folder earlier-N inside it.
  void Save(const Sheet& sheet, const GradedProgram& changed);

  // Returns the number of students in the folder who are not in the sheet that was last saved.
  std::size_t OtherStudents() const { return other_students_; }

 private:
  os::Path path_;
  os::Aside aside_;
  std::string exam_;  // The first save sets this fingerprint of the tests and limits.
  std::size_t other_students_ = 0;
};

}  // namespace saintly::present
