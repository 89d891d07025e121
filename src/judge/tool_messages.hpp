#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/finding.hpp"
#include "judge/source.hpp"

// This file turns what compilers, sanitizers and runtimes write into findings.
namespace saintly::judge {

bool HasSanitizerReport(std::string_view errors);

// Returns the faults in the order in which they happened, each with the innermost line of `source`
// in its trace.
Findings ReadFaults(std::string_view errors, const std::optional<Source>& source);

// Returns the compiler's warnings that mean a bug, at most one of each sort.
Findings ReadWarnings(std::string_view output, const Source& source);

// Returns the line of a compiler's output that says most about why it failed.
std::string FirstError(std::string_view output);

}  // namespace saintly::judge
