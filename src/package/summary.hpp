#pragma once

#include <string>

#include "package/files.hpp"
#include "package/problem.hpp"

namespace saintly::package {

// For the coach: how many tests each misreading fails, those that fail none, and the subtasks.
std::string Summary(const Problem& problem);

// The file README, always in English: the choices, a line on each secret test, and the summary.
Files::value_type Readme(const Problem& problem);

bool HasOurReadme(const Existing& existing);

}  // namespace saintly::package
