#pragma once

#include <optional>
#include <string>

#include "stress/grade/grade.hpp"
#include "stress/report/save.hpp"
#include "stress/stress.hpp"

namespace saintly::stress {

// `files` is where the failure was saved, if there is one and it could be.
std::string ReportAsText(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files);
std::string ReportAsJson(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files);

std::string SheetAsText(const GradeSheet& sheet);
std::string SheetAsCsv(const GradeSheet& sheet);
std::string SheetAsJson(const GradeSheet& sheet);

}  // namespace saintly::stress
