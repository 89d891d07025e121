#pragma once

#include <functional>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "generate/random.hpp"
#include "position/contest.hpp"
#include "reference/rules.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::package {

// A Priority decides which tests stay at a judge that has no time for all. The two tests of
// kFullTime are long games, with special coins and without. Every misreading is played on those of
// kSmall.
enum class Priority { kFullTime, kEssential, kSmall, kUsual };

struct Test {
  std::string name;
  std::string purpose;  // This is one line.
  Board board;
  Priority priority = Priority::kUsual;
  Transcript answer{};
  // The test has its own time limit at a judge that limits their sum.
  std::optional<int> milliseconds{};
};

// Returns the top left of `board`, with as many of its special coins as `bounds` allow.
Board CutTo(const contest::Bounds& bounds, Board board);

// These three make the secret tests. They leave the answers empty, and the boards still need
// CutTo().
std::vector<Test> SmallTests();
std::vector<Test> ExtremeTests(const contest::Bounds& bounds);
std::vector<Test> GeneratedTests(const contest::Bounds& bounds, int seed);  // The best come first.

// Returns the board in data/boards/NAME.in.
Board StoredBoard(std::string_view name);

// A literal simulation is quick on boards of this many rows.
inline constexpr int kSmallRows = 30;

// Returns the bounds of each subtask: small boards before large, and no special coins before any.
// The last is `whole`.
std::vector<contest::Bounds> SubtaskBounds(const contest::Bounds& whole);

struct Subtask {
  int number;  // Subtasks count from 1.
  contest::Bounds bounds;
  int points;
  std::vector<const Test*> tests;  // No earlier subtask has these.
  // The subtask is earned by passing every test within its bounds. Those are its own tests, and
  // those of the earlier subtasks whose numbers are in `includes`.
  std::vector<const Test*> needed{};
  std::vector<int> includes{};
};

// Puts each test into the first subtask that allows it, or else the last, and shares 100 points
// among those that get a test.
std::vector<Subtask> Divide(const std::vector<Test>& tests,
                            const std::vector<contest::Bounds>& bounds);

// A Catch lists the tests that one misreading was seen to fail.
struct Catch {
  std::string_view misreading;
  std::vector<std::string> tests;
  bool dropped = false;  // This is true if one of those tests was taken out.
};

// Coverage plays the catalogue of misreadings on tests, and makes tests for those that fail too
// few.
class Coverage {
 public:
  static constexpr std::size_t kLeastFailures = 3;

  // `reading` is the right one, so its other side counts as a misreading.
  Coverage(Reading reading, const contest::Bounds& bounds, int seed = 0);

  // Plays every misreading on the test, which must have its answer.
  void Play(const Test& test);
  // Plays only the misreadings that have failed no test yet, and only if that is quick.
  void PlayUncaught(const Test& test);
  // No new test will have this board.
  void Avoid(const Board& board) { taken_.push_back(board); }

  // Returns a new test for the misreading that has failed fewest. Returns nothing once each has
  // failed enough, or has been searched for in vain.
  std::optional<Test> NextTest();

  // Returns the catches in the catalogue's order.
  std::vector<Catch> Catches() const;

 private:
  // A Tracked is one misreading, with the tests that it has failed so far.
  struct Tracked {
    reference::Rules rules;
    Catch caught;
    Board example;        // A search for a board that the misreading gets wrong starts here.
    bool needs_specials;  // If true, the example needs special coins, and none is allowed.
    bool given_up = false;
  };

  bool GetsWrong(const Tracked& tracked, const Board& board) const;
  // Makes the misreading's example a board that it gets wrong, if one can be found.
  bool FindExample(Tracked& tracked);
  // Returns a board that the misreading gets wrong, and that no test has yet. Counts `tries` down.
  std::optional<Board> NewFailingBoard(const Tracked& tracked, int& tries);
  // Makes several boards that the first of `wanted` gets wrong, and returns the one that most of
  // `wanted` get wrong.
  std::optional<Board> BestFailingBoard(const std::vector<Tracked*>& wanted);

  Reading reading_;
  contest::Bounds bounds_;  // These are for new tests, which stay small.
  std::vector<Tracked> tracked_;
  std::vector<Board> taken_;
  generate::Random random_;
};

inline constexpr int kMaxTests = 100;  // This includes the samples.

struct TestSet {
  // `misreading` must be in the catalogue.
  const Catch& CatchOf(std::string_view misreading) const;
  // Removes secret tests, from `catches` too.
  void Drop(const std::function<bool(const Test&)>& unwanted);

  std::vector<Test> samples;
  std::vector<Test> secret;    // Their names start with their numbers.
  std::vector<Catch> catches;  // These are in the catalogue's order.
};

// No two tests are alike, and all keep to `bounds`. Tells `on_progress` what share is done.
TestSet MakeTestSet(Reading reading, const contest::Bounds& bounds,
                    const std::function<void(double)>& on_progress, int seed = 0);

// Returns whether it is one of the contest's samples, as a package within `bounds` holds it.
bool IsSample(const Board& board, const contest::Bounds& bounds);

// Checks a test as strictly as a judge does: exact white space, no leading zeros, and the bounds.
// Returns "NAME:LINE:COLUMN: found ...; expected ...", or nothing if it is valid.
std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name,
                                      const contest::Bounds& bounds = {});

}  // namespace saintly::package
