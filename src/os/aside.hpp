#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "os/error.hpp"

// A command deletes or writes over only what it wrote, which it knows by a fingerprint that it
// stored. Whatever else is in its way goes aside.
namespace saintly::os {

// Returns 16 hexadecimal digits that show an accidental change of `bytes`. Stored outputs depend on
// this function, so it must not change.
std::string Fingerprint(std::string_view bytes);

// This folder keeps things that would otherwise be lost. It is made on first use, for
// this user alone, and nothing in it is ever replaced.
class Aside {
 public:
  // The things come from `source`. Their folder is STEM-1, or STEM-2 if that name is taken, and so
  // on, for the first of `stems` that can take them.
  Aside(Path source, std::vector<Path> stems);

  // These keep all of `names`, which are relative to the source, or throw and change nothing. They
  // then say `note` on standard error: a marked format, with the folder's path as {0} and the first
  // name as {1}.
  void Move(const std::vector<Path>& names, std::string_view note);
  // A file that will be written over is copied, so that it keeps its mode and its links.
  void Copy(const Path& name, std::string_view note);

 private:
  using Transfer = void (*)(const std::vector<std::pair<Path, Path>>&);

  void Keep(const std::vector<Path>& names, std::string_view note, Transfer transfer);
  void KeepAt(const Path& stem, const std::vector<Path>& names, Transfer transfer);

  Path source_;
  std::vector<Path> stems_;
  Path folder_;  // It is empty until something has been kept.
};

}  // namespace saintly::os
