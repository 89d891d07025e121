#include "package/layout.hpp"

#include "package/programs.hpp"
#include "package/statement.hpp"
#include "position/contest.hpp"
#include "saintly/text.hpp"
#include "saintly/version.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

std::string Readme(const TestSet& tests, Reading reading) {
  std::string text = Format(
      "{}\nSaintly {} made these tests for problem H of the 2018 ICPC Asia East Continent Final.\n"
      "In their answers, the cells that X or Y were picked from {} as cleared.\n"
      "The limits are {} seconds and {} MB. Keep this file from contestants.\n\n",
      kReadmeTitle, Version(), reading == Reading::kStandard ? "do not count" : "count",
      contest::kTimeLimitSeconds, contest::kMemoryLimitMegabytes);
  for (const Test& test : tests.secret) text += Format("{}: {}\n", test.name, test.purpose);
  return text + '\n' + CatchTable(tests);
}

// The two readings are different problems, so a judge must not take one for the other.
std::string_view Uuid(Reading reading) {
  return reading == Reading::kStandard ? "9e8456cd-57b2-49a7-83d2-91f8efa6916a"
                                       : "dc172a24-36b9-4e0f-afa0-1cda68f84f26";
}

std::string Metadata(PackageFormat format, Reading reading) {
  const bool legacy = format == PackageFormat::kLegacy;
  return Format(
      "{}name: {}\n"
      "uuid: {}\n"
      "source: 2018 ICPC Asia East Continent Final\n"
      "limits:\n"
      "{}  memory: {}\n",
      legacy ? "" : "problem_format_version: 2025-09\n", kProblemName, Uuid(reading),
      legacy ? "" : Format("  time_limit: {}\n", contest::kTimeLimitSeconds),
      contest::kMemoryLimitMegabytes);
}

void AddTest(Files& files, const std::string& stem, std::string_view answer_extension,
             const Test& test) {
  files[stem + ".in"] = ToText(test.board);
  files[Format("{}.{}", stem, answer_extension)] = ToText(test.answer);
}

Files PlainFolder(const TestSet& tests) {
  Files files;
  for (const Test& test : tests.samples) AddTest(files, "sample-" + test.name, "out", test);
  for (const Test& test : tests.secret) AddTest(files, "secret-" + test.name, "out", test);
  return files;
}

Files ProblemPackage(const TestSet& tests, PackageFormat format, Reading reading) {
  const bool legacy = format == PackageFormat::kLegacy;
  Files files = {
      {"problem.yaml", Metadata(format, reading)},
      {"input_validators/validator.cpp", std::string(InputValidator())},
      // DOMjudge reads neither LaTeX nor Markdown, and the legacy metadata has no time limit.
      {"problem.html", HtmlStatement(reading, tests.samples)},
      {"domjudge-problem.ini", Format("timelimit = {}\n", contest::kTimeLimitSeconds)},
  };
  if (legacy) {
    files["problem_statement/problem.en.tex"] = LatexStatement(reading);
  } else {
    files["statement/problem.en.md"] = MarkdownStatement(reading);
  }
  for (const Test& test : tests.samples) AddTest(files, "data/sample/" + test.name, "ans", test);
  for (const Test& test : tests.secret) {
    const std::string stem = "data/secret/" + test.name;
    AddTest(files, stem, "ans", test);
    files[stem + (legacy ? ".desc" : ".yaml")] =
        legacy ? test.purpose + '\n' : Format("description: >-\n  {}\n", test.purpose);
  }
  for (const auto& [verdict, name, source] : Solutions(reading)) {
    files[Format("submissions/{}/{}.cpp", verdict, name)] = source;
  }
  return files;
}

}  // namespace

Files LayOut(const TestSet& tests, PackageFormat format, Reading reading) {
  Files files =
      format == PackageFormat::kOj ? PlainFolder(tests) : ProblemPackage(tests, format, reading);
  files.emplace(kReadmeName, Readme(tests, reading));
  return files;
}

}  // namespace saintly::package
