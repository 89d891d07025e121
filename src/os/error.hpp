#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>

#include "text/sentence.hpp"

namespace saintly::os {

// Every string that names a file is UTF-8, and converts to this. The way back is string().
using Path = std::filesystem::path;

enum class Action { kOpen, kRead, kWrite, kPrint, kCreate, kRun, kMakeScratch };

// This layer throws each failure as an Error, such as "cannot open 'a.in': Permission denied".
// SayWhat() translates it.
class Error : public std::system_error, public Sentence {
 public:
  Error(Action action, const Path& path,
        std::error_code cause = std::error_code(errno, std::generic_category()));

  const char* what() const noexcept override { return english_.c_str(); }
  // Returns whether the reader of our output has left, as `head` does.
  bool IsBrokenPipe() const { return code() == std::errc::broken_pipe; }

 private:
  std::string english_ = InEnglish();
};

// Does `work`, and reports any std::system_error in it as a failure of `action` on `path`.
template <class Work>
auto Trying(Action action, const Path& path, Work work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw Error(action, path, error.code());
  }
}

}  // namespace saintly::os
