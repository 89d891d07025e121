// This layout is a folder of tests for online-judge-tools.

#include "package/layouts/layout.hpp"

namespace saintly::package {
namespace {

Files OjFiles(const Problem& problem) {
  Files files = {Readme(problem)};
  for (const Test& test : problem.tests.samples) AddTest(files, "sample-" + test.name, test);
  for (const Test& test : problem.tests.secret) AddTest(files, "secret-" + test.name, test);
  return files;
}

}  // namespace

Layout OjLayout() { return {.name = "oj", .check = RefuseSubtasks, .files = OjFiles}; }

}  // namespace saintly::package
