// This layout is the ICPC's problem package format in its version 2025-09, for BAPCtools and
// DOMjudge.

#include "package/layouts/layout.hpp"
#include "package/statement/statement.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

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

// The format has partial scores, but BAPCtools stops at them.
Layout Layout202509() {
  return {
      .name = "2025-09", .check = RefuseSubtasks, .files = Files202509, .needs_plain_name = true};
}

}  // namespace saintly::package
