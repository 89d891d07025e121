#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/finding.hpp"
#include "os/error.hpp"

namespace saintly::judge {

enum class SourceLanguage { kCpp, kC, kPython, kJava, kRust, kGo };

// The extension gives the language, whatever its letter case.
std::optional<SourceLanguage> LanguageOf(std::string_view path);

// Returns whether `word` is one of `words`, which have spaces between them.
bool IsAmong(std::string_view word, std::string_view words);

// A token is a name, a number, an operator, a mark, or what a pair of quotes holds.
struct Token {
  bool Is(std::string_view word) const { return !is_string && text == word; }
  bool IsName() const;

  std::string text;
  int line = 0;
  bool is_string = false;  // A character in quotes counts as a string.
  std::size_t begin = 0;   // These give its bytes in the code, with any quotes.
  std::size_t end = 0;
};

// Knows enough of each language to find its names and strings. Comments are left out.
std::vector<Token> Tokenise(std::string_view code, SourceLanguage language);

// A source is a solution's file, with the local headers that it includes.
class Source {
 public:
  // The extension must be a known one. If a `hand_in` folder is given, `name` leads from there, and
  // no file outside it is read. Throws if the file cannot be read.
  explicit Source(const std::string& name, os::Path hand_in = {});

  const std::string& Name() const { return files_[0].name; }
  const os::Path& HandIn() const { return hand_in_; }
  os::Path File() const { return hand_in_ / Name(); }
  os::Path Folder() const { return File().parent_path(); }
  // The text leaves out a byte-order mark. WithMark() puts it back, in front of any text.
  const std::string& Text() const { return files_[0].text; }
  std::string WithMark(const std::string& text) const;
  SourceLanguage Language() const { return language_; }
  bool IsCFamily() const {
    return language_ == SourceLanguage::kCpp || language_ == SourceLanguage::kC;
  }

  // Returns the same file, as if it held `text`.
  Source Edited(std::string text) const;

  // Returns what to give a tool: the file itself or, if it is edited, a copy in `folder`.
  os::Path FileFor(const os::Path& folder) const;
  os::Path CopyTo(const os::Path& copy) const;

  // Notes that a compiler was given a copy by this name.
  void CopiedAs(const std::string& name) { files_[0].name_for_tools = name; }

  SourceLine Line(int number) const { return LineOf(files_[0], number); }
  // Returns the place that a line of a tool's output names, as in "/tmp/a.cpp:57", if it is ours.
  std::optional<SourceLine> Locate(std::string_view message) const;

 private:
  struct SourceFile {
    std::string name;
    std::string name_for_tools;  // This has no folder.
    std::string text;
  };

  void Add(const std::string& name);
  static SourceLine LineOf(const SourceFile& file, int number);

  SourceLanguage language_;
  os::Path hand_in_;
  bool has_mark_ = false;
  bool is_edited_ = false;
  std::vector<SourceFile> files_;
};

}  // namespace saintly::judge
