#pragma once

#include <functional>

#include "grade/sheet.hpp"

namespace saintly::stress {

// Told each time that more is known of a program.
using OnChange = std::function<void(const GradeSheet&, const GradedProgram&)>;

// Gives every mark, and only then looks into the failures. The exam is made once the programs'
// parent exists, so that it adds nothing to their memory.
GradeSheet Grade(const Roster& roster, const Conditions& conditions,
                 const std::function<Exam()>& make_exam, const OnChange& on_change);

// Tries to mend each student's best file. Ctrl-C ends the work, and not the process.
void FindEdits(GradeSheet& sheet, Seconds for_each, const OnChange& on_change);

}  // namespace saintly::stress
