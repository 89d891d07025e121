#pragma once

#include <string>
#include <vector>

#include "grade/sheet.hpp"
#include "words/layout.hpp"

// What is wrong with a program, or with a hand-in. The text is empty if nothing is.
namespace saintly::stress {

// The most useful finding that is no misreading, or null.
const Finding* MainFinding(const GradedProgram& program);

// In a few words, for the coach.
std::string BriefCause(const GradedProgram& program);

// In sentences that the student can act on.
std::string Advice(const GradedProgram& program);

// The brief cause if it has a name, and otherwise the advice.
std::string NameOrAdvice(const GradedProgram& program);

// Why a student has no program to show.
std::string WhyNoProgram(const Student& student, const StudentMark& mark);

// "single-special", or "an integer overflow".
std::string NameOf(const SharedMistake& mistake);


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
