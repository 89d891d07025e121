#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/destination.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

using package::PackageFormat;

PackageFormat FormatOf(const Arguments& arguments) {
  const std::string name = arguments.Text("--format").value_or("legacy");
  if (name == "oj") return PackageFormat::kOj;
  return name == "legacy" ? PackageFormat::kLegacy : PackageFormat::k2025;
}

package::TestSet MakeTests(Reading reading) {
  Progress progress;
  return package::MakeTestSet(reading, {},
                              [&](double done) { progress.Show("making tests", done); });
}

int Package(const Arguments& arguments) {
  const std::string path = *arguments.Text("--output");
  if (path.empty() || path == "-") throw UsageError("--output: expected a folder or a .zip file");
  const PackageFormat format = FormatOf(arguments);
  const Reading reading = ReadingOf(arguments);
  const package::Destination destination(path, arguments.Has("--force"));
  const package::TestSet tests = MakeTests(reading);
  destination.Write(package::LayOut(tests, format, reading));
  Print(Format("{}\nWrote {} samples and {} secret tests to {}\n", package::CatchTable(tests),
               tests.samples.size(), tests.secret.size(), text::Escape(path)));
  if (format != PackageFormat::kOj && !destination.HasValidName()) {
    PrintError("saintly: note: judges' tools want a package's name to be only a-z and 0-9\n");
  }
  return kSuccess;
}

}  // namespace

Command PackageCommand() {
  return {
      .summary = "Write a problem package for a judge",
      .usage = {"package -o PATH [options]"},
      .description =
          "Writes the statement, the tests, an input validator, and right, wrong and slow "
          "solutions, as a folder or as an archive that DOMjudge imports. Then prints how many "
          "tests each known misreading of the rules fails.\n\n"
          "The format legacy is for Kattis and problemtools, 2025-09 is for BAPCtools, and oj is a "
          "plain folder of tests for online-judge-tools.",
      .parameters = {{.name = "--output",
                      .value = "PATH",
                      .help = "The folder to make, or an archive if PATH ends in .zip",
                      .alias = "-o",
                      .required = true,
                      .path = true},
                     {.name = "--format",
                      .value = "NAME",
                      .help = "legacy (the default), 2025-09 or oj",
                      .choices = {"legacy", "2025-09", "oj"}},
                     ReadingParameter(),
                     {.name = "--force", .help = "Replace an earlier package at PATH"}},
      .examples = {{"saintly package -o saintlycoins.zip", "An archive to import into DOMjudge"},
                   {"saintly package -o saintlycoins --format 2025-09", "A folder for BAPCtools"},
                   {"saintly package -o test --format oj", "Tests for 'oj test'"}},
      .run = Package,
  };
}

}  // namespace saintly::cli
