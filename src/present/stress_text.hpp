#pragma once

#include <optional>
#include <string>

#include "diagnose/stress.hpp"
#include "present/failure_folder.hpp"

namespace saintly::stress {

// `files` is where the failure was saved, if there is one and it could be.
std::string ReportAsText(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files);
std::string ReportAsJson(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files);

}  // namespace saintly::stress
