#include "package/layouts/layout.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "generate/random.hpp"
#include "package/problem.hpp"
#include "package/statement/statement.hpp"
#include "saintly/text.hpp"
#include "saintly/version.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// With a dot, online-judge-tools would take the name for a test's.
constexpr const char* kReadmeName = "README";

std::string CatchTable(const TestSet& tests) {
  const auto played = std::count_if(tests.secret.begin(), tests.secret.end(), [](const Test& test) {
    return test.priority == Priority::kSmall;
  });
  std::vector<words::Lines> rows = {{Say("misreading"), Say("fails"), Say("first on")}};
  std::string unseen;
  std::string lost;
  for (const auto& [misreading, failed, dropped] : tests.catches) {
    if (failed.empty()) {
      (dropped ? lost : unseen) += Format("  {}\n", misreading);
    } else {
      rows.push_back({std::string(misreading), std::to_string(failed.size()), failed.front()});
    }
  }
  const auto list = [](const std::string& heading, const std::string& names) {
    return names.empty() ? "" : '\n' + words::Wrap("", heading) + names;
  };
  return SayCounted("Each misreading was played on {0} small secret test.",
                    "Each misreading was played on the {0} small secret tests.", played) +
         "\n\n" + words::Tabulate(rows, "<><") +
         list(Say("Within these limits, no test was found to show these misreadings, so a solution "
                  "that has one may pass:"),
              unseen) +
         list(Say("These misreadings lost their tests to --total-seconds, so a solution that has "
                  "one may pass:"),
              lost);
}

std::string SubtaskTable(const Problem& problem) {
  std::vector<words::Lines> rows = {
      {Say("subtask"), Say("points"), Say("most rows"), Say("most special coins"), Say("tests")}};
  for (const Subtask& subtask : problem.Subtasks()) {
    rows.push_back({std::to_string(subtask.number), std::to_string(subtask.points),
                    std::to_string(subtask.bounds.rows), std::to_string(subtask.bounds.specials),
                    std::to_string(subtask.needed.size())});
  }
  return words::Tabulate(rows, ">>>>>");
}

}  // namespace

std::string Summary(const Problem& problem) {
  return CatchTable(problem.tests) + (problem.choices.subtasks ? '\n' + SubtaskTable(problem) : "");
}

std::string AsOptions(const Choices& choices) {
  const auto [rows, stacks, specials] = choices.bounds;
  return Format(
      "--time-limit {} --memory-limit {} --max-rows {} --max-stacks {} --max-specials {} --seed "
      "{}{}{}",
      choices.Seconds(), choices.megabytes, rows, stacks, specials, choices.seed,
      choices.reading == Reading::kStandard ? "" : " --reading special-picks-activate",
      choices.subtasks ? " --subtasks" : "");
}

Files::value_type Readme(const Problem& problem) {
  std::string text = Format(
      "{}\n\n{}\n{}\n\n{}\n{}\n\n", kTitleLine,
      Say("Saintly {0} made these tests for problem H of the 2018 ICPC Asia East Continent Final, "
          "with these options:",
          Version()),
      AsOptions(problem.choices),
      problem.choices.reading == Reading::kStandard
          ? Say("In their answers, the cells that X or Y were picked from do not count as cleared.")
          : Say("In their answers, the cells that X or Y were picked from count as cleared."),
      Say("Keep this file from contestants. The secret tests are, in the judge's order:"));
  int number = 0;
  for (const Subtask& subtask : problem.Subtasks()) {
    for (const Test* test : subtask.tests) {
      text += Format("{:>2}. {}: {}\n", ++number, test->name, test->purpose);
    }
  }
  return {kReadmeName, text + '\n' + Summary(problem)};
}

std::string FileWithHeading(const Existing& existing) {
  if (existing.read(kReadmeName).starts_with(kTitleLine)) return kReadmeName;
  return existing.read("config.yml").starts_with(Format("# {}", kTitleLine)) ? "config.yml" : "";
}

namespace {

// Other choices make another problem, which a judge must not take for the contest's.
std::string Uuid(const Choices& choices) {
  const bool standard = choices.reading == Reading::kStandard;
  std::uint64_t end = standard ? 0x91f8efa6916a : 0x1cda68f84f26;
  if (choices != Choices{choices.reading}) {
    const auto [rows, stacks, specials] = choices.bounds;
    for (const int value : {rows, stacks, specials, choices.milliseconds, choices.megabytes,
                            static_cast<int>(choices.subtasks)}) {
      end = generate::Random(end + value).Next() >> 16;
    }
    end ^= choices.seed;
  }
  return Format("{}-{:012x}", standard ? "9e8456cd-57b2-49a7-83d2" : "dc172a24-36b9-4e0f-afa0",
                end);
}

}  // namespace

std::span<const Layout> Layouts() {
  static const std::array kLayouts = {LegacyLayout(), Layout202509(), OjLayout(),   HydroLayout(),
                                      UojLayout(),    FlatLayout(),   LuoguLayout()};
  return kLayouts;
}

void RefuseSubtasks(const Choices& choices) {
  if (!choices.subtasks) return;
  throw std::invalid_argument(Say(
      "this format cannot give partial scores; --subtasks is for legacy, hydro, uoj and luogu"));
}

void AddTest(Files& files, const std::string& stem, const Test& test,
             std::string_view answer_extension) {
  files[stem + ".in"] = ToText(test.board);
  files[Format("{}.{}", stem, answer_extension)] = ToText(test.answer);
}

Files IcpcFiles(const Problem& problem) {
  constexpr int kValid = 42;
  Files files = {
      Readme(problem),
      {"input_validators/validator.cpp", InputValidator(problem.choices.bounds, kValid)},
      {"problem.html", HtmlStatement(problem)},  // DOMjudge reads neither LaTeX nor Markdown.
  };
  for (const Test& test : problem.tests.samples) {
    AddTest(files, "data/sample/" + test.name, test, "ans");
  }
  for (const auto& [folder, name, source] : JurySolutions(problem)) {
    files[Format("submissions/{}/{}.cpp", folder, name)] = source;
  }
  return files;
}

std::string IcpcMetadata(const Choices& choices) {
  return Format(
      "name: {}\n"
      "uuid: {}\n"
      "source: 2018 ICPC Asia East Continent Final\n"
      "limits:\n"
      "  memory: {}\n",
      kProblemName, Uuid(choices), choices.megabytes);
}

}  // namespace saintly::package
