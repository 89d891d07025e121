#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/process.hpp"
#include "stress/findings/finding.hpp"

// What sanitizers and runtimes write on standard error, as findings.
namespace saintly::stress {

// The start and the end of it.
std::string ErrorsOf(const os::Run& run);

bool HasSanitizerReport(const os::Run& run);

// In the order in which they happened, each with the innermost line of `source` in its trace.
Findings ReadFaults(std::string_view errors, const std::optional<Source>& source);

// The compiler's warnings that mean a bug, at most one of each sort.
Findings ReadWarnings(std::string_view output, const Source& source);
// Those of them that a compiler must be asked for.
os::CommandLine WarningOptions();

}  // namespace saintly::stress
