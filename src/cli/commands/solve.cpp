#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "support/files.hpp"
#include "support/format.hpp"
#include "support/terminal.hpp"

namespace saintly::cli {
namespace {

Transcript Play(const Board& board, const Arguments& arguments) {
  const bool reference = arguments.Text("--engine") == "reference";
  const Options options{reference ? Implementation::kReference : Implementation::kEngine,
                        ReadingOf(arguments)};
  Progress progress;
  int rounds = 0;
  return Referee(board, options, [&](const Round&) {
    ++rounds;
    if (progress.Due()) progress.Show(Format("round {}", rounds));
  });
}

int Solve(const Arguments& arguments) {
  const Transcript transcript = Play(AskForBoard(arguments.Text("FILE").value_or("-")), arguments);
  Print(ToText(transcript));
  return kSuccess;
}

}  // namespace

Command SolveCommand() {
  return {
      .summary = "Referee a board and print the game",
      .usage = {"[solve] [FILE] [options]"},
      .description =
          "Plays the best move each round, and prints exactly the contest's output: the number of "
          "rounds, then the type, stack and score of each.",
      .parameters = {{.name = "FILE",
                      .help = "The board; standard input for none or -",
                      .path = true},
                     {.name = "--engine",
                      .value = "NAME",
                      .help = "fast (the default), or reference for the rules word for word",
                      .choices = {"fast", "reference"}},
                     ReadingParameter(),
                     {.name = "--json", .help = "Print the rounds and the total score as JSON"}},
      .examples = {{"saintly < board.txt", "Referee a board"},
                   {"saintly solve board.txt --json", "The same game as JSON"}},
      .run = Solve,
  };
}

}  // namespace saintly::cli
