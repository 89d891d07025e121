#include <limits>
#include <utility>

#include "cli/command.hpp"
#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "os/files.hpp"
#include "saintly/generate.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

int RunGenerate(const Arguments& arguments) {
  if (arguments.Has("--list")) {
    for (const generate::Kind& kind : generate::AllKinds()) {
      os::Print(Format("{:<16} {:>4}x{:<3} {}\n", kind.name, kind.size.rows, kind.size.stacks,
                       Translate(kind.description)));
    }
    return kSuccess;
  }
  if (!arguments.Has("KIND")) throw UsageError(Say("name a kind of board; --list describes them"));
  const generate::Kind& kind = *generate::FindKind(*arguments.Text("KIND"));
  const generate::Size size{
      static_cast<int>(arguments.Integer("--rows", 1, kMaxCoins).value_or(kind.size.rows)),
      static_cast<int>(arguments.Integer("--stacks", 1, kMaxStacks).value_or(kind.size.stacks))};
  const auto seed = arguments.Integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
  Board board = generate::Generate(kind, size, seed.value_or(1));
  if (const auto specials = arguments.Integer("--specials", 0, board.CoinCount())) {
    generate::Random random(~seed.value_or(1));  // Not the numbers that made the board.
    board = generate::WithSpecials(std::move(board), static_cast<int>(*specials), random);
  }
  os::Print(ToText(board));
  return kSuccess;
}

}  // namespace

Command GenerateCommand() {
  return {
      .summary = Mark("Print a random board of some kind"),
      .usage = {"generate KIND [--rows N] [--stacks M] [--specials K] [--seed S]",
                "generate --list"},
      .description = Mark(
          "Prints a board in the contest's format. Ten kinds load a solution in different ways, "
          "and the others bring out its mistakes. The same seed gives the same board everywhere."
          "\n\nBoards keep the contest's limits unless a larger size is asked for."),
      .parameters =
          {{.name = "KIND", .help = Mark("The kind of board; see --list"), .choices = BoardKinds()},
           {.name = "--rows",
            .value = "N",
            .help = Mark("Coins in each stack (2000 for most kinds)")},
           {.name = "--stacks", .value = "M", .help = Mark("Number of stacks (20 for most kinds)")},
           {.name = "--specials",
            .value = "K",
            .help = Mark("Exactly this many special coins (default: as the kind has)")},
           {.name = "--seed", .value = "S", .help = Mark("Which board of the kind (default 1)")},
           {.name = "--list", .help = Mark("Describe the kinds, each with its default size")}},
      .examples = {{"saintly generate uniform > board.txt", Mark("A full-size board")},
                   {"saintly generate ties --rows 6 --stacks 4 --seed 7", Mark("A small one")},
                   {"saintly generate --list", Mark("All kinds")}},
      .run = RunGenerate,
  };
}

}  // namespace saintly::cli
