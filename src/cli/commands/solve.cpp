#include <algorithm>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "reference/round.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

misreadings::MisreadingList MisreadingsOf(const Arguments& arguments) {
  misreadings::MisreadingList held;
  for (const std::string& names : arguments.Words("--reading")) {
    const std::string list = names + ',';  // So an empty last name is refused too.
    for (std::string_view rest = list; !rest.empty();) {
      held.push_back(&MisreadingNamed(text::TakeUntil(rest, ",")));
    }
  }
  return held;
}

Transcript PlayBoard(const Board& board, const misreadings::MisreadingList& held, bool on_reference,
                     int threads) {
  os::Progress progress;
  return on_reference
             ? reference::PlayGame(misreadings::RulesWith(held), board, CountRounds(progress))
             : misreadings::PlayWith(held, board, Reading::kStandard, CountRounds(progress),
                                     threads);
}

int Solve(const Arguments& arguments) {
  const misreadings::MisreadingList held = MisreadingsOf(arguments);
  const int threads = ThreadsOf(arguments);
  const Transcript game = PlayBoard(AskForBoard(arguments.Text("FILE").value_or("-")), held,
                                    arguments.Text("--engine") == "reference", threads);
  os::Print(arguments.Has("--json") ? report::JsonReport(game) : ToText(game));
  return kSuccess;
}

}  // namespace

Command SolveCommand() {
  return {
      .summary = Mark("Referee a board and print the game"),
      .usage = {"[solve] [FILE] [options]"},
      .description = Mark(
          "Plays the best move each round, and prints exactly the contest's output: the number of "
          "rounds, then the type, stack and score of each."),
      .parameters =
          {{.name = "FILE", .help = Mark("The board; standard input for none or -"), .path = true},
           {.name = "--engine",
            .value = "NAME",
            .help = Mark("fast (the default), or reference for the rules word for word"),
            .choices = {"fast", "reference"}},
           {.name = "--reading",
            .value = "NAME",
            .help = Mark("Play by a misreading that 'saintly readings' lists, or by several, "
                         "joined with commas. special-picks-activate, the other side of the "
                         "one open rule, runs at full speed; the rest run on the reference")},
           ThreadsParameter(),
           {.name = "--json", .help = Mark("Print the rounds and the total score as JSON")}},
      .examples = {{"saintly < board.txt", Mark("Referee a board")},
                   {"saintly solve board.txt --json", Mark("The same game as JSON")},
                   {"saintly solve board.txt --reading top-row-first",
                    Mark("What a program would print that reads the board upside down")}},
      .run = Solve,
  };
}

namespace {

int Readings(const Arguments& arguments) {
  const report::Style style{os::UseColour()};
  const std::optional<std::string> name = arguments.Text("NAME");
  os::Print(name ? report::TextReport(MisreadingNamed(*name), style)
                 : report::CatalogueReport(style));
  return kSuccess;
}

}  // namespace

Command ReadingsCommand() {
  return {
      .summary = Mark("List the known ways to misread the rules"),
      .usage = {"readings [NAME]"},
      .description = Mark(
          "Lists the misreadings that 'check' and 'stress' can name, and that 'solve --reading' "
          "can play by. With a name, shows the wrong belief, the right rule, and a smallest board "
          "with both answers."),
      .parameters = {{.name = "NAME", .help = Mark("The misreading to show")}},
      .examples = {{"saintly readings", Mark("List them all")},
                   {"saintly readings x-keeps-500", Mark("Show one, with its board")}},
      .run = Readings,
  };
}

}  // namespace saintly::cli
