#pragma once

#include <string>

#include "present/stress_report.hpp"
#include "report/json.hpp"

// The JSON of `stress` and that of `grade` are for programs, and so always in English.
namespace saintly::present {

using report::Json;

Json StressAsJson(const Feedback& feedback, StressCall call);

Json SheetAsJson(const Sheet& sheet);
// Returns one student's part of that: their "student", and the lists "programs" and "skipped".
Json StudentAsJson(const Sheet& sheet, const Student& student);

// Escapes only the bytes that are not UTF-8, as the names in a Windows zip may have.
std::string AsUtf8(std::string_view bytes);

}  // namespace saintly::present
