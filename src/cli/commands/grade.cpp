#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/commands/judging.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "package/stored.hpp"
#include "grade/grader.hpp"
#include "present/marks_folder.hpp"
#include "present/tables.hpp"
#include "judge/boards.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr double kEditSecondsPerStudent = 60;

// Where the tests come from, and how they are scored.
struct TestSource {
  std::optional<std::string> path;                // Nothing for the built-in tests.
  std::optional<package::StoredPackage> package;  // If that is what `path` holds.
  stress::Conditions conditions;
  bool has_subtasks = false;
};

// A package decides what the options leave open.
TestSource TestSourceOf(const Arguments& arguments) {
  TestSource source{
      arguments.Text("--tests"), {}, ConditionsOf(arguments), arguments.Has("--subtasks")};
  if (source.path) source.package = package::ReadPackage(*source.path);
  if (!source.package) return source;
  const package::Choices& stored = source.package->choices;
  stress::Conditions& chosen = source.conditions;
  if (!arguments.Has("--time-limit")) chosen.time_limit = stress::Seconds(stored.Seconds());
  if (!arguments.Has("--memory-limit")) chosen.memory_limit = stored.megabytes * stress::kMegabyte;
  if (!arguments.Has("--max-rows")) chosen.bounds.rows = stored.bounds.rows;
  if (!arguments.Has("--max-stacks")) chosen.bounds.stacks = stored.bounds.stacks;
  if (!arguments.Has("--max-specials")) chosen.bounds.specials = stored.bounds.specials;
  if (!arguments.Has("--reading")) chosen.reading = stored.reading;
  source.has_subtasks |= stored.subtasks;
  return source;
}

std::string SayLimits(const stress::Conditions& conditions) {
  const auto [rows, stacks, specials] = conditions.bounds;
  std::string limits =
      Say("{0} s and {1} MB for each test, on boards of up to {2}x{3} with {4} special coins",
          conditions.time_limit.count(), conditions.memory_limit / stress::kMegabyte, rows, stacks,
          specials);
  if (conditions.reading == Reading::kStandard) return limits;
  return Say("{0}, under the reading {1}", limits, misreadings::kOpenReading);
}

std::string SayWhoDecides(const TestSource& source) {
  const std::string limits = SayLimits(source.conditions);
  if (!source.path) return Say("Limits: {0}.", limits);
  const std::string name = text::Quote(*source.path, 256);
  if (!source.package || !source.package->has_limits)
    return Say("{0} stores no limits, so these are used: {1}.", name, limits);
  return source.package->choices.subtasks
             ? Say("The package {0} gives the subtasks, and the limits that no option sets: {1}.",
                   name, limits)
             : Say("The package {0} gives the limits that no option sets: {1}.", name, limits);
}

std::vector<stress::NamedBoard> TestsOf(const TestSource& source) {
  const stress::Conditions& conditions = source.conditions;
  std::vector<stress::NamedBoard> tests;
  const auto add = [&](const std::string& folder, const std::vector<package::Test>& more) {
    for (const package::Test& test : more) tests.push_back({folder + test.name, test.board});
  };
  if (!source.path) {
    os::Progress progress;
    const int milliseconds = static_cast<int>(1000 * conditions.time_limit.count());
    const package::TestSet set =
        package::MakeProblem({conditions.reading, conditions.bounds, milliseconds},
                             [&](double done) { progress.Show(Say("making tests"), done); })
            .tests;
    add("sample/", set.samples);
    add("secret/", set.secret);
  } else if (source.package && !std::filesystem::is_directory(*source.path)) {
    add("", package::ArchivedTests(*source.path));
    std::ranges::sort(tests, {}, [](const auto& test) { return stress::SortingKey(test.name); });
  } else {
    tests = stress::LoadTests(
        *source.path, source.package ? source.package->choices.reading : conditions.reading);
  }
  return tests;
}

