#pragma once

#include "report/json.hpp"
#include "judge/finding.hpp"
#include "judge/run.hpp"

// What the JSON of `stress` and that of `grade` have in common.
namespace saintly::stress {

using report::Json;

Json TextOrNull(const std::string& text);
Json FindingsJson(const Findings& findings);
void AddUsage(Json& json, const SlowestRun& slowest, std::int64_t peak_memory);

}  // namespace saintly::stress
