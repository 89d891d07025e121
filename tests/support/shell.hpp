#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace saintly::test {

// A path under the checkout, and one under the build folder.
std::filesystem::path SourcePath(std::string_view relative);
std::filesystem::path BuildPath(std::string_view relative);

std::string ReadFile(const std::filesystem::path& path);

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

// A scratch folder in which to type commands as a user would.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  std::filesystem::path Path(std::string_view name = "") const { return root_ / "work" / name; }
  void Write(std::string_view name, std::string_view contents) const;
  std::string Read(std::string_view name) const { return ReadFile(Path(name)); }

  // Runs `command` in bash, with the built saintly on the PATH and the checkout in $SOURCE.
  Result Run(std::string_view command, std::string_view input = "") const;

 private:
  std::filesystem::path root_;
};

}  // namespace saintly::test
