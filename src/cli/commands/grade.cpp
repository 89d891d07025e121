#include <algorithm>

#include "cli/commands/judging.hpp"
#include "grade/grader.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/stored.hpp"
#include "present/json.hpp"
#include "present/marks_folder.hpp"
#include "present/tables.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<double> kEditSecondsEach{
    "--edit-seconds",
    "SECONDS",
    Mark("Time to seek each student's mending edit (default {0} with -o, and otherwise 0)"),
    {0, 1'000'000},
    60};

// A package decides what the options leave open.
judge::Conditions ConditionsFor(const grade::TestSource& tests, const Arguments& arguments) {
  judge::Conditions chosen = ConditionsOf(arguments);
  if (!tests.package) return chosen;
  const package::Choices& stored = tests.package->choices;
  if (!arguments.Has("--time-limit")) chosen.time_limit = judge::Seconds(stored.Seconds());
  if (!arguments.Has("--memory-limit")) chosen.memory_limit = stored.megabytes * judge::kMegabyte;
  if (!arguments.Has("--max-rows")) chosen.bounds.rows = stored.bounds.rows;
  if (!arguments.Has("--max-stacks")) chosen.bounds.stacks = stored.bounds.stacks;
  if (!arguments.Has("--max-specials")) chosen.bounds.specials = stored.bounds.specials;
  if (!arguments.Has("--reading")) chosen.reading = stored.reading;
  return chosen;
}

grade::TestSource TestSourceOf(const Arguments& arguments) {
  grade::TestSource tests{arguments.Text("--tests"), {}, arguments.Has("--subtasks")};
  if (tests.path) tests.package = package::ReadPackage(*tests.path);
  if (tests.package) tests.has_subtasks |= tests.package->choices.subtasks;
  return tests;
}

int ExitCodeFor(const grade::Sheet& sheet) {
  for (const Sentence& trouble : sheet.troubles) {
    os::PrintError(Format("saintly: {}\n", Say(trouble)));
  }
  if (!sheet.troubles.empty()) return kTrouble;
  const auto accepted = [](const grade::GradedProgram& program) {
    return program.feedback.verdict == judge::Verdict::kAccepted;
  };
  return std::ranges::all_of(sheet.programs, accepted) ? kSuccess : kWrong;
}

int Grade(const Arguments& arguments) {
  const bool json = arguments.Has("--json");
  const bool csv = arguments.Has("--csv");
  if (json && csv) throw UsageError(Say("give --json or --csv, not both"));
  const std::optional<std::string> output = arguments.Text("--output");
  const bool has_edit_time = arguments.Has(kEditSecondsEach.name);
  const mend::EditTime edit_time{
      judge::Seconds(output || has_edit_time ? kEditSecondsEach.In(arguments) : 0), has_edit_time};
  const grade::TestSource tests = TestSourceOf(arguments);

  judge::Judge judge(ConditionsFor(tests, arguments));
  const auto tell = [&](const std::string& text) {
    judge.workers.EraseProgress();
    (json || csv ? os::PrintError : os::Print)(text);
  };
  const grade::Roster roster = grade::ReadRoster(
      arguments.Words("SOURCE_OR_FOLDER"),
      {{tests.path.value_or(""), output.value_or("")}, arguments.Has("--students")});
  std::optional<present::MarksFolder> folder;
  if (output) folder.emplace(*output);
  grade::Grader grader(roster, tests, {output.value_or("")}, judge,
                       [&](const grade::Sheet& sheet, const grade::GradedProgram& changed) {
                         judge.workers.EraseProgress();
                         if (folder) folder->Save(sheet, changed);
                       });
  const grade::Sheet& sheet = grader.Results();
  tell(present::SettingAsText(sheet, tests));

  grader.GiveMarks();
  grader.FindCauses(edit_time);
  if (!json && !csv) tell(present::SheetAsText(sheet));
  if (folder) {
    tell('\n' + Say("Saved in {0}: open index.html or marks.xlsx.", text::Escape(*output)) + '\n');
    if (const std::size_t others = folder->OtherStudents()) {
      tell(SayCounted("They also list {0} student from earlier runs.",
                      "They also list {0} students from earlier runs.", others) +
           '\n');
    }
  }
  grader.FindEdits(edit_time);
  tell(json || csv ? "" : present::EditsAsText(sheet));
  if (json) os::Print(report::Dump(present::SheetAsJson(sheet)));
  if (csv) os::Print(present::ProgramsAsCsv(sheet));
  return ExitCodeFor(sheet);
}

}  // namespace

Command GradeCommand() {
  return {
      .summary = Mark("Give a class its marks, and each student a page of feedback"),
      .usage = {"grade [--tests PATH] [-o DIR] [--json | --csv] [options] SOURCE_OR_FOLDER..."},
      .description = Mark(
          "A class is a folder or a zip, such as Moodle or Canvas gives. Each file, folder or zip "
          "at its top "
          "is a student's, whose mark is that of their best file. Prints the marks, what could not "
          "be judged, and the mistakes that "
          "several students make.\n\n"
          "A package from 'saintly package' gives its limits, sizes, reading and subtasks. Options "
          "override them.\n\n"
          "Each program runs in a sandbox. The report begins by naming whatever this system "
          "cannot refuse it."),
      .parameters = WithJudgingParameters(
          {{.name = "SOURCE_OR_FOLDER",
            .help = Mark("A class's folder or zip, or source files"),
            .required = true,
            .path = true,
            .many = true},
           {.name = "--tests",
            .value = "PATH",
            .help = Mark("A package, or a folder or zip of .in files (default: the tests of "
                         "'saintly package')"),
            .path = true},
           {.name = "--subtasks",
            .help = Mark("Give points by subtask, as 'saintly package' does")},
           {.name = "--students",
            .help = Mark("Take each folder or zip as one student's, and not as a class")},
           {.name = "--output",
            .value = "DIR",
            .help = Mark("Save the marks there, with a page for each student"),
            .alias = "-o",
            .path = true},
           kEditSecondsEach,
           {.name = "--json", .help = Mark("Print the report as JSON")},
           {.name = "--csv", .help = Mark("Print a line for each file, for a spreadsheet")}}),
      .examples = {{"saintly grade --tests round.zip submissions.zip -o marks/",
                    Mark("Mark a class on a package, and save the feedback")},
                   {"saintly grade --subtasks class/",
                    Mark("Only print the marks, on the built-in tests")}},
      .run = Grade,
  };
}

}  // namespace saintly::cli
