// A step of the build: saintly_manual MAN_PAGE COMPLETION_WORDS writes those two files.

#include <exception>
#include <stdexcept>

#include "cli/manual/manual.hpp"
#include "os/files.hpp"
#include "words/say.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: saintly_manual MAN_PAGE COMPLETION_WORDS");
  saintly::os::WriteFile(argv[1], saintly::cli::ManPage());
  saintly::os::WriteFile(argv[2], saintly::cli::CompletionWords());
} catch (const std::exception& error) {
  saintly::os::PrintError(saintly::Format("{}\n", error.what()));
  return 1;
}
