// These layouts are the ICPC's problem package format: its legacy version, for DOMjudge, Kattis and
// problemtools, and its version 2025-09, for BAPCtools and DOMjudge.

#include "package/layouts/layout.hpp"
#include "package/statement/statement.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// A subtask is a folder, which scores the least of its tests. The folders' scores add up.
void AddScoring(Files& files, const Problem& problem) {
  files["problem.yaml"].insert(0, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
  files["data/testdata.yaml"] = "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n";
  files["data/sample/testdata.yaml"] =
      "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n";
  files["data/secret/testdata.yaml"] =
      "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n";
  for (const Subtask& subtask : problem.Subtasks()) {
    files[Format("data/secret/subtask{}/testdata.yaml", subtask.number)] = Format(
        "on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: min\n", subtask.points);
  }
}

Files LegacyFiles(const Problem& problem) {
  const Choices& choices = problem.choices;
  Files files = IcpcFiles(problem);
  files["problem.yaml"] = IcpcMetadata(choices);
  // This version's metadata has no place for a time limit.
  files["domjudge-problem.ini"] = Format("timelimit = {}\n", choices.Seconds());
  files["problem_statement/problem.en.tex"] = LatexStatement(problem);
  if (choices.subtasks) AddScoring(files, problem);
  for (const Subtask& subtask : problem.Subtasks()) {
    const std::string folder = choices.subtasks ? Format("subtask{}/", subtask.number) : "";
    // No folder can depend on another, and links do not survive Windows, so tests are copied.
    for (const Test* test : subtask.needed) {
      const std::string stem = "data/secret/" + folder + test->name;
      AddTest(files, stem, *test, "ans");
      files[stem + ".desc"] = test->purpose + '\n';
    }
  }
  return files;
}

Files Files202509(const Problem& problem) {
  const Choices& choices = problem.choices;
  Files files = IcpcFiles(problem);
  files["problem.yaml"] = Format(
      "problem_format_version: 2025-09\n{}  time_limit: {}\n{}", IcpcMetadata(choices),
      choices.Seconds(), choices.milliseconds % 1000 == 0 ? "" : "  time_resolution: 0.001\n");
  files["statement/problem.en.tex"] = LatexStatement(problem);
  for (const Test& test : problem.tests.secret) {
    const std::string stem = "data/secret/" + test.name;
    AddTest(files, stem, test, "ans");
    files[stem + ".yaml"] = Format("description: >-\n  {}\n", test.purpose);
  }
  return files;
}

}  // namespace

Layout LegacyLayout() {
  return {.name = "legacy",
          .files = LegacyFiles,
          .subtasks_warning = Mark(
              "these subtasks are for Kattis and problemtools. DOMjudge ignores the scores that "
              "the statement shows, or refuses the problem, so for DOMjudge leave out --subtasks"),
          .needs_plain_name = true};
}

// The format has partial scores, but BAPCtools stops at them.
Layout Layout202509() {
  return {
      .name = "2025-09", .check = RefuseSubtasks, .files = Files202509, .needs_plain_name = true};
}

}  // namespace saintly::package
