#pragma once

#include <string_view>
#include <utility>

#include "os/error.hpp"

namespace saintly::os {

// A file or a folder that is deleted with this object, if it is still there.
class Temporary {
 public:
  explicit Temporary(Path path) : path_(std::move(path)) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() { Remove(); }

  // An empty folder for this user alone.
  static Temporary FolderIn(const Path& parent, std::string_view prefix);
  // One in the system's place for such things.
  static Temporary Scratch();

  // A name that this process has not used yet.
  static Path NameIn(const Path& parent, std::string_view prefix);

  const Path& Where() const { return path_; }
  void Remove() const;

 private:
  Path path_;
};

}  // namespace saintly::os
