#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "package/programs.hpp"

namespace saintly::cli {
namespace {

int PrintSubmission(const Arguments& arguments) {
  Print(package::Submission(ReadingOf(arguments)));
  return kSuccess;
}

}  // namespace

Command SubmissionCommand() {
  return {
      .summary = "Print a one-file solution for an online judge",
      .usage = {"submission [options]"},
      .description =
          "Prints one C++20 file, made from the engine's own source. It compiles with -std=c++20 "
          "-O2, needs no library and runs on any CPU.\n\n"
          "The contest's statement leaves one rule open. If a judge answers \"wrong answer\", "
          "submit the other side of it, which --reading gives.",
      .parameters = {ReadingParameter()},
      .examples = {{"saintly submission > solution.cpp", "The file to submit"},
                   {"saintly submission --reading special-picks-activate > other.cpp",
                    "The one to try if a judge rejects it"}},
      .run = PrintSubmission,
  };
}

}  // namespace saintly::cli
