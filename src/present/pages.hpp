#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grade/sheet.hpp"
#include "words/layout.hpp"

// Each page is one file that needs no other, in the reader's language.
namespace saintly::stress {

// A student's row of StudentTable(), and the path of their page.
struct LinkedRow {
  words::Lines cells;
  std::string link;
};

// For the coach. `links` lead to the students' pages, in the roster's order. The table of marks has
// `rows`, which may include students of earlier runs.
std::string ClassPage(const GradeSheet& sheet, const std::vector<std::string>& links,
                      const std::vector<LinkedRow>& rows);

// It tells nothing of the other students.
std::string StudentPage(const GradeSheet& sheet, const Student& student);

bool IsMarksPage(std::string_view page);

}  // namespace saintly::stress
