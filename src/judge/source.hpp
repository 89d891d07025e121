#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/error.hpp"
#include "judge/finding.hpp"

namespace saintly::stress {

enum class Dialect { kCpp, kC, kPython, kJava, kRust, kGo };

// By the extension, in either case.
std::optional<Dialect> DialectOf(std::string_view path);

// A solution's file, with the local headers that it includes.
class Source {
 public:
  // The extension must be a known one. Throws if the file cannot be read.
  explicit Source(const std::string& path);

  const std::string& Path() const { return files_[0].path; }
  const std::string& Text() const { return files_[0].text; }  // Without a byte-order mark.
  os::Path Folder() const { return os::Path(Path()).parent_path(); }
  Dialect WrittenIn() const { return dialect_; }
  bool IsCFamily() const { return dialect_ == Dialect::kCpp || dialect_ == Dialect::kC; }

  // The same file, as if it held `text`.
  Source Edited(std::string text) const;

  // What to give a tool: the file itself or, if it is edited, a copy in `folder`.
  os::Path FileFor(const os::Path& folder) const;
  os::Path CopyTo(const os::Path& copy) const;

  // Says that a compiler was given a copy by this name.
  void CopiedAs(const std::string& name) { files_[0].name = name; }

  SourceLine Line(int number) const { return LineOf(files_[0], number); }
  // The place that a line of some tool's output names, such as "/tmp/a.cpp:57:34", if it is ours.
  std::optional<SourceLine> Locate(std::string_view message) const;

 private:
  struct File {
    std::string path;
    std::string name;  // What tools call it, without its folder.
    std::string text;
  };

  void Add(const std::string& path);
  static SourceLine LineOf(const File& file, int number);

  Dialect dialect_;
  bool edited_ = false;
  std::vector<File> files_;
};


// A name, a number, an operator, a mark, or what a pair of quotes holds.
struct Token {
  bool Is(std::string_view word) const { return !is_string && text == word; }
  bool IsName() const;

  std::string text;
  int line = 0;
  bool is_string = false;  // A character in quotes is one too.
  std::size_t begin = 0;   // Its bytes in the code, with any quotes.
  std::size_t end = 0;
};

// Enough of each language for a glance at a source. Comments are left out.
std::vector<Token> Tokenise(std::string_view code, Dialect dialect);

}  // namespace saintly::stress
