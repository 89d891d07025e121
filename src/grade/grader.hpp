#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "grade/sheet.hpp"
#include "mend/mend.hpp"

namespace saintly::grade {

// Fills in a class's sheet, in three steps. Whatever goes wrong with one program leaves the others
// as they would have been.
class Grader {
 public:
  // This is called each time that more is known of a program.
  using OnChange = std::function<void(const Sheet&, const GradedProgram&)>;

  // Students' programs may not read the tests, the class's files or the `other_secrets`.
  Grader(const Roster& roster, const TestSource& tests, std::vector<os::Path> other_secrets,
         Judge& judge, OnChange on_change);

  const Sheet& Results() const { return sheet_; }

  void GiveMarks();
  // Looks into each failure, and notes which best files are worth mending in the `edit_time`.
  void FindCauses(mend::EditTime edit_time);
  // Ctrl-C ends this work, and not the process.
  void FindEdits(mend::EditTime edit_time);

 private:
  void Build(std::size_t number, int job);
  void BuildAll();
  void RunTests(GradedProgram& graded, const Program& program);
  void DespiteFailure(GradedProgram& graded, const std::function<void()>& work);

  Judge& judge_;
  OnChange on_change_;
  Sheet sheet_;
  std::vector<Solution> solutions_;  // There is one for each of the sheet's programs.
  std::mutex mutex_;                 // It guards the copies and the sheet's troubles.
  std::map<const HandIn*, SharedFolder> copies_;
};

}  // namespace saintly::grade
