#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "present/tables.hpp"

// Each page is one file that needs no other, in the reader's language.
namespace saintly::present {

struct LinkedRow {
  StudentRow row;
  std::string link;  // This is the path of the student's page.
};

// This page is for the coach. The `rows` may include students of earlier runs.
std::string ClassPage(const Sheet& sheet, const std::vector<LinkedRow>& rows);

// This page tells nothing of the other students.
std::string StudentPage(const Sheet& sheet, const Student& student);

bool IsMarksPage(std::string_view page);

}  // namespace saintly::present
