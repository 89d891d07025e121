#pragma once

#include <array>
#include <streambuf>
#include <string>
#include <string_view>

#include "saintly/board.hpp"

namespace saintly {

// Every failure here is thrown as std::system_error, with the file's name and the cause.

// Throws "cannot ACTION 'PATH': " and the meaning of errno.
[[noreturn]] void FailOnFile(std::string_view action, std::string_view path);

// A file, or standard input for "-". Unlike std::filebuf, it tells a failed read from the end.
class InputFile : public std::streambuf {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  // What messages call it.
  const std::string& Name() const { return name_; }

 private:
  int_type underflow() override;

  std::string name_;
  int descriptor_;
  std::array<char, 8192> buffer_;
};

Board LoadBoard(const std::string& path);

// Standard output, unbuffered.
void Print(std::string_view text);
// Standard error. A failure is ignored, as there is nowhere left to report it.
void PrintError(std::string_view text);

// Writes all of `contents` or leaves `path` as it was.
void WriteFile(const std::string& path, std::string_view contents);

}  // namespace saintly
