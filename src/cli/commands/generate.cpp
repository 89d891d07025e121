#include <limits>

#include "cli/subcommands.hpp"
#include "generate/kinds.hpp"
#include "os/files.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

std::vector<std::string_view> KindNames() {
  std::vector<std::string_view> names;
  for (const generate::Kind& kind : generate::AllKinds()) names.push_back(kind.name);
  return names;
}

int Generate(const Arguments& arguments) {
  if (arguments.Has("--list")) {
    for (const generate::Kind& kind : generate::AllKinds()) {
      Print(Format("{:<16} {:>4}x{:<3} {}\n", kind.name, kind.size.rows, kind.size.stacks,
                   kind.description));
    }
    return kSuccess;
  }
  if (!arguments.Has("KIND")) throw UsageError("name a kind of board; --list describes them");
  const generate::Kind& kind = *generate::FindKind(*arguments.Text("KIND"));
  const generate::Size size{
      static_cast<int>(arguments.Integer("--rows", 1, kMaxCoins).value_or(kind.size.rows)),
      static_cast<int>(arguments.Integer("--stacks", 1, kMaxStacks).value_or(kind.size.stacks))};
  const auto seed = arguments.Integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
  Print(ToText(generate::Generate(kind, size, seed.value_or(1))));
  return kSuccess;
}

}  // namespace

Command GenerateCommand() {
  return {
      .summary = "Print a random board of some kind",
      .usage = {"generate KIND [--rows N] [--stacks M] [--seed S]", "generate --list"},
      .description =
          "Prints a board in the contest's format. Ten kinds load a solution in different ways, "
          "and the others bring out its mistakes. The same seed gives the same board everywhere."
          "\n\nBoards keep the contest's limits unless a larger size is asked for.",
      .parameters =
          {{.name = "KIND", .help = "The kind of board; see --list", .choices = KindNames()},
           {.name = "--rows", .value = "N", .help = "Coins in each stack (2000 for most kinds)"},
           {.name = "--stacks", .value = "M", .help = "Number of stacks (20 for most kinds)"},
           {.name = "--seed", .value = "S", .help = "Which board of the kind (default 1)"},
           {.name = "--list", .help = "Describe the kinds, each with its default size"}},
      .examples = {{"saintly generate uniform > board.txt", "A full-size board"},
                   {"saintly generate ties --rows 6 --stacks 4 --seed 7", "A small one"},
                   {"saintly generate --list", "All kinds"}},
      .run = Generate,
  };
}

}  // namespace saintly::cli
