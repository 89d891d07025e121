#pragma once

#include <string>
#include <vector>

#include "present/wording.hpp"

// These are a class's marks as tables, for a terminal and for a spreadsheet.
namespace saintly::present {

// A row holds all that the tables say of one student, in the reader's language. It is plain data,
// so that a marks folder can keep it for a later run.
struct StudentRow {
  // Returns the name, with the number if there is one.
  std::string Label() const;

  std::string name{};
  std::string number{};
  bool has_mark = false;
  std::vector<int> subtasks{};
  int points = 0;
  int passed = 0;
  int tests = 0;  // This is 0 if the student has no program.
  std::string verdict{};
  std::string slowest{};
  std::string memory{};
  std::string file_path{};
  std::string file_name{};
  std::string cause{};   // This says in a few words what is wrong.
  std::string advice{};  // This says in sentences what to change.
  std::string edit{};
  words::Lines other_files{};   // Each of these names a file that earns no more, with its verdict.
  words::Lines fingerprints{};  // These are of all the student's programs.
};

StudentRow RowOf(const Sheet& sheet, const Student& student);

words::Lines Headings(const Exam& exam);
std::string SayOtherFiles(const StudentRow& row);
// Names the other students who handed in one of this student's programs.
std::string SaySameAs(const StudentRow& row, const std::vector<StudentRow>& rows);

// Returns a name such as "single-special" or "an integer overflow".
std::string SayMistake(const SharedMistake& mistake);

// `grade` prints these three in turn: before the marks, after their causes, and after the edits.
std::string SettingAsText(const Sheet& sheet, const TestSource& tests);
std::string SheetAsText(const Sheet& sheet);
std::string EditsAsText(const Sheet& sheet);

// This has a line for each file, for a program to read.
std::string ProgramsAsCsv(const Sheet& sheet);
// These have a line for each student, for Excel.
std::string StudentsAsCsv(const Exam& exam, const std::vector<StudentRow>& rows);
std::string StudentsAsXlsx(const Exam& exam, const std::vector<StudentRow>& rows);

}  // namespace saintly::present
