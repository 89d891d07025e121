#include "tests/support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "words/format.hpp"

namespace saintly::test {

namespace fs = std::filesystem;

fs::path SourcePath(std::string_view relative) { return fs::path(SAINTLY_SOURCE_DIR) / relative; }

fs::path BuildPath(std::string_view relative) { return fs::path(SAINTLY_BINARY_DIR) / relative; }

std::string ReadFile(const fs::path& path) {
  const std::ifstream in(path, std::ios::binary);
  if (!in) FailOnFile("open", path.string());
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

Shell::Shell() {
  std::string pattern = fs::temp_directory_path() / "saintly-test-XXXXXX";
  if (!mkdtemp(pattern.data())) FailOnFile("create", pattern);
  root_ = pattern;
  fs::create_directory(Path());
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Shell::Write(std::string_view name, std::string_view contents) const {
  fs::create_directories(Path(name).parent_path());
  WriteFile(Path(name), contents);
}

Result Shell::Run(std::string_view command, std::string_view input) const {
  WriteFile(root_ / "in", input);
  WriteFile(root_ / "script", command);
  const std::string line = Format(
      R"(cd {} && PATH={}:"$PATH" SOURCE={} exec bash ../script <../in >../out 2>../err)",
      ShellQuote(Path().string()), ShellQuote(SAINTLY_BINARY_DIR), ShellQuote(SAINTLY_SOURCE_DIR));
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), ReadFile(root_ / "out"),
          ReadFile(root_ / "err")};
}

}  // namespace saintly::test
