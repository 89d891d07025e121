#include "package/test_set/test_set.hpp"

#include <algorithm>
#include <cassert>
#include <set>
#include <utility>

#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

class Collector {
 public:
  Collector(Reading reading, const contest::Bounds& bounds,
            const std::function<void(double)>& on_progress)
      : reading_(reading), bounds_(bounds), on_progress_(on_progress) {}

  int Room() const { return kMaxTests - static_cast<int>(seen_.size()); }

  void AddSample(const Board& board) {
    Test test{std::to_string(tests.samples.size() + 1), "", board};
    if (Complete(test)) tests.samples.push_back(std::move(test));
  }

  // Null if there is no room, or it is there already.
  Test* AddSecret(Test test) {
    test.name = Format("{:02}-{}", tests.secret.size() + 1, test.name);
    return Complete(test) ? &tests.secret.emplace_back(std::move(test)) : nullptr;
  }

  TestSet tests;

 private:
  bool Complete(Test& test) {
    if (!bounds_.Allow(test.board)) {
      test.purpose = Say("{0} Then cut down to the limits.", test.purpose);
    }
    test.board = CutTo(bounds_, std::move(test.board));
    if (Room() == 0 || !seen_.insert(ToText(test.board)).second) return false;
    test.answer = Referee(test.board, {.reading = reading_});
    on_progress_(1 - static_cast<double>(Room()) / kMaxTests);
    return true;
  }

  Reading reading_;
  contest::Bounds bounds_;
  const std::function<void(double)>& on_progress_;
  std::set<std::string> seen_;
};

}  // namespace

const Catch& TestSet::CatchOf(std::string_view misreading) const {
  const auto found = std::find_if(catches.begin(), catches.end(),
                                  [&](const Catch& one) { return one.misreading == misreading; });
  assert(found != catches.end());
  return *found;
}

void TestSet::Drop(const std::function<bool(const Test&)>& unwanted) {
  for (const Test& test : secret) {
    if (!unwanted(test)) continue;
    for (Catch& one : catches) one.dropped |= std::erase(one.tests, test.name) > 0;
  }
  std::erase_if(secret, unwanted);
}

TestSet MakeTestSet(Reading reading, const contest::Bounds& bounds,
                    const std::function<void(double)>& on_progress, int seed) {
  Collector collector(reading, bounds, on_progress);
  for (const auto& [file, contents] : SampleFiles()) {
    if (file.ends_with(".in")) collector.AddSample(ParseBoard(contents));
  }

  // Misreadings run on the reference, so they are played on the small tests only.
  Coverage coverage(reading, bounds, seed);
  for (const Test& sample : collector.tests.samples) coverage.Avoid(sample.board);
  const auto add_small = [&](Test test) {
    test.priority = Priority::kSmall;
    if (const Test* const added = collector.AddSecret(std::move(test))) coverage.Play(*added);
  };
  for (Test& test : SmallTests()) add_small(std::move(test));
  constexpr int kKeptForLarge = 25;
  for (std::optional<Test> test;
       collector.Room() > kKeptForLarge && (test = coverage.NextTest());) {
    add_small(std::move(*test));
  }

  const auto add = [&](Test test) {
    if (const Test* const added = collector.AddSecret(std::move(test)))
      coverage.PlayUncaught(*added);
  };
  for (Test& test : ExtremeTests(bounds)) add(std::move(test));
  for (Test& test : GeneratedTests(bounds, seed)) add(std::move(test));
  collector.tests.catches = coverage.Catches();
  return std::move(collector.tests);
}

bool IsSample(const Board& board, const contest::Bounds& bounds) {
  return std::ranges::any_of(SampleFiles(), [&](const EmbeddedFile& file) {
    return file.name.ends_with(".in") && CutTo(bounds, ParseBoard(file.contents)) == board;
  });
}

}  // namespace saintly::package
