#pragma once

#include <array>
#include <functional>
#include <istream>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "os/error.hpp"
#include "os/native.hpp"

// Every failure here is thrown as os::Error. As an input, the path "-" is standard input.
namespace saintly::os {

// Unlike std::filebuf, it tells a failed read from the end.
class InputFile : public std::streambuf {
 public:
  explicit InputFile(const Path& path);

  // Returns what messages call the file.
  const std::string& Name() const { return name_; }

 private:
  int_type underflow() override;

  std::string name_;
  native::File file_;
  std::array<char, 8192> buffer_;
};

// Returns what `read` makes of the file, given as a stream and a name.
template <class Reader>
auto ReadWith(Reader read, const Path& path) {
  InputFile file(path);
  std::istream in(&file);
  return read(in, file.Name());
}

// Returns all of the file's bytes. More than 256 MB is an error, as the input may have no end.
std::string ReadFile(const Path& path);

// Returns whether a later command would find the same text there: not for "-", a pipe or <(...).
bool CanReadAgain(const Path& input);

// Returns whether writing `output` would destroy `input`, by whatever names or links they go.
bool IsSameFile(const Path& output, const Path& input);

// Writes to standard output, unbuffered.
void Print(std::string_view text);
// Writes to standard error. A failure is ignored, as there is nowhere left to report it.
void PrintError(std::string_view text);

// Writes all of `contents` or leaves `path` as it was. The mode, the owner and links stay as a
// plain write would leave them. Where no new file can take the old one's place (it has a second
// name, or its folder is closed to us), it is written over, and put back on a failure.
void WriteFile(const Path& path, std::string_view contents);

// Does the same for a folder, which has only `fill`'s files afterwards. `fill` is given an empty
// folder elsewhere. Then `rescue` is given the names in the old folder, and what it leaves is
// deleted.
void WriteFolder(const Path& path, const std::function<void(const Path&)>& fill,
                 const std::function<void(const std::vector<Path>&)>& rescue);

// Renames the first path of each pair to the second: all of them, or none.
void MoveAll(const std::vector<std::pair<Path, Path>>& moves);

// These throw now what WriteFile or WriteFolder would throw after the work, and change nothing.
void CheckCanWriteFile(const Path& path);
void CheckCanWriteFolder(const Path& path);

// Returns what lies in the folder, but for the lost+found of a disk that is mounted there.
std::vector<Path> ContentsOf(const Path& folder);

// Returns false if anything has that name already.
bool MakeNewFolder(const Path& path);

// Returns where a write to `path` lands: absolute, past every link, even one that leads to nothing
// yet, and with no slash at its end.
Path Resolve(const Path& path);

// The file or folder is deleted with this object, if it is still there.
class Temporary {
 public:
  explicit Temporary(Path path) : path_(std::move(path)) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() { Remove(); }

  // Makes an empty folder for this user alone.
  static Temporary FolderIn(const Path& parent, std::string_view prefix);
  // Makes such a folder in the system's place for temporary files.
  static Temporary Scratch();

  // Returns a name that this process has not used yet.
  static Path NameIn(const Path& parent, std::string_view prefix);

  const Path& Where() const { return path_; }
  void Remove() const;

 private:
  Path path_;
};

}  // namespace saintly::os