// The subtasks are those that `saintly package` would make of these tests.
stress::Exam ExamOf(const TestSource& source) {
  stress::Exam exam{.tests = TestsOf(source),
                    .limits = Say("Limits: {0}.", SayLimits(source.conditions))};
  exam.subtask_of.resize(exam.tests.size());
  if (!source.has_subtasks) return exam;
  const bool is_stored = source.package && source.package->has_limits;
  const contest::Bounds& bounds =
      is_stored ? source.package->choices.bounds : source.conditions.bounds;
  std::vector<package::Test> secret;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < exam.tests.size(); ++i) {
    if (package::IsSample(exam.tests[i].board, bounds)) continue;
    secret.push_back({.name = {}, .purpose = {}, .board = exam.tests[i].board});
    places.push_back(i);
  }
  for (const package::Subtask& subtask : package::Divide(secret, package::SubtaskBounds(bounds))) {
    exam.points.push_back(subtask.points);
    for (const package::Test* test : subtask.tests)
      exam.subtask_of[places[test - secret.data()]] = subtask.number;
  }
  return exam;
}

int Grade(const Arguments& arguments) {
  const bool json = arguments.Has("--json");
  const bool csv = arguments.Has("--csv");
  if (json && csv) throw UsageError(Say("give --json or --csv, not both"));
  const std::optional<std::string> output = arguments.Text("--output");
  const stress::Seconds edit_time(
      arguments.Number("--edit-seconds", 0, 1'000'000).value_or(kEditSecondsPerStudent));
  const TestSource source = TestSourceOf(arguments);
  const stress::Roster roster = stress::ReadRoster(arguments.Words("SOURCE_OR_FOLDER"),
                                                   {source.path.value_or(""), output.value_or("")});
  std::optional<stress::MarksFolder> folder;
  if (output) folder.emplace(*output);
  const auto save = [&](const stress::GradeSheet& sheet, const stress::GradedProgram& changed) {
    if (folder) folder->Save(sheet, changed);
  };
  const auto tell = json || csv ? os::PrintError : os::Print;

  if (source.path) tell(SayWhoDecides(source) + '\n');
  stress::GradeSheet sheet = stress::Grade(
      roster, source.conditions, [&] { return ExamOf(source); }, save);
  os::Print(json ? SheetAsJson(sheet) : csv ? ProgramsAsCsv(sheet) : SheetAsText(sheet));
  if (folder) {
    tell('\n' + Say("Saved in {0}: open index.html or marks.csv.", text::Escape(*output)) + '\n');
    if (const std::size_t others = folder->OtherStudents()) {
      tell(SayCounted("They also list {0} student from earlier runs.",
                      "They also list {0} students from earlier runs.", others) +
           '\n');
    }
    stress::FindEdits(sheet, edit_time, save);
  }
  const auto accepted = [](const auto& program) {
    return program.judgement == stress::Judgement::kAccepted;
  };
  return std::ranges::all_of(sheet.programs, accepted) ? kSuccess : kWrong;
}

}  // namespace

Command GradeCommand() {
  return {
      .summary = Mark("Give a class its marks, and each student a page of feedback"),
      .usage = {"grade [--tests PATH] [-o DIR] [--json | --csv] [options] SOURCE_OR_FOLDER..."},
      .description = Mark(
          "Each file or folder at the top of a class's folder is a student, whose mark is that of "
          "their best file. Prints the marks, what could not be judged, and the mistakes that "
          "several students make.\n\n"
          "A package from 'saintly package' gives its limits, sizes, reading and subtasks. Options "
          "override them.\n\n"
          "The solutions run with your own rights, and are not sandboxed."),
      .parameters = WithJudgingParameters(
          {{.name = "SOURCE_OR_FOLDER",
            .help = Mark("A class's folder, or source files"),
            .required = true,
            .path = true,
            .many = true},
           {.name = "--tests",
            .value = "PATH",
            .help = Mark(
                "A package, or a folder of .in files (default: the tests of 'saintly package')"),
            .path = true},
           {.name = "--subtasks",
            .help = Mark("Give points by subtask, as 'saintly package' does")},
           {.name = "--output",
            .value = "DIR",
            .help = Mark("Save the marks there, with a page for each student"),
            .alias = "-o",
            .path = true},
           {"--edit-seconds", "SECONDS",
            Mark("With -o, time to seek each student's mending edit (default 60; 0 for none)")},
           {.name = "--json", .help = Mark("Print the report as JSON")},
           {.name = "--csv", .help = Mark("Print a line for each file, for a spreadsheet")}}),
      .examples = {{"saintly grade --tests round/ class/ -o marks/",
                    Mark("Mark a class on a package, and save the feedback")},
                   {"saintly grade --subtasks class/",
                    Mark("Only print the marks, on the built-in tests")}},
      .run = Grade,
  };
}

}  // namespace saintly::cli
