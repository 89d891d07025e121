#include "package/summary.hpp"

#include <algorithm>

#include "saintly/version.hpp"
#include "words/language.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// Every release has written these. With a dot, online-judge-tools would take the name for a test's.
constexpr std::string_view kReadmeName = "README";
constexpr std::string_view kReadmeTitle = "Saintly Coins, as written by `saintly package`\n";

std::string CatchTable(const TestSet& tests) {
  const auto played = std::count_if(tests.secret.begin(), tests.secret.end(), [](const Test& test) {
    return test.priority == Priority::kSmall;
  });
  std::vector<words::Lines> rows = {{Say("misreading"), Say("fails"), Say("first on")}};
  std::string unseen;
  for (const auto& [misreading, failed] : tests.catches) {
    if (failed.empty()) {
      unseen += Format("  {}\n", misreading);
    } else {
      rows.push_back({std::string(misreading), std::to_string(failed.size()), failed.front()});
    }
  }
  std::string table =
      SayCounted("Each misreading was played on {0} small secret test.",
                 "Each misreading was played on the {0} small secret tests.", played) +
      "\n\n" + words::Tabulate(rows, "<><");
  if (unseen.empty()) return table;
  return table + '\n' +
         words::Wrap("", Say("Within these limits, no test was found to show these misreadings, "
                             "so a solution that has one may pass:")) +
         unseen;
}

std::string SubtaskTable(const Problem& problem) {
  std::vector<words::Lines> rows = {
      {Say("subtask"), Say("points"), Say("most rows"), Say("most special coins"), Say("tests")}};
  for (const auto& [number, bounds, points, tests] : problem.Subtasks()) {
    rows.push_back({std::to_string(number), std::to_string(points), std::to_string(bounds.rows),
                    std::to_string(bounds.specials), std::to_string(tests.size())});
  }
  return words::Tabulate(rows, ">>>>>");
}

}  // namespace

std::string Summary(const Problem& problem) {
  return CatchTable(problem.tests) + (problem.choices.subtasks ? '\n' + SubtaskTable(problem) : "");
}

Files::value_type Readme(const Problem& problem) {
  const Choices& choices = problem.choices;
  std::string text = Format(
      "{}\nSaintly {} made these tests for problem H of the 2018 ICPC Asia East Continent Final.\n"
      "In their answers, the cells that X or Y were picked from {} as cleared.\n"
      "The limits are {} s and {} MB, for n <= {}, m <= {} and special coins <= {}.\n"
      "Keep this file from contestants. The secret tests are, in the judge's order:\n\n",
      kReadmeTitle, Version(), choices.reading == Reading::kStandard ? "do not count" : "count",
      choices.Seconds(), choices.megabytes, choices.bounds.rows, choices.bounds.stacks,
      choices.bounds.specials);
  int number = 0;
  for (const Subtask& subtask : problem.Subtasks()) {
    for (const Test* test : subtask.tests) {
      text += Format("{:>2}. {}: {}\n", ++number, test->name, test->purpose);
    }
  }
  const words::LanguageScope english(words::English());
  return {std::string(kReadmeName), text + '\n' + Summary(problem)};
}

bool HasOurReadme(const Existing& existing) {
  return existing.read(std::string(kReadmeName)).starts_with(kReadmeTitle);
}

}  // namespace saintly::package
