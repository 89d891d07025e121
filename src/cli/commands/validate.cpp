#include "package/validate.hpp"

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

int Validate(const Arguments& arguments) {
  const std::string path = arguments.Text("FILE").value_or("-");
  AnnounceWaiting(path, "a board");
  InputFile file(path);
  if (const auto fault = package::FirstFault(file, file.Name())) {
    PrintError(*fault + '\n');
    return kWrong;
  }
  Print(Format("{}: valid\n", text::Escape(file.Name())));
  return kSuccess;
}

}  // namespace

Command ValidateCommand() {
  return {
      .summary = "Check a board as strictly as a judge checks a test",
      .usage = {"validate [FILE]"},
      .description =
          "A valid test has exact white space, no leading zeros and capital letters, and keeps the "
          "contest's limits: at most 2000 rows, 20 stacks and 20 special coins. Exits with 0 if "
          "the board is valid. Otherwise names the place and cause of the first fault, and exits "
          "with 1.",
      .parameters = {{.name = "FILE",
                      .help = "The board; standard input for none or -",
                      .path = true}},
      .examples = {{"saintly validate board.txt", "Check a test before it goes to a judge"},
                   {"saintly generate uniform | saintly validate", "Check a generator's output"}},
      .run = Validate,
  };
}

}  // namespace saintly::cli
