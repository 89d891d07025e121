#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"

namespace saintly::cli {
namespace {

int Readings(const Arguments& arguments) {
  const report::Style style{UseColour()};
  const std::optional<std::string> name = arguments.Text("NAME");
  Print(name ? report::TextReport(MisreadingNamed(*name), style) : report::CatalogueReport(style));
  return kSuccess;
}

}  // namespace

Command ReadingsCommand() {
  return {
      .summary = "List the known ways to misread the rules",
      .usage = {"readings [NAME]"},
      .description =
          "Lists the misreadings that 'check' and 'stress' can name, and that 'solve --reading' "
          "can play by. With a name, shows the wrong belief, the right rule, and a smallest board "
          "with both answers.",
      .parameters = {{.name = "NAME", .help = "The misreading to show"}},
      .examples = {{"saintly readings", "List them all"},
                   {"saintly readings x-keeps-500", "Show one, with its board"}},
      .run = Readings,
  };
}

}  // namespace saintly::cli
