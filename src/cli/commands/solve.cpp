#include <algorithm>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "reference/round.hpp"
#include "report/reports.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"

namespace saintly::cli {
namespace {

using Held = std::vector<const misreadings::Misreading*>;

Held MisreadingsOf(const Arguments& arguments) {
  Held held;
  for (const std::string& names : arguments.Words("--reading")) {
    for (std::size_t start = 0; start <= names.size();) {
      const std::size_t end = std::min(names.find(',', start), names.size());
      held.push_back(&MisreadingNamed(names.substr(start, end - start)));
      start = end + 1;
    }
  }
  return held;
}

Transcript Play(const Board& board, const Held& held, Implementation implementation) {
  Progress progress;
  const auto is_open = [](const auto* misreading) { return misreading->name == kOpenReading; };
  if (!std::all_of(held.begin(), held.end(), is_open)) {
    return reference::PlayGame(misreadings::RulesWith(held), board, CountRounds(progress));
  }
  const Reading reading = held.empty() ? Reading::kStandard : Reading::kSpecialPicksActivate;
  return Referee(board, {implementation, reading}, CountRounds(progress));
}

int Solve(const Arguments& arguments) {
  const Held held = MisreadingsOf(arguments);
  const bool reference = arguments.Text("--engine") == "reference";
  const Transcript game = Play(AskForBoard(arguments.Text("FILE").value_or("-")), held,
                               reference ? Implementation::kReference : Implementation::kEngine);
  Print(arguments.Has("--json") ? report::JsonReport(game) : ToText(game));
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
                     {.name = "--reading",
                      .value = "NAME",
                      .help = "Play by a misreading that 'saintly readings' lists, or by several, "
                              "joined with commas. special-picks-activate, the other side of the "
                              "one open rule, runs at full speed; the rest run on the reference"},
                     {.name = "--json", .help = "Print the rounds and the total score as JSON"}},
      .examples = {{"saintly < board.txt", "Referee a board"},
                   {"saintly solve board.txt --json", "The same game as JSON"},
                   {"saintly solve board.txt --reading top-row-first",
                    "What a program would print that reads the board upside down"}},
      .run = Solve,
  };
}

}  // namespace saintly::cli
