#pragma once

#include <vector>

#include "cli/command.hpp"
#include "judge/run.hpp"

// `stress` and `grade` both take these options.
namespace saintly::cli {

// Adds the limits, --std, --file-io, --jobs, --reading and the bounds, after `parameters`.
std::vector<Parameter> WithJudgingParameters(std::vector<Parameter> parameters);
judge::Conditions ConditionsOf(const Arguments& arguments);

}  // namespace saintly::cli
