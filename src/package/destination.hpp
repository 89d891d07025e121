#pragma once

#include <filesystem>
#include <string>

#include "package/layout.hpp"

namespace saintly::package {

// Where a package goes: an archive if the path ends in .zip, and otherwise a folder. Every refusal
// and failure is thrown as std::runtime_error.
class Destination {
 public:
  // Refuses at once what Write() would refuse, so that no work is wasted. Even `force` replaces
  // only a file with an archive, or a folder that holds a package of ours with a folder.
  Destination(std::string path, bool force);

  // Writes all of `files`, or leaves the path as it was.
  void Write(const Files& files) const;

  // Whether the package format allows the name: lower-case letters and digits.
  bool HasValidName() const;

 private:
  void CheckMayWrite() const;

  std::string given_;           // For messages.
  std::filesystem::path path_;  // Absolute, with links followed.
  bool zip_;
  bool force_;
};

}  // namespace saintly::package
