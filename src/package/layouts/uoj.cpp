// This layout is the data of a problem on UOJ or QOJ. Their statement is pasted into a form.

#include <stdexcept>

#include "package/layouts/layout.hpp"
#include "package/problem.hpp"
#include "package/statement/statement.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

void CheckForUoj(const Choices& choices) {
  if (choices.milliseconds % 1000 == 0) return;
  throw std::invalid_argument(Say("UOJ takes a --time-limit of whole seconds only"));
}

Files UojFiles(const Problem& problem) {
  const Choices& choices = problem.choices;
  // UOJ needs these two programs only if the problem is open to hacks.
  Files files = {Readme(problem),
                 {"std.cpp", PlainSolution(choices.reading)},
                 {"val.cpp", InputValidator(choices.bounds, 0)}};
  for (const StatementLanguage language : kStatementLanguages) {
    files[Format("statement.{}.md", language.code)] = MarkdownStatement(
        problem, language, "### {3} {0}\n\n```\n{1}```\n\n### {4} {0}\n\n```\n{2}```\n\n");
  }
  for (const Test& test : problem.tests.samples) AddTest(files, "ex_coins" + test.name, test);

  const std::vector<Subtask> subtasks = problem.Subtasks();
  std::string conf = Format(
      "use_builtin_judger on\nuse_builtin_checker wcmp\n"
      "n_tests {0}\nn_ex_tests {1}\nn_sample_tests {1}\n"
      "input_pre coins\ninput_suf in\noutput_pre coins\noutput_suf out\n"
      "time_limit {2}\nmemory_limit {3}\noutput_limit 64\nn_subtasks {4}\n",
      problem.tests.secret.size(), problem.tests.samples.size(), choices.milliseconds / 1000,
      choices.megabytes, subtasks.size());
  int number = 0;
  for (const Subtask& subtask : subtasks) {
    for (const Test* test : subtask.tests) AddTest(files, Format("coins{}", ++number), *test);
    conf += Format("subtask_end_{0} {1}\nsubtask_score_{0} {2}\n", subtask.number, number,
                   subtask.points);
    if (!subtask.includes.empty()) conf += Format("subtask_dependence_{} many\n", subtask.number);
    for (int place = 0; const int earlier : subtask.includes) {
      conf += Format("subtask_dependence_{}_{} {}\n", subtask.number, ++place, earlier);
    }
  }
  files["problem.conf"] = conf;
  return files;
}

}  // namespace

Layout UojLayout() { return {.name = "uoj", .check = CheckForUoj, .files = UojFiles}; }

}  // namespace saintly::package
