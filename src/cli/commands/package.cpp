#include <cmath>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/layouts/layout.hpp"
#include "package/problem.hpp"
#include "package/stored.hpp"
#include "package/test_set/test_set.hpp"
#include "text/characters.hpp"
#include "text/sentence.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<double> kProblemSeconds{"--time-limit",
                                               "SECONDS",
                                               Mark("The problem's time limit (default {0})"),
                                               {0.01, 3600},
                                               contest::kTimeLimitSeconds};
constexpr NumberOption<int> kProblemMemory{"--memory-limit",
                                           "MB",
                                           Mark("Its memory limit (default {0})"),
                                           {1, 1'000'000},
                                           contest::kMemoryLimitMegabytes};
constexpr NumberOption<int> kTotalSeconds{
    "--total-seconds",
    "N",
    Mark("For hydro, the sum of all tests' limits (default {0})"),
    {1, 1'000'000},
    package::Choices().total_seconds};
constexpr NumberOption<int> kProblemSeed{
    "--seed",
    "N",
    Mark("Another number gives fresh generated tests (default {0})"),
    {0, 1'000'000'000},
    0};

std::vector<std::string_view> LayoutNames() {
  std::vector<std::string_view> names;
  for (const package::Layout& layout : package::Layouts()) names.push_back(layout.name);
  return names;
}

const package::Layout& LayoutOf(const Arguments& arguments) {
  for (const package::Layout& layout : package::Layouts()) {
    if (arguments.Text("--format") == layout.name) return layout;
  }
  return package::Layouts().front();
}

package::Choices ChoicesOf(const Arguments& arguments) {
  return {.reading = ReadingOf(arguments),
          .bounds = BoundsOf(arguments),
          .milliseconds = static_cast<int>(std::lround(kProblemSeconds.In(arguments) * 1000)),
          .megabytes = kProblemMemory.In(arguments),
          .subtasks = arguments.Has("--subtasks"),
          .seed = kProblemSeed.In(arguments),
          .total_seconds = kTotalSeconds.In(arguments)};
}

int Package(const Arguments& arguments) {
  const std::string path = *arguments.Text("--output");
  if (path.empty() || path == "-") {
    throw UsageError(Say("--output: expected a folder or a .zip file"));
  }
  const package::Layout& layout = LayoutOf(arguments);
  const package::Choices choices = ChoicesOf(arguments);
  if (arguments.Has("--total-seconds") && !layout.limits_total) {
    throw UsageError(Say("--total-seconds is only for --format hydro"));
  }
  package::CheckChoices(choices);
  layout.check(choices);
  const package::Destination destination(path, arguments.Has("--force"));

  os::Progress progress;
  package::Problem problem =
      package::MakeProblem(choices, [&](double done) { progress.Show(Say("making tests"), done); });
  progress.Erase();
  layout.fit(problem);
  destination.Write(layout.files(problem));
  os::Print(package::Summary(problem) + '\n' +
            SayCounted("Wrote {0} sample and {1} secret tests to {2}",
                       "Wrote {0} samples and {1} secret tests to {2}",
                       problem.tests.samples.size(), problem.tests.secret.size(),
                       text::Escape(path)) +
            '\n');
  std::vector<std::string>& notes = problem.notes;
  if (choices.subtasks && !layout.subtasks_warning.empty()) {
    notes.emplace_back(Translate(layout.subtasks_warning));
  }
  if (choices.subtasks && !package::IsLiteralTooSlow(problem)) {
    notes.push_back(
        Say("within these limits, a literal simulation may earn every point; to tell it from a "
            "fast solution, allow larger boards or less time"));
  }
  if (layout.needs_plain_name && !destination.HasPlainName()) {
    notes.push_back(Say("judges' tools want a package's name to be only a-z and 0-9"));
  }
  for (const std::string& note : notes) os::PrintError(Say("saintly: note: {0}", note) + '\n');
  return kSuccess;
}

}  // namespace

Command PackageCommand() {
  return {
      .summary = Mark("Write a problem package for a judge"),
      .usage = {"package -o PATH [options]"},
      .description = Mark(
          "Writes what a judge takes of the statement, the tests, an input validator, and right, "
          "wrong and slow solutions. All of them follow the limits that you choose. Then prints "
          "how many tests each known misreading of the rules fails.\n\n"
          "The format legacy is for DOMjudge, Kattis and problemtools; 2025-09 for BAPCtools; oj "
          "for online-judge-tools; hydro for Hydro and HUSTOJ; uoj for UOJ and QOJ; luogu for "
          "Luogu; and flat for "
          "LemonLime and DMOJ."),
      .parameters = WithBoundsParameters(
          {{.name = "--output",
            .value = "PATH",
            .help = Mark("The folder to make, or an archive if PATH ends in .zip"),
            .alias = "-o",
            .required = true,
            .path = true},
           {.name = "--format",
            .value = "NAME",
            .help = Mark("legacy (the default), 2025-09, oj, hydro, uoj, flat or luogu"),
            .choices = LayoutNames()},
           {.name = "--force", .help = Mark("Replace an earlier package at PATH")},
           {.name = "--subtasks",
            .help = Mark("Give partial scores, for small boards and for no special coins")},
           ReadingParameter(),
           kProblemSeconds,
           kProblemMemory,
           kTotalSeconds,
           kProblemSeed}),
      .examples = {{"saintly package -o saintlycoins.zip",
                    Mark("An archive to import into DOMjudge")},
                   {"saintly package -o coins.zip --format hydro --subtasks",
                    Mark("One for Hydro, with partial scores")},
                   {"saintly package -o test --format oj --max-rows 30 --max-specials 0",
                    Mark("Easier tests, for 'oj test'")}},
      .run = Package,
  };
}

namespace {

int PrintSubmission(const Arguments& arguments) {
  const Reading reading = ReadingOf(arguments);
  os::Print(arguments.Has("--fast") ? package::FastSolution(reading)
                                    : package::PlainSolution(reading));
  return kSuccess;
}

}  // namespace

Command SubmissionCommand() {
  return {
      .summary = Mark("Print a one-file solution for an online judge"),
      .usage = {"submission [options]"},
      .description =
          Mark("Prints the editorial's solution: one short file of standard C++11.\n\n"
               "The contest's statement leaves one rule open. If a judge answers \"wrong answer\", "
               "submit the other side of it, which --reading gives."),
      .parameters = {{.name = "--fast",
                      .help = Mark("Print the engine instead, which needs C++20 and GCC or Clang")},
                     ReadingParameter()},
      .examples = {{"saintly submission > solution.cpp", Mark("The file to submit")},
                   {"saintly submission --reading special-picks-activate > other.cpp",
                    Mark("The one to try if a judge rejects it")},
                   {"saintly submission --fast > fast.cpp", Mark("For the shortest time")}},
      .run = PrintSubmission,
  };
}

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
