#include <stdexcept>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"
#include "report/reports.hpp"
#include "saintly/search.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<double> kSearchSeconds{"--seconds",
                                              "S",
                                              Mark("How long to search (default {0})"),
                                              {0, 1'000'000},
                                              SearchOptions().seconds};
constexpr NumberOption<int> kSearchWidth{
    "--width",
    "W",
    Mark("Keep W positions at each step, however long that takes. The game is then the same on any "
         "number of threads"),
    {1, 2'000'000'000}};
constexpr NumberOption<int> kSearchMemory{"--memory",
                                          "MB",
                                          Mark("The most memory to take (default {0})"),
                                          {1, 250'000},
                                          SearchOptions().megabytes};

SearchOptions SearchOptionsOf(const Arguments& arguments) {
  if (arguments.Has("--seconds") && arguments.Has("--width")) {
    throw UsageError(Say("give --seconds or --width, not both"));
  }
  return {.seconds = kSearchSeconds.In(arguments),
          .width = kSearchWidth.In(arguments),
          .threads = ThreadsOf(arguments),
          .reading = ReadingOf(arguments),
          .megabytes = kSearchMemory.In(arguments)};
}

SearchResult SearchWithProgress(const Board& board, const SearchOptions& options,
                                const os::InterruptScope& interrupt) {
  os::Progress progress;
  try {
    return Search(board, options, [&](const SearchResult& best, double done) {
      if (progress.Due()) progress.Show(Say("best total {0}", TotalScore(best.rounds)), done);
      return !interrupt.Flag();
    });
  } catch (const SearchTooLarge& error) {
    throw std::runtime_error(
        error.Widest() == 0
            ? Say("this search needs {0} MB of memory, and --memory allows {1}", error.Megabytes(),
                  options.megabytes)
            : Say("this search needs {0} MB of memory, and --memory allows {1}; --width {2} fits",
                  error.Megabytes(), options.megabytes, error.Widest()));
  }
}

int RunSearch(const Arguments& arguments) {
  const SearchOptions options = SearchOptionsOf(arguments);
  const Board board = AskForBoard(arguments.Text("BOARD").value_or("-"));
  const os::InterruptScope interrupt;  // This outlasts the printing, which must not be cut short.
  const SearchResult result = SearchWithProgress(board, options, interrupt);
  os::Print(arguments.Has("--json") ? report::JsonReport(result) : ToText(result.rounds));
  os::PrintError(report::TextReport(result));
  return kSuccess;
}

}  // namespace

Command SearchCommand() {
  return {
      .summary = Mark("Find a game that scores more than the referee's"),
      .usage = {"search [BOARD] [--seconds S | --width W] [options]"},
      .description =
          Mark("Looks ahead for the valid moves with the highest total, and prints them as a "
               "transcript. Standard error gets that total, the referee's, and an upper bound. It "
               "stops early once it has proved its game best. Ctrl-C prints the best game so far."),
      .parameters =
          {{.name = "BOARD", .help = Mark("The board; standard input for none or -"), .path = true},
           kSearchSeconds,
           kSearchWidth,
           ThreadsParameter(),
           kSearchMemory,
           ReadingParameter(),
           {.name = "--json", .help = Mark("Print the rounds, the totals and the bound as JSON")}},
      .examples = {{"saintly search board.txt > game.txt", Mark("Search for ten seconds")},
                   {"saintly search board.txt --width 100", Mark("The same game every time")}},
      .run = RunSearch,
  };
}

}  // namespace saintly::cli
