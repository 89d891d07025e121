#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/sentence.hpp"

namespace saintly::stress {

// The most useful first.
enum class FindingKind {
  kNotBuilt,
  kOutsideLimits,
  kSyncWithStdio,
  kOpensFile,
  kPython2,
  kUninitialised,
  kOutOfBounds,
  kDangling,
  kMissingReturn,
  kOverflow,
  kTruncation,
  kStackOverflow,
  kUndefinedBehaviour,
  kAssertion,
  kException,
  kEdit,
  kMisreading,
  kTooSlow,
  kGrowth,
  kOpenReading,
  kPossibleMisreading,
  kCommonFeature,
  kCompilerWarning,
  kFlaky,
  kDeepStack,
  kCrlf,
  kStandard,
  kStackLimit,
  kMissingTool,
};

struct SourceLine {
  std::string file;  // As the user calls it.
  int number = 0;
  std::string code;  // Without its indent.
};

// A cause of a failure, or a warning.
struct Finding {
  FindingKind kind;
  Sentence message;
  std::optional<SourceLine> line{};
};

using Findings = std::vector<Finding>;

std::string_view Name(FindingKind kind);   // "out_of_bounds"
std::string_view Title(FindingKind kind);  // For Translate(): "an index out of bounds"

// Whether it is a fault in the code, which a line can be blamed for.
constexpr bool IsFault(FindingKind kind) {
  return kind >= FindingKind::kSyncWithStdio && kind <= FindingKind::kException;
}

// Keeps the most useful first, and of two that say the same, the one with a line.
void Add(Findings& findings, const Findings& more);

bool HasFault(const Findings& findings);

// One sentence after the other.
Sentence Both(const Sentence& first, const Sentence& second);

// "0.25", and "32,767".
std::string Figure(double seconds);
std::string WithCommas(long long number);

}  // namespace saintly::stress
