#include "package/test_set/test_set.hpp"

#include <algorithm>
#include <cassert>
#include <set>
#include <span>
#include <utility>

#include "generate/random.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly::package {

Board CutTo(const contest::Bounds& bounds, Board board) {
  board.stacks.resize(std::min(board.Width(), bounds.stacks));
  const int surplus = std::max(board.Height(0) - bounds.rows, 0);
  for (Stack& stack : board.stacks) stack.erase(stack.begin(), stack.begin() + surplus);
  if (bounds.Allow(board)) return board;
  generate::Random random(1);
  return generate::WithSpecials(std::move(board), bounds.specials, random);
}

std::vector<contest::Bounds> SubtaskBounds(const contest::Bounds& whole) {
  const int small = std::min(kSmallRows, (whole.rows + 1) / 2);
  const int fewest = whole.specials < 2 ? whole.specials : 0;  // One special coin makes no move.
  std::vector<contest::Bounds> bounds;
  for (const int rows : std::set{small, whole.rows}) {
    for (const int specials : std::set{fewest, whole.specials}) {
      bounds.push_back({rows, whole.stacks, specials});
    }
  }
  return bounds;
}

std::vector<Subtask> Divide(const std::vector<Test>& tests,
                            const std::vector<contest::Bounds>& bounds) {
  std::vector<Subtask> subtasks;
  subtasks.reserve(bounds.size());
  for (const contest::Bounds& one : bounds) subtasks.push_back({0, one, 0, {}});
  for (const Test& test : tests) {
    const auto home = std::find_if(subtasks.begin(), subtasks.end() - 1, [&](const Subtask& one) {
      return one.bounds.Allow(test.board);
    });
    home->tests.push_back(&test);
  }
  std::erase_if(subtasks, [](const Subtask& subtask) { return subtask.tests.empty(); });

  // Each subtask is worth 10 more than the one before: 10, 20, 30 and 40, or 45 and 55.
  const int count = static_cast<int>(subtasks.size());
  int left = 100;
  for (int i = 0; i < count; ++i) {
    subtasks[i].number = i + 1;
    subtasks[i].points = i + 1 == count ? left : 100 / count + 5 * (2 * i + 1 - count);
    left -= subtasks[i].points;
  }
  for (Subtask& subtask : subtasks) {
    subtask.needed = subtask.tests;
    for (const Subtask& earlier : std::span(subtasks).first(subtask.number - 1)) {
      const auto is_within = [&](const Test* test) { return subtask.bounds.Allow(test->board); };
      if (!std::ranges::all_of(earlier.tests, is_within)) continue;
      subtask.includes.push_back(earlier.number);
      subtask.needed.insert(subtask.needed.end(), earlier.tests.begin(), earlier.tests.end());
    }
    std::ranges::sort(subtask.needed);
  }
  return subtasks;
}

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

  // Returns null if there is no room, or the test is there already.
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
