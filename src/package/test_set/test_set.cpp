#include "package/test_set/test_set.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "embedded/embedded.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

std::vector<Test> Samples() {
  std::vector<Test> samples;
  for (const auto& [file, contents] : SampleFiles()) {
    if (!file.ends_with(".in")) continue;
    const std::string number(file.substr(0, file.find('.')));
    samples.push_back({number, Format("The contest's sample {}.", number), ParseBoard(contents)});
  }
  return samples;
}

}  // namespace

TestSet MakeTestSet(Reading reading, const contest::Bounds& bounds,
                    const std::function<void(double)>& on_progress) {
  TestSet tests{Samples(), {}, 0, {}};
  const auto room = [&] {
    return kMaxTests - std::ssize(tests.samples) - std::ssize(tests.secret);
  };
  const auto add = [&](Test test) -> const Test& {
    if (room() == 0) throw std::logic_error(Format("there are more than {} tests", kMaxTests));
    test.name = Format("{:02}-{}", tests.secret.size() + 1, test.name);
    test.answer = Referee(test.board, {.reading = reading});
    on_progress(1 - static_cast<double>(room()) / kMaxTests);
    return tests.secret.emplace_back(std::move(test));
  };
  for (Test& sample : tests.samples) sample.answer = Referee(sample.board, {.reading = reading});

  // Misreadings run on the reference, so they are played on the small tests only.
  Coverage coverage(reading);
  for (Test& test : SmallestTests()) coverage.Play(add(std::move(test)));
  for (Test& test : DenseTests()) coverage.Play(add(std::move(test)));
  while (std::optional<Test> test = coverage.NextTest()) coverage.Play(add(std::move(*test)));
  tests.played = static_cast<int>(tests.secret.size());
  tests.catches = coverage.Catches();

  for (Test& test : ExtremeTests()) add(std::move(test));
  // These give way as the catalogue grows.
  for (Test& test : GeneratedTests()) {
    if (room() > 0) add(std::move(test));
  }
  for (std::vector<Test>* part : {&tests.samples, &tests.secret}) {
    std::erase_if(*part, [&](const Test& test) { return !bounds.Allow(test.board); });
  }
  return tests;
}

std::string CatchTable(const TestSet& tests) {
  std::size_t width = 0;
  for (const Catch& row : tests.catches) width = std::max(width, row.misreading.size());
  std::string table =
      Format("Each misreading was played on the {} small secret tests.\n\n", tests.played);
  table += Format("{:<{}}  fails  first on\n", "misreading", width);
  for (const auto& [misreading, failed] : tests.catches) {
    table += Format("{:<{}}  {:>5}  {}\n", misreading, width, failed.size(), failed.front());
  }
  return table;
}

}  // namespace saintly::package
