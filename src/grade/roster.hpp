#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "text/sentence.hpp"

namespace saintly::stress {

struct SkippedFile {
  std::string file;
  Sentence reason;
};

struct Student {
  std::string name;
  std::vector<std::size_t> sources{};  // Their places in the roster's.
  std::vector<SkippedFile> skipped{};
};

// Who is in a class, and what each handed in.
struct Roster {
  const Student& AuthorOf(const std::string& source) const;

  std::vector<Student> students;
  std::vector<std::string> sources;
};

// Each file among `paths` is a student, and so is each file or folder at the top of a folder among
// them, but for those in `not_students`. Throws if a path leads to nothing, or to no source.
Roster ReadRoster(const std::vector<std::string>& paths,
                  const std::vector<std::string>& not_students);

// A file's name as Windows and macOS compare it.
std::string LowerCase(std::string name);

}  // namespace saintly::stress
