#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/sentence.hpp"

namespace saintly::judge {

// The table in finding.cpp says what each kind is, and which is the most useful.
enum class FindingKind {
  kAssertion,
  kCommonFeature,
  kCompilerWarning,
  kCrlf,
  kDangling,
  kDeepStack,
  kEdit,
  kException,
  kFlaky,
  kGrowth,
  kMisreading,
  kMissingReturn,
  kMissingTool,
  kNeverEnds,
  kNotBuilt,
  kOpenReading,
  kOpensFile,
  kOutOfBounds,
  kOutsideLimits,
  kOverflow,
  kPossibleMisreading,
  kPython2,
  kStackLimit,
  kStackOverflow,
  kStandard,
  kSyncWithStdio,
  kTooSlow,
  kTrace,
  kTruncation,
  kUnconfined,
  kUndefinedBehaviour,
  kUninitialised,
};

// A role says what a finding does for its reader.
enum class Role {
  kObstacle,  // It keeps the program from playing at all, so nothing else is worth seeking.
  kFault,     // It is a fault in the code, for which a line can be blamed.
  kEdit,      // It is a change that mends the program.
  kRule,      // It is a rule that the program is shown to follow in place of ours.
  kClue,      // It narrows the search for the cause.
  kSetting,   // It is about the tests, the tools or the system, and not about the program.
};

struct KindFacts {
  FindingKind kind;
  std::string_view name;  // The JSON has this, as in "out_of_bounds".
  Role role;
  // A mistake that a class can be taught to avoid has a title, which is for Translate().
  std::string_view title{};
};

const KindFacts& FactsOf(FindingKind kind);

struct SourceLine {
  std::string file;  // This is the name by which the program's author knows the file.
  int number = 0;
  std::string code;  // The indent is left out.
};

// A finding is a cause of a failure, or a warning.
struct Finding {
  bool Is(Role role) const { return FactsOf(kind).role == role; }

  FindingKind kind;
  Sentence message;
  std::optional<SourceLine> line{};
};

using Findings = std::vector<Finding>;

// Keeps the most useful first. Of two findings that say the same, the one with a line stays.
void Add(Findings& findings, const Findings& more);

// These return the first such finding, or null.
const Finding* FindIn(const Findings& findings, FindingKind kind);
const Finding* FindIn(const Findings& findings, Role role);

// Returns whether one of the findings is an obstacle or a fault.
bool BlamesTheCode(const Findings& findings);

// Returns one sentence after the other.
Sentence Both(const Sentence& first, const Sentence& second);

// Returns a number such as "32,767".
std::string WithCommas(long long number);

}  // namespace saintly::judge
