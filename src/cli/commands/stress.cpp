#include "stress/stress.hpp"

#include <exception>
#include <limits>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "stress/program.hpp"
#include "stress/report/report.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

constexpr int kMostJobs = 128;

void ReadProgram(const Arguments& arguments, stress::Settings& settings) {
  settings.command = arguments.Words("SOURCE");
  if (settings.command.empty()) throw UsageError("give a source file, or -- and a program");
  const std::string& first = settings.command[0];
  // `-- main.cpp` can only mean the source, but `-- ./main.py` may be a script that runs.
  settings.is_source = settings.command.size() == 1 && stress::IsSource(first) &&
                       !(arguments.has_separator && stress::IsExecutable(first));
  if (settings.is_source || arguments.has_separator) return;
  throw UsageError(Format(
      "found {}; expected one .cpp, .c, .py, .java or .rs file, or -- before a program to run",
      text::Quote(settings.command[stress::IsSource(first) ? 1 : 0], 256)));
}

stress::Settings SettingsOf(const Arguments& arguments) {
  stress::Settings settings;
  ReadProgram(arguments, settings);
  if (const auto seconds = arguments.Number("--time-limit", 0.01, 3600)) {
    settings.limits.time = stress::Seconds(*seconds);
  }
  if (const auto megabytes = arguments.Integer("--memory-limit", 1, 1'000'000)) {
    settings.limits.memory = *megabytes * stress::kMegabyte;
  }
  if (const auto seconds = arguments.Number("--seconds", 0.01, 1'000'000)) {
    settings.budget = stress::Seconds(*seconds);
  }
  if (const auto seed = arguments.Integer("--seed", 0, std::numeric_limits<std::int64_t>::max())) {
    settings.seed = *seed;
  }
  settings.jobs = static_cast<int>(
      arguments.Integer("--jobs", 1, kMostJobs).value_or(std::min(settings.jobs, kMostJobs)));
  if (const auto path = arguments.Text("--board")) settings.first_board = AskForBoard(*path);
  settings.reading = ReadingOf(arguments);
  return settings;
}

int Stress(const Arguments& arguments) {
  const stress::Settings settings = SettingsOf(arguments);
  const stress::Report report = stress::Stress(settings);
  const auto write = arguments.Has("--json") ? stress::ReportAsJson : stress::ReportAsText;
  std::optional<stress::SavedFiles> files;
  try {
    const std::string parent = arguments.Text("--output").value_or("");
    if (report.failure) files = stress::Save(report.failure->trial, parent);
  } catch (const std::exception&) {
    Print(write(report, settings, files));  // What was found is not lost with the files.
    throw;
  }
  Print(write(report, settings, files));
  return report.verdict == stress::Verdict::kAccepted ? kSuccess : kWrong;
}

}  // namespace

Command StressCommand() {
  return {
      .summary = "Find the bug in a solution, and name the misread rule",
      .usage = {"stress SOURCE [options]", "stress [options] -- PROGRAM [ARGS...]"},
      .description =
          "Runs a solution on the samples, on boards made for known misreadings, and on random "
          "boards up to full size. It shrinks the first failure, saves it with both answers, and "
          "names the misreading that predicts the program's output, if one does.\n\n"
          "The solution runs with your own rights, and is not sandboxed.",
      .parameters =
          {{.name = "SOURCE",
            .help = "A .cpp, .c, .py, .java or .rs file to compile ($CXX and $CC are respected), "
                    "or after --, a program and its arguments",
            .path = true,
            .many = true},
           {.name = "--time-limit", .value = "SECONDS", .help = "For each run (default 8)"},
           {.name = "--memory-limit", .value = "MB", .help = "Peak resident size (default 512)"},
           {.name = "--seconds",
            .value = "SECONDS",
            .help =
                "Bound on the search and the shrinking (default 60); more also tries more boards"},
           {.name = "--seed", .value = "S", .help = "Which random boards to try (default 1)"},
           {.name = "--jobs", .value = "N", .help = "Runs at once (default: one for each core)"},
           {.name = "--board", .value = "FILE", .help = "Try this board first", .path = true},
           {.name = "--output",
            .value = "DIR",
            .help = "Where to make the new folder failure-N (default: here)",
            .alias = "-o",
            .path = true},
           ReadingParameter(),
           {.name = "--json", .help = "Print the report as JSON"}},
      .examples = {{"saintly stress solution.cpp", "Compile a solution and test it"},
                   {"saintly stress --time-limit 2 -- pypy3 solution.py", "Test any program"},
                   {"saintly stress solution.cpp --board failure-1/board.txt", "Check a fix"}},
      .run = Stress,
  };
}

}  // namespace saintly::cli
