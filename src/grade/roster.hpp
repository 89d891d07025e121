#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "text/sentence.hpp"

namespace saintly::grade {

struct HandedFile {
  std::string path;  // The coach knows the file by this path.
  std::string name;  // The student knows it by this one, which leads from the top of the hand-in.
  std::function<std::string()> read{};
};

// A hand-in is the files that a student's program may read: a folder, or a loose file with the
// headers beside it.
using HandIn = std::vector<HandedFile>;

// A submission is a source file, which is judged on its own.
struct Submission {
  HandedFile file;
  std::shared_ptr<const HandIn> hand_in{};
};

struct SkippedFile {
  HandedFile file;
  Sentence reason;
};

struct Student {
  std::string name;
  std::vector<std::size_t> submissions{};  // These are their numbers in the roster.
  std::vector<SkippedFile> skipped{};
};

// A roster says who is in a class, and what each student handed in.
struct Roster {
  std::vector<std::string> paths;  // It was read from these.
  std::vector<Student> students{};
  std::vector<Submission> submissions{};
};

// Each file among `paths` is a student, and so is each file or folder at the top of a folder among
// them, but for those in `not_students`. Throws if a path leads to nothing, or to no source.
Roster ReadRoster(const std::vector<std::string>& paths,
                  const std::vector<std::string>& not_students);

}  // namespace saintly::grade
