#include "cli/common.hpp"

#include <unistd.h>

#include "support/files.hpp"
#include "support/format.hpp"

namespace saintly::cli {

Parameter ReadingParameter() {
  return {.name = "--reading",
          .value = "NAME",
          .help = "special-picks-activate: take the other side of the one open rule",
          .choices = {kOpenReading}};
}

Reading ReadingOf(const Arguments& arguments) {
  return arguments.Text("--reading") == kOpenReading ? Reading::kSpecialPicksActivate
                                                     : Reading::kStandard;
}

void AnnounceWaiting(const std::string& path, std::string_view what) {
  if (path != "-" || isatty(STDIN_FILENO) == 0) return;
  PrintError(
      Format("saintly: waiting for {} on standard input. Paste it and press Ctrl-D,\n"
             "or press Ctrl-C and see 'saintly --help'.\n",
             what));
}

Board AskForBoard(const std::string& path) {
  AnnounceWaiting(path, "a board");
  return LoadBoard(path);
}

}  // namespace saintly::cli
