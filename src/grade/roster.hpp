#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "grade/hand_in.hpp"

namespace saintly::grade {

// A submission is a source file, which is judged on its own.
struct Submission {
  Entry file;
  std::shared_ptr<const HandIn> hand_in{};
};

struct Student {
  std::string name;
  std::string number{};                    // Moodle and Canvas give each student a number.
  std::vector<std::size_t> submissions{};  // These are their places in the roster.
  std::vector<SkippedFile> skipped{};
};

// A roster says who is in a class, and what each student handed in.
struct Roster {
  std::vector<std::string> paths;  // It was read from these.
  std::vector<Student> students{};
  std::vector<Submission> submissions{};
};

struct RosterOptions {
  std::vector<std::string> not_students{};  // These paths may lie in a class's folder.
  bool paths_are_students = false;          // If true, no folder or zip is taken for a class.
};

// Each source file among `paths` is a student's, and each folder or zip is a class. Throws if a
// path leads to nothing or to no source, or if it is not clear who the students are.
Roster ReadRoster(const std::vector<std::string>& paths, const RosterOptions& options = {});

}  // namespace saintly::grade
