#include "tests/support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "os/files.hpp"
#include "os/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {

namespace fs = std::filesystem;

fs::path SourcePath(std::string_view relative) { return fs::path(SAINTLY_SOURCE_DIR) / relative; }

fs::path BuildPath(std::string_view relative) { return fs::path(SAINTLY_BINARY_DIR) / relative; }

std::string ReadFile(const fs::path& path) { return os::ReadFile(path); }

Shell::Shell() {
  std::string pattern = fs::temp_directory_path() / "saintly-test-XXXXXX";
  if (!mkdtemp(pattern.data())) throw os::Error(os::Action::kCreate, pattern);
  root_ = pattern;
  fs::create_directory(Path());
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Shell::Write(std::string_view name, std::string_view contents) const {
  fs::create_directories(Path(name).parent_path());
  os::WriteFile(Path(name), contents);
}

Result Shell::Run(std::string_view command, std::string_view input) const {
  os::WriteFile(root_ / "in", input);
  os::WriteFile(root_ / "script", command);
  const std::string line = Format(
      R"(cd {} && unset LANGUAGE LC_ALL LC_MESSAGES && LANG=C.UTF-8 PATH={}:"$PATH" SOURCE={} exec bash ../script <../in >../out 2>../err)",
      os::ShellQuote(Path().string()), os::ShellQuote(SAINTLY_BINARY_DIR),
      os::ShellQuote(SAINTLY_SOURCE_DIR));
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), ReadFile(root_ / "out"),
          ReadFile(root_ / "err")};
}

}  // namespace saintly::test
