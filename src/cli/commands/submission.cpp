#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "package/programs.hpp"
#include "text/sentence.hpp"

namespace saintly::cli {
namespace {

int PrintSubmission(const Arguments& arguments) {
  const Reading reading = ReadingOf(arguments);
  os::Print(arguments.Has("--fast") ? package::FastSolution(reading)
                                    : package::PlainSolution(reading));
  return kSuccess;
}

}  // namespace

Command SubmissionCommand() {
  return {
      .summary = Mark("Print a one-file solution for an online judge"),
      .usage = {"submission [options]"},
      .description =
          Mark("Prints the editorial's solution: one short file of standard C++11.\n\n"
               "The contest's statement leaves one rule open. If a judge answers \"wrong answer\", "
               "submit the other side of it, which --reading gives."),
      .parameters = {{.name = "--fast",
                      .help = Mark("Print the engine instead, which needs C++20 and GCC or Clang")},
                     ReadingParameter()},
      .examples = {{"saintly submission > solution.cpp", Mark("The file to submit")},
                   {"saintly submission --reading special-picks-activate > other.cpp",
                    Mark("The one to try if a judge rejects it")},
                   {"saintly submission --fast > fast.cpp", Mark("For the shortest time")}},
      .run = PrintSubmission,
  };
}

}  // namespace saintly::cli
