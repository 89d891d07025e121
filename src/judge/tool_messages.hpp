#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/process.hpp"
#include "judge/finding.hpp"
#include "judge/source.hpp"

namespace saintly::stress {

// How a tool words a fault, and how we do.
struct FaultPattern {
  // Anywhere in a line, or after ^ at its start. Each * stands for text, and gives {0}, {1}, ...
  std::string_view pattern;
  FindingKind kind;
  std::string_view sentence;  // Empty for what means no bug.
};

// The first that matches a line counts.
std::span<const FaultPattern> FaultPatterns();
std::span<const FaultPattern> WarningPatterns();

// What sanitizers and runtimes write on standard error, as findings.

// The start and the end of it.
std::string ErrorsOf(const os::Run& run);

bool HasSanitizerReport(const os::Run& run);

// In the order in which they happened, each with the innermost line of `source` in its trace.
Findings ReadFaults(std::string_view errors, const std::optional<Source>& source);

// The compiler's warnings that mean a bug, at most one of each sort.
Findings ReadWarnings(std::string_view output, const Source& source);

// The line of a compiler's output that says most about why it failed.
std::string FirstError(std::string_view output);

}  // namespace saintly::stress
