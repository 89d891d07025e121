#pragma once

#include <vector>

#include "cli/command.hpp"
#include "judge/run.hpp"

// What `stress` and `grade` both take.
namespace saintly::cli {

// The limits, --std, --file-io, --jobs, --reading and the bounds, after `parameters`.
std::vector<Parameter> WithJudgingParameters(std::vector<Parameter> parameters);
stress::Conditions ConditionsOf(const Arguments& arguments);

}  // namespace saintly::cli
