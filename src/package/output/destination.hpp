#pragma once

#include <string>

#include "os/error.hpp"
#include "package/files.hpp"

namespace saintly::package {

// Where a package goes: an archive if the path ends in .zip, and otherwise a folder. Every refusal
// and failure is thrown as std::runtime_error.
class Destination {
 public:
  // Refuses at once what Write() would refuse, so that no work is wasted. Even `force` replaces
  // only a package of ours, in whatever format.
  Destination(std::string path, bool force);

  // Writes all of `files`, or leaves the path as it was. An earlier package is deleted only if it
  // is just as we wrote it. Any other moves to the folder NAME-earlier-N, beside the path.
  void Write(const Files& files) const;

  // Whether the name has only lower-case letters and digits.
  bool HasPlainName() const;

 private:
  void CheckMayReplace() const;

  std::string given_;
  os::Path path_;  // Absolute, with links followed.
  bool zip_;
  bool force_;
};

}  // namespace saintly::package
