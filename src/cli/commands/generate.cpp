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

constexpr NumberOption<int> kBoardRows{
    "--rows", "N", Mark("Coins in each stack (2000 for most kinds)"), {1, kMaxCoins}};
constexpr NumberOption<int> kBoardStacks{
    "--stacks", "M", Mark("Number of stacks (20 for most kinds)"), {1, kMaxStacks}};
constexpr NumberOption<std::int64_t> kBoardSeed{"--seed",
                                                "S",
                                                Mark("Which board of the kind (default {0})"),
                                                {0, std::numeric_limits<std::int64_t>::max()},
                                                1};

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
  const generate::Size size{kBoardRows.GivenIn(arguments).value_or(kind.size.rows),
                            kBoardStacks.GivenIn(arguments).value_or(kind.size.stacks)};
  const std::int64_t seed = kBoardSeed.In(arguments);
  Board board = generate::Generate(kind, size, seed);
  if (const auto specials = arguments.Integer("--specials", 0, board.CoinCount())) {
    generate::Random random(~seed);  // These must not be the numbers that made the board.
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
           kBoardRows,
           kBoardStacks,
           {.name = "--specials",
            .value = "K",
            .help = Mark("Exactly this many special coins (default: as the kind has)")},
           kBoardSeed,
           {.name = "--list", .help = Mark("Describe the kinds, each with its default size")}},
      .examples = {{"saintly generate uniform > board.txt", Mark("A full-size board")},
                   {"saintly generate ties --rows 6 --stacks 4 --seed 7", Mark("A small one")},
                   {"saintly generate --list", Mark("All kinds")}},
      .run = RunGenerate,
  };
}

}  // namespace saintly::cli
