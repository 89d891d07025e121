#pragma once

#include <functional>
#include <string>
#include <vector>

#include "misreadings/catalogue.hpp"
#include "stress/findings/finding.hpp"
#include "stress/search/run_log.hpp"

namespace saintly::stress {

struct GradedProgram {
  std::string file;
  Ruling ruling = Ruling::kAccepted;  // That of the first test that it failed.
  std::string first_failed{};         // That test's name.
  int tests_passed = 0;
  int tests_run = 0;
  SlowestRun slowest{};
  std::int64_t peak_memory = 0;
  misreadings::Beliefs misreadings{};
  Findings findings{};
  std::string compiler_output{};  // Only after a compile error.
};

// A mistake that several programs make.
struct SharedMistake {
  FindingKind kind;
  const misreadings::Misreading* misreading;  // If that is its kind.
  std::vector<std::string> files{};
};

struct GradeSheet {
  int tests = 0;
  std::vector<GradedProgram> programs;  // In the order given.
  std::vector<SharedMistake> shared;    // The commonest first.
  Findings findings;                    // About the tests and the system.
};

// The files among `paths`, and the sources in the folders among them. Throws if a path leads to
// nothing, or a folder has no source.
std::vector<std::string> SourcesAt(const std::vector<std::string>& paths);

// The tests are made once the programs' parent exists, so that they add nothing to its memory.
GradeSheet Grade(const std::vector<std::string>& files, const Conditions& conditions,
                 const std::function<std::vector<NamedBoard>()>& make_tests);

}  // namespace saintly::stress
