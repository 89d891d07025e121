#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"
#include "words/say.hpp"

namespace saintly::cli {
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
