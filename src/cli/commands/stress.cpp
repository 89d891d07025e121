#include <exception>
#include <limits>

#include "cli/command.hpp"
#include "cli/commands/judging.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "diagnose/stress.hpp"
#include "mend/mend.hpp"
#include "present/stress_text.hpp"
#include "judge/boards.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

stress::StressPlan StressPlanOf(const Arguments& arguments) {
  stress::StressPlan plan{.command = arguments.Words("SOURCE"),
                          .conditions = ConditionsOf(arguments)};
  if (plan.command.empty()) throw UsageError(Say("give a source file, or -- and a program"));
  const std::string& first = plan.command[0];
  const bool like_a_source = stress::DialectOf(first).has_value();
  // `-- main.cpp` can only mean the source, but `-- ./main.py` may be a script that runs.
  plan.is_source = plan.command.size() == 1 && like_a_source &&
                   !(arguments.has_separator && os::IsExecutable(first));
  if (!plan.is_source && !arguments.has_separator) {
    throw UsageError(
        Say("found {0}; expected one .cpp, .c, .py, .java, .rs or .go file, or -- before a program "
            "to run",
            text::Quote(plan.command[like_a_source ? 1 : 0], 256)));
  }
  if (const auto seconds = arguments.Number("--seconds", 0.01, 1'000'000)) {
    plan.budget = stress::Seconds(*seconds);
  }
  if (const auto seed = arguments.Integer("--seed", 0, std::numeric_limits<std::int64_t>::max())) {
    plan.conditions.seed = *seed;
  }
  return plan;
}

std::vector<stress::NamedBoard> GivenBoards(const Arguments& arguments) {
  RequireOneStandardInput(arguments.Words("--board"));
  std::vector<stress::NamedBoard> boards;
  for (const std::string& path : arguments.Words("--board")) {
    AnnounceWaiting(path);
    for (auto& test : stress::LoadTests(path, ReadingOf(arguments)))
      boards.push_back(std::move(test));
  }
  return boards;
}

// Saves the patch beside the board, and gives what there is to say.
std::string MendInto(stress::StressReport& report, stress::SavedFiles& files,
                     const stress::StressPlan& plan, stress::Seconds allowance) {
  const std::string& source = plan.command[0];
  const stress::Mending mending = Mend(source, *report.failure, plan.conditions, allowance);
  Add(report.findings, mending.findings);
  if (mending.patch.empty()) return mending.text;
  os::WriteFile(files.PatchPath(), mending.patch);
  files.has_patch = true;
  const std::string command =
      os::ShellCommand({"patch", stress::AsArgument(source), files.PatchPath()});
  return mending.text + Say("Your file was not changed. To make the edit: {0}", command) + '\n';
}

int Stress(const Arguments& arguments) {
  const stress::StressPlan plan = StressPlanOf(arguments);
  const stress::Seconds allowance(arguments.Number("--edit-seconds", 0, 1'000'000).value_or(120));
  const std::optional<std::string> parent = arguments.Text("--output");
  if (parent) stress::CheckCanSave(*parent);
  stress::StressReport report = stress::Stress(plan, [&] { return GivenBoards(arguments); });
  const bool json = arguments.Has("--json");
  std::optional<stress::SavedFiles> files;
  // What was found is not lost if a file cannot be saved.
  std::exception_ptr error;
  const auto attempt = [&](const auto& step) {
    try {
      if (report.failure && !error) step();
    } catch (const std::exception&) {
      error = std::current_exception();
    }
  };
  attempt([&] { files = stress::Save(report.failure->shown, parent.value_or("")); });
  if (!json) os::Print(ReportAsText(report, plan, files));
  attempt([&] {
    const std::string text = plan.is_source ? MendInto(report, *files, plan, allowance) : "";
    if (!json && !text.empty()) os::Print('\n' + text);
  });
  if (json) os::Print(ReportAsJson(report, plan, files));
  if (error) std::rethrow_exception(error);
  return report.judgement == stress::Judgement::kAccepted ? kSuccess : kWrong;
}

}  // namespace

Command StressCommand() {
  return {
      .summary = Mark("Find the bug in a solution: the misread rule, or the line"),
      .usage = {"stress SOURCE [options]", "stress [options] -- PROGRAM [ARGS...]"},
      .description = Mark(
          "Runs a solution on the samples, on boards made for known misreadings, and on random "
          "boards up to full size. It shrinks the first failure and saves it with both answers. "
          "Then it names the line at fault, the misreading that predicts the program's output, or "
          "what the failures have in common. Last, it tries small edits of the source, and saves "
          "one that mends it as a patch.\n\n"
          "The solution runs with your own rights, and is not sandboxed."),
      .parameters = WithJudgingParameters(
          {{.name = "SOURCE",
            .help = Mark("A .cpp, .c, .py, .java, .rs or .go file to compile ($CXX and $CC are "
                         "respected), or after --, a program and its arguments"),
            .path = true,
            .many = true},
           {"--seconds", "SECONDS",
            Mark(
                "Bound on the search and the shrinking (default 60); more also tries more boards")},
           {"--edit-seconds", "SECONDS",
            Mark(
                "Bound on the search for an edit that mends the source (default 120); 0 for none")},
           {"--seed", "S", Mark("Which random boards to try (default 1)")},
           {.name = "--board",
            .value = "PATH",
            .help = Mark("Try this board, or this folder of tests, first; may be repeated"),
            .path = true,
            .many = true},
           {.name = "--output",
            .value = "DIR",
            .help = Mark("Where to make the new folder failure-N (default: here)"),
            .alias = "-o",
            .path = true},
           {.name = "--json", .help = Mark("Print the report as JSON")}}),
      .examples = {{"saintly stress solution.cpp", Mark("Compile a solution and test it")},
                   {"saintly stress --time-limit 2 -- pypy3 solution.py", Mark("Test any program")},
                   {"saintly stress solution.cpp --board failure-1/board.txt",
                    Mark("Check a fix")}},
      .run = Stress,
  };
}

}  // namespace saintly::cli
