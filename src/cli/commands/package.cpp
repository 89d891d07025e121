#include <cmath>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/layouts/layout.hpp"
#include "package/output/destination.hpp"
#include "package/programs.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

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
  package::Choices choices{.reading = ReadingOf(arguments),
                           .bounds = BoundsOf(arguments),
                           .subtasks = arguments.Has("--subtasks")};
  if (const auto seconds = arguments.Number("--time-limit", 0.01, 3600)) {
    choices.milliseconds = static_cast<int>(std::lround(*seconds * 1000));
  }
  choices.megabytes = arguments.Integer("--memory-limit", 1, 1'000'000).value_or(choices.megabytes);
  choices.seed = arguments.Integer("--seed", 0, 1'000'000'000).value_or(choices.seed);
  choices.total_seconds =
      arguments.Integer("--total-seconds", 1, 1'000'000).value_or(choices.total_seconds);
  return choices;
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
           {"--time-limit", "SECONDS", Mark("The problem's time limit (default 8)")},
           {"--memory-limit", "MB", Mark("Its memory limit (default 512)")},
           {"--total-seconds", "N", Mark("For hydro, the sum of all tests' limits (default 60)")},
           {"--seed", "N", Mark("Another number gives fresh generated tests (default 0)")}}),
      .examples = {{"saintly package -o saintlycoins.zip",
                    Mark("An archive to import into DOMjudge")},
                   {"saintly package -o coins.zip --format hydro --subtasks",
                    Mark("One for Hydro, with partial scores")},
                   {"saintly package -o test --format oj --max-rows 30 --max-specials 0",
                    Mark("Easier tests, for 'oj test'")}},
      .run = Package,
  };
}

}  // namespace saintly::cli
