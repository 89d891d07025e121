#include <exception>
#include <limits>

#include "cli/commands/judging.hpp"
#include "cli/common.hpp"
#include "diagnose/diagnose.hpp"
#include "mend/mend.hpp"
#include "os/files.hpp"
#include "present/json.hpp"
#include "present/stress_report.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<double> kStressSeconds{
    "--seconds",
    "SECONDS",
    Mark("Bound on the search and the shrinking (default {0}); more also tries more boards"),
    {0.01, 1'000'000},
    diagnose::kUsualBudget.count()};
constexpr NumberOption<double> kEditSeconds{
    "--edit-seconds",
    "SECONDS",
    Mark("Bound on the search for an edit that mends the source (default {0}); 0 for none"),
    {0, 1'000'000},
    120};
constexpr NumberOption<std::int64_t> kStressSeed{"--seed",
                                                 "S",
                                                 Mark("Which random boards to try (default {0})"),
                                                 {0, std::numeric_limits<std::int64_t>::max()},
                                                 1};

present::StressCall StressCallOf(const Arguments& arguments) {
  present::StressCall call{.command = arguments.Words("SOURCE"),
                           .conditions = ConditionsOf(arguments)};
  if (call.command.empty()) throw UsageError(Say("give a source file, or -- and a program"));
  const std::string& first = call.command[0];
  const bool like_a_source = judge::LanguageOf(first).has_value();
  // `-- main.cpp` can only mean the source, but `-- ./main.py` may be a script that runs.
  call.is_source = call.command.size() == 1 && like_a_source &&
                   !(arguments.has_separator && os::IsExecutable(first));
  if (!call.is_source && !arguments.has_separator) {
    throw UsageError(
        Say("found {0}; expected one .cpp, .c, .py, .java, .rs or .go file, or -- before a program "
            "to run",
            text::Quote(call.command[like_a_source ? 1 : 0], 256)));
  }
  call.conditions.seed = kStressSeed.In(arguments);
  return call;
}

std::vector<judge::NamedBoard> GivenBoards(const Arguments& arguments) {
  RequireOneStandardInput(arguments.Words("--board"));
  std::vector<judge::NamedBoard> boards;
  for (const std::string& path : arguments.Words("--board")) {
    AnnounceWaiting(path);
    for (auto& test : judge::LoadTests(path, ReadingOf(arguments)))
      boards.push_back(std::move(test));
  }
  return boards;
}

judge::Solution SolutionOf(const present::StressCall& call, judge::Judge& judge) {
  if (!call.is_source) return judge::SolutionFromCommand(call.command);
  judge::Solution solution;
  judge.workers.Announce(Say("compiling"));
  judge.workers.ForEach(1, [&](const judge::Workers::Task& task) {
    solution = BuildSolution(judge::Source(call.command[0]), judge, task.job);
  });
  return solution;
}

int Stress(const Arguments& arguments) {
  present::StressCall call = StressCallOf(arguments);
  const judge::Seconds budget(kStressSeconds.In(arguments));
  const mend::EditTime edit_time{judge::Seconds(kEditSeconds.In(arguments)),
                                 arguments.Has(kEditSeconds.name)};
  const bool json = arguments.Has("--json");
  const std::optional<os::Path> parent = arguments.Text("--output");
  if (parent) present::FailureFolder::CheckCanMake(*parent);

  judge::Judge judge(call.conditions);
  const auto tell = [&](const std::string& text) {
    judge.workers.EraseProgress();
    if (!json) os::Print(text);
  };
  const std::vector<judge::NamedBoard> given = GivenBoards(arguments);
  const judge::Solution solution = SolutionOf(call, judge);

  // What was found is not lost if a later step fails.
  std::exception_ptr error;
  const auto attempt = [&](const auto& step) {
    try {
      if (!error) step();
    } catch (const std::exception&) {
      error = std::current_exception();
    }
  };
  present::StressReport report;
  diagnose::Feedback feedback =
      diagnose::Stress(solution, given, budget, judge, [&](const diagnose::Feedback& so_far) {
        attempt([&] {
          if (!call.folder)
            call.folder = present::FailureFolder::Make(so_far.failure->shown, parent);
        });
        tell(report.News(so_far, call));
      });
  attempt([&] {
    if (call.folder) call.folder->SaveErrors(*feedback.failure);
  });
  tell(report.Conclusion(feedback, call));
  attempt([&] {
    if (!call.folder) return;
    const os::InterruptScope interrupt;
    PlanMending(feedback, solution, edit_time, judge);
    Mend(feedback, solution, edit_time, judge, interrupt.Flag());
    call.folder->SaveEdit(feedback.mending);
  });
  tell(MendingAsText(feedback.mending, call));
  if (json) os::Print(report::Dump(StressAsJson(feedback, call)));
  if (error) std::rethrow_exception(error);
  return feedback.verdict == judge::Verdict::kAccepted ? kSuccess : kWrong;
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
          "Your own program runs with your rights. Edited copies of it can write only in a folder "
          "of their own."),
      .parameters = WithJudgingParameters(
          {{.name = "SOURCE",
            .help = Mark("A .cpp, .c, .py, .java, .rs or .go file to compile ($CXX and $CC are "
                         "respected), or after --, a program and its arguments"),
            .path = true,
            .many = true},
           kStressSeconds,
           kEditSeconds,
           kStressSeed,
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
