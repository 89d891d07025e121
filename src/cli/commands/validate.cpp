#include "package/validate.hpp"
#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

int Validate(const Arguments& arguments) {
  const contest::Bounds bounds = BoundsOf(arguments);
  const std::string path = arguments.Text("FILE").value_or("-");
  AnnounceWaiting(path);
  os::InputFile file(path);
  if (const auto fault = package::FirstFault(file, file.Name(), bounds)) {
    os::PrintError(*fault + '\n');
    return kWrong;
  }
  os::Print(Say("{0}: valid", text::Escape(file.Name())) + '\n');
  return kSuccess;
}

}  // namespace

Command ValidateCommand() {
  return {
      .summary = Mark("Check a board as strictly as a judge checks a test"),
      .usage = {"validate [FILE] [options]"},
      .description = Mark(
          "A valid test has exact white space, no leading zeros and capital letters, and keeps the "
          "limits, which are the contest's unless you give others. Exits with 0 if the board is "
          "valid. Otherwise names the place and cause of the first fault, and exits with 1."),
      .parameters = WithBoundsParameters({{.name = "FILE",
                                           .help = Mark("The board; standard input for none or -"),
                                           .path = true}}),
      .examples = {{"saintly validate board.txt", Mark("Check a test before it goes to a judge")},
                   {"saintly generate uniform | saintly validate",
                    Mark("Check a generator's output")}},
      .run = Validate,
  };
}

}  // namespace saintly::cli
