#include "stress/grade/grade.hpp"

#include <algorithm>

#include "cli/commands/judging.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/test_set/test_set.hpp"
#include "stress/report/report.hpp"
#include "stress/search/given.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

std::vector<stress::NamedBoard> PackageTests(const stress::Conditions& conditions) {
  os::Progress progress;
  const package::TestSet set =
      package::MakeTestSet(conditions.reading, conditions.bounds,
                           [&](double done) { progress.Show(Say("making tests"), done); });
  std::vector<stress::NamedBoard> tests;
  for (const package::Test& test : set.samples)
    tests.push_back({"sample/" + test.name, test.board});
  for (const package::Test& test : set.secret) tests.push_back({"secret/" + test.name, test.board});
  return tests;
}

int Grade(const Arguments& arguments) {
  if (arguments.Has("--json") && arguments.Has("--csv")) {
    throw UsageError(Say("give --json or --csv, not both"));
  }
  const stress::Conditions conditions = ConditionsOf(arguments);
  const std::optional<std::string> folder = arguments.Text("--tests");
  const stress::GradeSheet sheet =
      stress::Grade(stress::SourcesAt(arguments.Words("SOURCE_OR_FOLDER")), conditions, [&] {
        return folder ? stress::LoadTests(*folder, conditions.reading) : PackageTests(conditions);
      });
  const auto as_table = arguments.Has("--csv") ? stress::SheetAsCsv : stress::SheetAsText;
  os::Print(arguments.Has("--json") ? stress::SheetAsJson(sheet) : as_table(sheet));
  const auto accepted = [](const auto& program) {
    return program.ruling == stress::Ruling::kAccepted;
  };
  return std::ranges::all_of(sheet.programs, accepted) ? kSuccess : kWrong;
}

}  // namespace

Command GradeCommand() {
  return {
      .summary = Mark("Judge a class's solutions, and find the mistakes that they share"),
      .usage = {"grade [--tests DIR] [--json | --csv] [options] SOURCE_OR_FOLDER..."},
      .description = Mark(
          "Compiles each solution and judges it on the same tests, on all cores. Prints a table "
          "with each one's verdict and its misreading or line, and then the mistakes that several "
          "make.\n\n"
          "The solutions run with your own rights, and are not sandboxed."),
      .parameters = WithJudgingParameters(
          {{.name = "SOURCE_OR_FOLDER",
            .help = Mark("Source files, or folders that hold them"),
            .required = true,
            .path = true,
            .many = true},
           {.name = "--tests",
            .value = "DIR",
            .help = Mark("A folder of .in files (default: the tests of 'saintly package')"),
            .path = true},
           {.name = "--json", .help = Mark("Print the report as JSON")},
           {.name = "--csv", .help = Mark("Print the table for a spreadsheet")}}),
      .examples = {{"saintly grade class/", Mark("Judge every solution in a folder")},
                   {"saintly grade --csv --tests data/ a.cpp b.py > marks.csv",
                    Mark("On your own tests, for a spreadsheet")}},
      .run = Grade,
  };
}

}  // namespace saintly::cli
