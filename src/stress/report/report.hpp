#pragma once

#include <optional>
#include <string>

#include "stress/report/save.hpp"
#include "stress/stress.hpp"

namespace saintly::stress {

// `files` is where the failure was saved, if there is one and it could be.
std::string ReportAsText(const Report& report, const Settings& settings,
                         const std::optional<SavedFiles>& files);
std::string ReportAsJson(const Report& report, const Settings& settings,
                         const std::optional<SavedFiles>& files);

}  // namespace saintly::stress
