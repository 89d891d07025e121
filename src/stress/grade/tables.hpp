#pragma once

#include <string>
#include <vector>

#include "stress/grade/sheet.hpp"
#include "words/layout.hpp"

namespace saintly::stress {

// The headings, and then a row for each student. A row starts with the name, the points of each
// subtask, the total and the tests passed.
std::vector<words::Lines> StudentTable(const GradeSheet& sheet,
                                       std::string (*cause)(const GradedProgram&));

std::string SheetAsText(const GradeSheet& sheet);
std::string SheetAsJson(const GradeSheet& sheet);

// A file a line, for a program to read.
std::string ProgramsAsCsv(const GradeSheet& sheet);
// A student a line, in the reader's language, for Excel. The `rows` are those of StudentTable(),
// without its headings, and may include students of earlier runs.
std::string StudentsAsCsv(const GradeSheet& sheet, std::vector<words::Lines> rows);

}  // namespace saintly::stress
