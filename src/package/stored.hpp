#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "os/error.hpp"
#include "package/problem.hpp"

namespace saintly::package {

// A Tree reads files on demand. Its keys are relative paths, with '/' between their parts.
using Tree = std::map<std::string, std::function<std::string()>>;

// Returns the files in and below a folder or a zip, but for hidden ones and those in __MACOSX.
// Returns nothing if the path is neither.
std::optional<Tree> FilesIn(const std::string& path);

// The following functions read a folder or an archive that any release wrote, in any format.

struct StoredPackage {
  Choices choices;
  bool has_limits;  // A flat package has no limits, so only the reading is its own.
};

// Returns nothing unless a package of ours holds all the tests at the path. It may lie some folders
// down. A limit that was edited in the judge's own file is the one that counts. Throws, naming the
// file, if such a limit makes no sense.
std::optional<StoredPackage> ReadPackage(const std::string& path);

// Returns whether the path itself is a package of ours, and does not merely hold one.
bool IsOurs(const std::string& path);

// A Destination is where a package goes: an archive if the path ends in .zip, and otherwise a
// folder. Every refusal and failure is thrown as std::runtime_error.
class Destination {
 public:
  // Refuses at once what Write() would refuse, so that no work is wasted. Even `force` replaces
  // only a package of ours, in whatever format.
  Destination(std::string path, bool force);

  // Writes all of `files`, or leaves the path as it was. An earlier package is deleted only if it
  // is just as we wrote it. Any other moves to the folder NAME-earlier-N, beside the path.
  void Write(const Files& files) const;

  // Returns whether the name has only lower-case letters and digits.
  bool HasPlainName() const;

 private:
  void CheckMayReplace() const;

  std::string given_;
  os::Path path_;  // This is absolute, with links followed.
  bool zip_;
  bool force_;
};

}  // namespace saintly::package
